// The corners of the language of formulas and models, and of the files that are read, beyond the manual's examples.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { loadEngine } from "./page/sources.mjs";
import { examplesOn } from "./support/examples.mjs";

const engine = await loadEngine();
after(() => engine.close());
const { assertValue, assertFormula, assertModel, assertAnswer, assertFile } = examplesOn(engine);

/** At x = 3 and y = 2, with A = 5 and k = 4. */
const VALUES = [
  ["12/x*y", 8],
  ["1 < x < y", 0],
  ["not y > 5", 1],
  ["x > 1 and y > 5", 0],
  ["x > 1 or y > 1 and y > 5", 1],
  ["x < 0 ? 1 : x < 4 ? 2 : 3", 2],
  ["2x + 3(y - 1) + 2|x - 5|", 13],
  ["x(y + 1)", 9],
  ["Ax + kxy", 39],
  ["if(x > 0, x, sqrt(-1))", 3],
  ["sqrt(-x) != 1", 0],
  ["x - y", 1],
  ["x1 + 10x_2", 23],
  ["sum(i=1..n-1, x_{i+1} - x_i)", -1],
  ["x[n]", 2],
  ["cos(pi) + log(e)", 0],
  ["A + k", 9],
  ["r = x*y; r + 1", 7],
  ["g(a, b) = a - b; g(1, g(x, y))", 0],
  ["g(x) = 2x; g(y) + x", 7],
  ["E = x*y", 6],
  ["maximize r; r = x*y", -6],
  ["f(y, x) = x + 10y", 23],
  ["f(u, v) = u + 10v", 23],
  ["sum(i=1..3, sum(j=i+1..3, x))", 9],
  ["sum(i=1..3, j in i+1..3, i*j)", 11],
  ["max(i=1..n, x[i]) - min(i=1..n, x[i])", 1],
  ["sum(i=0.5..2.5, i)", 3],
  ["sum(i=1..0, x) + prod(i=1..0, x)", 1],
  ["min(i=1..0, x)", Infinity],
  ["t = [1, -2, 3]; sum(i=1..len(t), t[i]*x^i)", 66],
  ["v = [x, y, 1/2]; v[1] + v_3", 3.5],
  ["d = [[1, 2, 3], [4, 5, 6]]; d[2, 1] + d[1][3]", 7],
  ["d = [[1, 2, 3], [4, 5, 6]]; 10len(d) + len(d[1])", 23],
  ["x₁² − y⁻¹×2", 8],
  ["√(x+1) + ∛8 + (x ≥ π)", 4],
  ["⌊𝑥/2⌋ + ⌈𝑥/2⌉", 3],
  ["Σ(i=1…n, xᵢ)", 5],
  ["sin²(x) + cos^2(x)", 1],
  ["cos 2πx + 1", 2],
  ["max（ｘ，1）＋x【2】＊0。5", 4],
  ["x……2 + (x》y)", 10],
  ["np.where(x > y, x**2, math.e)", 9],
  ["const r = Math.pow(x, 2); return r + 1;", 10],
  ["x > 5 || y > 1 && !(x === 5)", 1],
  ["x.^2 .* y ./ sum(i=1:3, i)", 3],
  ["r := Cos[Pi]; r", -1],
  ["IF(x <> y, ABS(-y), 0)", 2],
  ["if(x < 1, x^2, inf)", Infinity],
  ["-x/0", -Infinity],
  ["0/0", NaN],
  ["exp(710)", Infinity],
  ["0^0", 1],
  ["(-2)^x", -8],
  ["(-8)^(1/3)", NaN],
  ["cbrt(-8)", -2],
  ["mod(-1, 3)", 2],
  ["mod(1, -3)", -2],
  ["round(-2.5)", -3],
  ["min(x, sqrt(-1))", NaN],
  ["0*sqrt(-1)", NaN],
  ["x^2 +\n  y^2\n  - 1", 12],
  ["r = x*y\n-r^2", -36],
];

test("each formula has its value, and is left alone by the translator", async () => {
  for (const [energy, value] of VALUES) {
    await assertValue(energy, String(value));
    assert.deepEqual(await engine.translation(energy), { formula: energy });
  }
});

