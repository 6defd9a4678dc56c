// The formulas of the presets. In a drawing, 0/0 leaves a shape out.

export const QUEENS = `unknown q in permutation(N)
subject to abs(q[i] - q[j]) != j - i for i=1..N, j=i+1..N

attack(i, j) = if(abs(q[i] - q[j]) == j - i, j, 0/0)
draw rect(0.5, 0.5, N, N)
draw rect(i - 0.5, j - 0.5, 1, 1) for i=1..N, j=1..N if mod(i + j, 2) == 0
draw line(i, q[i], attack(i, j), q[j], "red") for i=1..N, j=i+1..N
draw text(i, q[i], "♛") for i=1..N`;

export const SUDOKU = `clue = [
  [0, 0, 0, 0, 0, 9, 0, 8, 0],
  [0, 3, 8, 5, 2, 0, 0, 1, 0],
  [0, 7, 0, 0, 8, 0, 6, 2, 9],
  [0, 0, 0, 0, 0, 5, 4, 3, 6],
  [2, 0, 0, 0, 0, 0, 0, 0, 8],
  [6, 9, 4, 8, 0, 0, 0, 0, 0],
  [3, 4, 2, 0, 6, 0, 0, 5, 0],
  [0, 8, 0, 0, 1, 2, 3, 6, 0],
  [0, 6, 0, 3, 0, 0, 0, 0, 0]]
given(i, j) = clue[i, j] > 0 and i <= rows
unknown s[1..9, 1..9] in 1..9
subject to s[i, j] == clue[i, j] for i=1..9, j=1..9 if given(i, j)
subject to alldifferent(j=1..9, s[i, j]) for i=1..9
subject to alldifferent(i=1..9, s[i, j]) for j=1..9
subject to alldifferent(i=1..3, j=1..3, s[3*a + i, 3*b + j]) for a=0..2, b=0..2

clash(i, j) = sum(k=1..9, (s[i, k] == s[i, j]) + (s[k, j] == s[i, j])) > 2
draw rect(j - 1, -i, 1, 1) for i=1..9, j=1..9 if given(i, j)
draw line(k, 0, k, -9) for k=1..8
draw line(0, -k, 9, -k, if(mod(k, 3), "grey", "black")) for k=0..9
draw line(3*k, 0, 3*k, -9, "black") for k=0..3
draw text(j - 0.5, 0.5 - i, s[i, j], if(clash(i, j), "red", "black")) for i=1..9, j=1..9`;

export const COLOURING = `W = [0, 4, 7, 11, 0, 3, 7, 8, 0, 2, 4, 5, 8, 3, 7, 9, 10, 0, 2, 4, 9, 0, 4, 7, 0, 4, 10, 7]
E = [4, 7, 11, 12, 3, 4, 8, 11, 2, 3, 5, 7, 12, 4, 9, 10, 12, 2, 3, 7, 10, 2, 7, 9, 4, 7, 12, 10]
S = [0, 0, 0, 0, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8]
N = [2, 3, 2, 3, 3, 4, 4, 3, 5, 5, 5, 5, 4, 7, 6, 5, 7, 6, 7, 6, 8, 7, 7, 8, 9, 9, 9, 9]
wide(i, j) = min(E[i], E[j]) - max(W[i], W[j])
tall(i, j) = min(N[i], N[j]) - max(S[i], S[j])
border(i, j) = min(wide(i, j), tall(i, j)) == 0 and wide(i, j) + tall(i, j) > 0
unknown c[1..28] in 1..colours
subject to c[i] != c[j] for i=1..28, j=i+1..28 if border(i, j)

clash(i, j) = if(c[i] == c[j], max(W[i], W[j]), 0/0)
draw rect(W[i], S[i], E[i] - W[i], N[i] - S[i], c[i]) for i=1..28
draw line(clash(i, j), max(S[i], S[j]), min(E[i], E[j]), min(N[i], N[j]), "red") for i=1..28, j=i+1..28 if border(i, j)`;

export const PACKING = `unknown u[1..N], v[1..N] in [0, 1]
d(i, j) = hypot(u[i] - u[j], v[i] - v[j])
gap = min(i=1..N, j=i+1..N, d(i, j))
r = gap/(2 + 2*gap)
maximize r

at(t) = r + (1 - 2*r)*t
touch(i, j) = if(d(i, j) < 1.02*gap, at(u[j]), 0/0)
draw rect(0, 0, 1, 1)
draw circle(at(u[i]), at(v[i]), r) for i=1..N
draw line(at(u[i]), at(v[i]), touch(i, j), at(v[j]), "orange") for i=1..N, j=i+1..N`;

export const CLUSTER = `unknown r[1..N, 1..3] in [-2, 2]
d2(i, j) = sum(k=1..3, (r[i, k] - r[j, k])^2)
minimize sum(i=1..N, j=i+1..N, 4*(d2(i, j)^-6 - d2(i, j)^-3))

crowding(i) = sum(j=1..N, exp(-d2(i, j)))
draw sphere(r[i, 1], r[i, 2], r[i, 3], 0.48, crowding(i)) for i=1..N`;