test("unclear and mistaken formulas are refused", async () => {
  for (const [energy, code] of [
    ["a = 2; 1 + asin(x)", "ambiguous-name"],
    ["1/xy", "ambiguous-division"],
    ["e^xy", "ambiguous-power"],
    ["sin x/2", "ambiguous-argument"],
    ["√2x", "ambiguous-argument"],
    ["sin⁻¹(x)", "ambiguous-inverse"],
    ["x || y", "ambiguous-bars"],
    ["exp = 2; exp(x)", "ambiguous-call"],
    ["max(x, 1,000)", "comma-in-number"],
    ["t = [1 -2]; t[1]", "spaced-list"],
    ["x // 2", "double-slash"],
    ["x 2", "expected-operator"],
    ["1 000*x", "expected-operator"],
    ["x1x2", "unknown-name"],
    ["cosx", "unknown-name"],
    ["E^x", "unknown-name"],
    ["log(x, 10)", "wrong-arguments"],
    ["sum(x^2)", "wrong-arguments"],
    ["x^2 + y^2 = 1", "equation"],
    ["y = x^2", "redefined"],
    ["x^2; y^2", "not-definition"],
    ["x[0]", "bad-index"],
    ["sum(i=1..n, x[i+1])", "bad-index"],
    ["x[floor(y)]", "moving-index"],
    ["k!", "factorial"],
    ["\\frac{x}{2}", "latex"],
  ])
    await assertFormula(energy, code);
});

test("their plain rewritings are accepted", async () => {
  for (const energy of [
    "arcsin(x)",
    "a = 2; a*asin(x)",
    "x^2 + if(x > 1, 0, inf)",
    "x^2*(x > 1)",
    "x - -1",
    "max(1, x/y)",
    "1/(xy)",
    "e^(xy)",
    "sin(x)/2",
    "√(2x)",
    "x*(1)",
    "abs(x)",
    "x or y",
    "c = 2; c*x",
    "max(x, 1000)",
    "t = [1, -2]; t[1]",
    "floor(x/2)",
    "2x",
    "1000*x",
    "x1*x2",
    "cos(x)",
    "e^x",
    "sum(i=1..n, x[i]^2)",
    "(x^2 + y^2 - 1)^2",
    "x^2",
    "x^2 + y^2",
    "sum(i=1..n-1, x[i+1])",
    "sum(i=1..n, if(i = floor(y), x[i], 0))",
    "prod(i=1..k, i)",
  ])
    await assertFormula(energy);
});

test("pastes are translated, or refused where they have no one meaning", async () => {
  for (const [text, outcome] of [
    ["f(\\mathbf{x}) = \\sum_{i=1}^n x_i \\sin 2\\pi x_i", "sum(i=1..n, x[i]*sin(2*pi*x[i]))"],
    ["=-x^2 + LOG(y) + ATAN2(x; y)", "(-x)^2 + log10(y) + atan2(y, x)"],
    ["\\log\\left(x\\right)", "translate-readings"],
    ["1/2\\pi", "translate-unclear"],
    ["\\pi x^10", "translate-unclear"],
    ["@(x) gamma(x)", "translate-unsupported"],
  ])
    assert.equal(await engine.translate(text).catch(({ code }) => code), outcome);
});

test("small models are solved, and left alone by the translator", async () => {
  for (const [energy, answer] of [
    ["unknown a, b, c, d in 12..60\nratio = a*b/(c*d)\nminimize abs(1/6.931 - ratio)", "ratio = 0.14428"],
    ["unknown a, b in [-5, 5]; minimize a^2 + b^2 subject to a + 2b = 5", "a = 1.000, b = 2.000"],
    [
      "d = [[0, 3, 9, 8, 2],\n     [3, 0, 4, 9, 7],\n     [9, 4, 0, 5, 9],\n     [8, 9, 5, 0, 6],\n     [2, 7, 9, 6, 0]]\nunknown p in permutation(5)\nminimize trip = sum(i=1..5, d[p[i], p[mod(i, 5) + 1]])\nsubject to p[1] = 1, p[2] < p[5]",
      "p = [1, 2, 3, 4, 5], trip = 20",
    ],
    [
      'name = ["Ann", "Bo", "Cy"]\nminutes = [5, 2, 3]\nunknown p in permutation(3)\nfinish(k) = sum(i=1..k, minutes[p[i]])\nminimize waiting = sum(k=1..3, finish(k))\ndraw rect(finish(k - 1), 0, minutes[p[k]], 1, if(finish(k) > 8, "red", "teal")) for k=1..3\ndraw text(finish(k) - minutes[p[k]]/2, 0.5, name[p[k]]) for k=1..3',
      "p = [2, 3, 1], waiting = 17",
    ],
  ]) {
    await assertAnswer(energy, answer);
    assert.deepEqual(await engine.translation(energy), { formula: energy });
  }
});

test("each form of a declaration or a constraint is accepted", async () => {
  for (const line of ["sizes = [6, 8, 10]; unknown d in sizes", "unknown w in [0, 1], k in 1..4"])
    await assertModel(line);
  for (const line of [
    "subject to 1 <= a < b <= 8",
    "s.t. a >= 2, b != 5",
    "subject to c[i] <= c[i + 1] for i=1..3",
  ])
    await assertModel(`unknown a, b, c[1..4] in 1..9\n${line}`);
});

test("an unknown index is accepted only if it stays within its list", async () => {
  for (const [objective, outcome] of [
    ["t[k + 1]", "unsafe-index"],
    ["t[k/2]", "index-not-whole"],
    ["t[mod(k, 3) + 1]", "accepted"],
    ["t[min(k + 1, 3)]", "accepted"],
    ["t[ceil(k/2)]", "accepted"],
    ["t[t[k] > 4 ? 1 : 2]", "accepted"],
    ["if(k < 3, t[k + 1], 0)", "accepted"],
    ["if(k == 1 or t[k - 1] > 4, 1, 0)", "accepted"],
  ])
    await assertModel(`t = [5, 3, 8]\nunknown k in 1..3\nminimize ${objective}`, outcome);
});

test("mistaken lines of a model are refused, and their rewritings accepted", async () => {
  const first = "unknown a, b in 1..9\n";
  for (const [line, code] of [
    ["unknown k in 0.0..1.0", "range-not-whole"],
    ["unknown k in 3..1", "empty-range"],
    ["unknown k in 1..a", "not-constant"],
    ["s = 2k; unknown k in 1..3", "declared-later"],
    ["minimize a; maximize b", "two-objectives"],
    ["subject to a and b >= 2", "number-in-condition"],
    ["minimize sum(i=1..a, i)", "not-constant"],
    ["unknown e in 1..9; minimize 2e+3a", "ambiguous-exponent"],
    ["d = [[1, 2], [3]]", "ragged-rows"],
    ['draw point(a, b, "crimson")', "bad-colour"],
  ])
    await assertModel(first + line, code);
  for (const line of [
    "unknown k in 1..3",
    "unknown k in 1..9; subject to k <= a",
    "unknown k in 1..3; s = 2k",
    "minimize a - b",
    "subject to a >= 2 and b >= 2",
    "minimize sum(i=1..9, i*(i <= a))",
    "unknown e in 1..9; minimize 2e + 3a",
    "d = [[1, 2], [3, 0]]",
    'draw point(a, b, "#dc143c")',
  ])
    await assertModel(first + line);
});

test("an unclear file raises its question, and a faulty one its fault", async () => {
  for (const [text, code] of [
    ["1,2\n3,1\n2,4\n4,3", "which-reading"],
    ["Host,Guest\nAnn,Bo\nBo,Cy", "heading-or-row"],
    ['x,y\n"1,234",5\n6,7', "unclear-mark"],
    ["name,x,y\nA,1,2\nB,3,4\nTotal,4,6", "summary-row"],
    ["name,x,y\nA,1,2\nB,,4\nC,5,6", "incomplete-row"],
    ["p edge 2 2\ne 1 2\ne 2 1", "both-ways"],
    ["2 2\n1 2 1\n2 2 1", "self-loop"],
    ["2\n1 1\n1 1 -3\n1 1\n1 1 2", "which-instance"],
    ["x,y\n1,2\n3,4\n5,far", "table-number"],
    [",b,a,c\na,1,0,0\nb,0,1,0\nc,0,0,1", "matrix-labels"],
    ["from,to\nAnn,Bo\nBO,Cy", "similar-names"],
    ["from,to\nZo\ufffd,Bo", "not-utf8"],
  ])
    await assertFile(text, code);
});