export const SEATING = `couple = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"]
family(g) = ceil(g/6)
unknown seat in permutation(24)
table(g) = ceil(seat[g]/6)
together(g, h) = table(g) == table(h)
subject to together(2*k - 1, 2*k) for k=1..12
subject to table(1) != table(3)
maximize sum(g=1..24, h=g+1..24, together(g, h)*if(family(g) == family(h), 1, mingle))

X(t) = 3.4*mod(t - 1, 2)
Y(t) = -3.2*ceil(t/2)
U(g) = X(table(g)) + 1.1*cos(pi*seat[g]/3)
V(g) = Y(table(g)) + 1.1*sin(pi*seat[g]/3)
draw circle(X(t), Y(t), 0.9) for t=1..4
draw line(U(2*k - 1), V(2*k - 1), if(together(2*k - 1, 2*k), 0/0, U(2*k)), V(2*k), "red") for k=1..12
draw line(U(1), V(1), if(together(1, 3), U(3), 0/0), V(3), "black")
draw circle(U(g), V(g), 0.32, family(g)) for g=1..24
draw text(U(g), V(g), couple[ceil(g/2)]) for g=1..24`;

export const JOB_SHOP = `machine = [[1, 2, 3, 4], [2, 1, 4, 3], [3, 4, 1, 2], [4, 2, 3, 1], [1, 3, 2, 4]]
hours = [[4, 3, 5, 2], [3, 5, 2, 4], [5, 3, 4, 3], [4, 6, 2, 3], [2, 3, 4, 5]]
unknown start[1..5, 1..4] in 0..40
stop(j, k) = start[j, k] + hours[j, k]
later(i, h, j, k) = max(start[i, h], start[j, k])
overlap(i, h, j, k) = min(stop(i, h), stop(j, k)) - later(i, h, j, k)
minimize max(j=1..5, stop(j, 4))
subject to start[j, k + 1] >= stop(j, k) + wait for j=1..5, k=1..3
subject to overlap(i, h, j, k) <= 0 for i=1..5, h=1..4, j=i+1..5, k=1..4 if machine[i, h] == machine[j, k]

draw rect(later(i, h, j, k), machine[j, k] - 0.42, max(0, overlap(i, h, j, k)), 0.84, "red") for i=1..5, h=1..4, j=i+1..5, k=1..4 if machine[i, h] == machine[j, k]
draw rect(start[job, k], machine[job, k] - 0.3, hours[job, k], 0.6, job) for job=1..5, k=1..4
draw text(start[j, k] + hours[j, k]/2, machine[j, k], k) for j=1..5, k=1..4`;

export const UNTANGLING = `a = [1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
b = [2, 3, 4, 5, 1, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 12, 13, 14, 15, 11, 16, 17, 18, 19, 20, 17, 18, 19, 20, 16]
unknown u[1..20], v[1..20] in [-5, 5]
d(i, j) = hypot(u[i] - u[j], v[i] - v[j])
side(k, i) = (u[b[k]] - u[a[k]])*(v[i] - v[a[k]]) - (v[b[k]] - v[a[k]])*(u[i] - u[a[k]])
cross(k, l) = side(k, a[l])*side(k, b[l]) < 0 and side(l, a[k])*side(l, b[k]) < 0
crossings = sum(k=1..30, l=k+1..30, cross(k, l))
springs = sum(k=1..30, d(a[k], b[k])^2)/4
crowding = sum(k=1..30, i=1..20, 0.1/(0.1 + d(a[k], i) + d(i, b[k]) - d(a[k], b[k])))
minimize price*crossings + springs + crowding

draw line(u[a[k]], v[a[k]], u[b[k]], v[b[k]], if(max(l=1..30, cross(k, l)), "red", "grey")) for k=1..30
draw point(u[i], v[i], "blue") for i=1..20`;

export const VESSEL = `# A tank with domed ends. Lengths are in m, and plates in mm.
unknown r in [0.4, 2]
unknown L in [0, 8]
unknown wall, dome in {4, 6, 8, 10, 12, 15, 20, 25, 30, 40}
volume = pi*r^2*(L + 4*r/3)
minimize 2*pi*r*L*(wall + 10) + 2*4*pi*r^2*(dome + 10)
subject to volume >= 20
subject to wall >= pressure*r/1.4
subject to dome >= pressure*r/2.8

plate(holds) = if(holds, "grey", "red")
inside = if(volume >= 19.99, "teal", "orange")
draw rect(-4, -0.3, 8, 0.3)
draw rect((k - 1.5)*0.7*L - 0.2, 0, 0.4, 1, "grey") for k=1..2
draw circle((k - 1.5)*L, r + 0.7, r + dome/60, plate(dome >= pressure*r/2.8)) for k=1..2
draw rect(-L/2, 0.7 - wall/60, L, 2*r + wall/30, plate(wall >= pressure*r/1.4))
draw circle((k - 1.5)*L, r + 0.7, r, inside) for k=1..2
draw rect(-L/2, 0.7, L, 2*r, inside)
draw text(0, r + 0.7, volume)`;

export const PETALS = `minimize (x - 0.9)^2 + (y - 1.3)^2
subject to hypot(x, y) <= 1 + depth*cos(5*atan2(y, x))
subject to y <= 1.1 - x/4`;
