// Texts in each language, with their values at x = 3, y = 2 and A = 10. Those of Python are as Python and NumPy print
// them. Those of JavaScript are computed by running them, and the rest are written out here.
const { PI, E, sin, cos, exp, sqrt, abs, log } = Math;
const [x, y] = [3, 2];
const r = String.raw;

const ackley = -20 * exp(-0.2 * sqrt(6.5)) - E + E + 20;
const griewank = 1 + 13 / 4000 - cos(3) * cos(2 / sqrt(2));

export const LATEX = [
  ["𝑓\n(\n𝑥\n)\n=\n𝑥\n2\n+\n1\n{\\displaystyle f(x)=x^{2}+1}", 10],
  [r`f ( x ) = sin x 2 {\displaystyle f(x)=\sin x^{2}}`, sin(9)],
  [r`y + x + {\displaystyle \pi}`, 5 + PI],
  [r`\left\{\begin{array}{ll} 1 & x < 0 \\ y & \text{else}\end{array}\right.`, 2],
  [r`{\displaystyle f(\mathbf {x} )=An+\sum _{i=1}^{n}\left[x_{i}^{2}-A\cos(2\pi x_{i})\right]}`, 13],
  [
    r`{\displaystyle f(x,y)=-20\exp \left[-0.2{\sqrt {0.5\left(x^{2}+y^{2}\right)}}\right]}
{\displaystyle -\exp \left[0.5\left(\cos 2\pi x+\cos 2\pi y\right)\right]+e+20}`,
    ackley,
  ],
  [
    r`{\displaystyle f({\boldsymbol {x}})=\sum _{i=1}^{n-1}\left[100\left(x_{i+1}-x_{i}^{2}\right)^{2}+\left(1-x_{i}\right)^{2}\right]}`,
    4904,
  ],
  [
    r`{\displaystyle f(x,y)=100{\sqrt {\left|y-0.01x^{2}\right|}}+0.01\left|x+10\right|.\quad }`,
    100 * sqrt(1.91) + 0.13,
  ],
  [r`{\displaystyle f(x,y)=\sin ^{2}3\pi x+\left(x-1\right)^{2}\left(1+\sin ^{2}3\pi y\right)}`, 4],
  [r`{\displaystyle f(x,y)=2x^{2}-1.05x^{4}+{\frac {x^{6}}{6}}+xy+y^{2}}`, 18 - 85.05 + 121.5 + 10],
  [
    r`{\displaystyle f(x,y)=-\cos \left(x\right)\cos \left(y\right)\exp \left(-\left(\left(x-\pi \right)^{2}+\left(y-\pi \right)^{2}\right)\right)}`,
    -cos(x) * cos(y) * exp(-((x - PI) ** 2 + (y - PI) ** 2)),
  ],
  [
    r`{\displaystyle f(x,y)=-0.0001\left[\left|\sin x\sin y\exp \left(\left|100-{\frac {\sqrt {x^{2}+y^{2}}}{\pi }}\right|\right)\right|+1\right]^{0.1}}`,
    -0.0001 * (abs(sin(x) * sin(y) * exp(abs(100 - sqrt(13) / PI))) + 1) ** 0.1,
  ],
  [
    r`{\displaystyle f(x,y)=-\left(y+47\right)\sin {\sqrt {\left|{\frac {x}{2}}+\left(y+47\right)\right|}}-x\sin {\sqrt {\left|x-\left(y+47\right)\right|}}}`,
    -49 * sin(sqrt(50.5)) - 3 * sin(sqrt(46)),
  ],
  [
    r`{\displaystyle f(x,y)=0.5+{\frac {\cos ^{2}\left[\sin \left(\left|x^{2}-y^{2}\right|\right)\right]-0.5}{\left[1+0.001\left(x^{2}+y^{2}\right)\right]^{2}}}}`,
    0.5 + (cos(sin(5)) ** 2 - 0.5) / 1.013 ** 2,
  ],
  [r`{\displaystyle f({\boldsymbol {x}})={\frac {\sum _{i=1}^{n}x_{i}^{4}-16x_{i}^{2}+5x_{i}}{2}}}`, -43],
  [
    r`{\displaystyle 1+{\frac {1}{4000}}\sum _{i=1}^{n}x_{i}^{2}-\prod _{i=1}^{n}\cos \left({\frac {x_{i}}{\sqrt {i}}}\right)}`,
    griewank,
  ],
  [r`{\displaystyle {\begin{aligned}f(x,y)&=x^{2}\\&\quad +y^{2}\end{aligned}}}`, 13],
  [
    r`{\displaystyle f(x)={\begin{cases}-x,&{\text{if }}x\leq 1\\x-2,&{\text{if }}1<x\leq 3\\4-x&{\text{otherwise}}\end{cases}}}`,
    1,
  ],
  [r`{\displaystyle f(x_{1},x_{2},\dots ,x_{N})=\sum _{i=1}^{N}ix_{i}^{2}}`, 17],
  [r`{\displaystyle \log x+{\bigl (}x+1{\bigr )}y}`, log(3) + 8],
  [r`f(x) = 418.9829d - \sum_{i=1}^d x_i \sin(\sqrt{|x_i|})`, 837.9658 - 3 * sin(sqrt(3)) - 2 * sin(sqrt(2))],
  [r`\sum_{i=1}^{n} (w_i - 1)^2, \text{ where } w_i = 1 + \frac{x_i - 1}{4}`, 5 / 16],
  [r`f(x,y) = (a-x)^2 + b(y-x^2)^2, \quad a = 1, b = 100`, 4904],
  [r`\sum_{i=1}^{n}\sum_{j=1}^{i} x_j^2 + 1`, 23],
  [r`\sum_i x_i \sum_i x_i^2`, 65],
  [r`\[ \|\mathbf{x}\|_2^2 + \max\{x, y\} - \lfloor x/2 \rfloor \]`, 15],
  [r`$x_1^2 x_2 - \frac12 + \sqrt[3]{-8} + \log_2 8 + x \bmod 2$`, 19.5],
  [r`$e^{-x^2} \mathrm{e}^y + ||x| - 5|$`, exp(-7) + 2],
  [r`y=\operatorname{mod}\left(x,2\right)+\operatorname{floor}\left(\frac{x}{2}\right)`, 2],
  [
    r`g\left(u\right)=u^{2}
z=g\left(x\right)+\tan^{-1}\left(y\right)`,
    9 + Math.atan(2),
  ],
  [r`\left\{x<0:-x,x<4:2x,0\right\}+y\left\{y>0\right\}`, 8],
  [r`\sum_{n=1}^{3}\frac{\sin\left(nx\right)}{n}`, sin(3) + sin(6) / 2 + sin(9) / 3],
  [r`f(u, v) = u + 10v \cdot \pi`, 3 + 20 * PI],
];

export const MATLAB = [
  ["@(x) 10*numel(x) + sum(x.^2 - 10*cos(2*pi*x))", 13],
  ["f = @(x) sum(100*(x(2:end) - x(1:end-1).^2).^2 + (1 - x(1:end-1)).^2);", 4904],
  ["@(x,y) -x.^2 + 2^y^3 + 2^-1", 55.5],
  ["x(1)^2 + 10*x(2)", 29],
  ["sum((1:length(x)).*x.^2)", 17],
  ["@(x) x'*x + norm(x - [0 -2])", 18],
  ["@(x) rem(-x(1), 2) + 10*mod(-x(1), 2) + round(-2.5) + fix(-0.5) + (x(2) ~= 2)", 6],
  ["@(a, b) max(a, 5) - b", 3],
  ["function scores = sphere(x)\n  n = size(x, 2);\n  scores = sum(x .^ 2, 2) / n + x(:, 1);\nend", 9.5],
  [
    `function [y] = griewank(xx)
% Griewank's function
d = length(xx);
sum = 0;
prod = 1;
for ii = 1:d
\txi = xx(ii);
\tsum = sum + xi^2/4000;
\tprod = prod * cos(xi/sqrt(ii));
end
y = sum - ...
    prod + 1;
end`,
    griewank,
  ],
  ["function f = g(x)\nM = [1 2; 3 -4];\nf = 0;\nfor i = 1:2\n  f = f + M(i, 2)*x(i);\nend", -2],
  [
    "function f = g(x, y)\nif x < 0\n  f = 1;\nelseif x < 4\n  f = h(y);\nelse\n  f = 3;\nend\nend\nfunction v = h(u)\nv = u^3;\nend",
    8,
  ],
  ["a = 2; f = @(x) a*x; a = 5;", 6],
];

export const SPREADSHEET = [
  ["=-x^2", 9],
  ["=0-x^2", -9],
  ["=2^X^Y", 64],
  ["=LOG(1000) + LOG(8, 2) + LN(EXP(1))", 7],
  ["=ATAN2(x; y)", Math.atan2(y, x)],
  ["=MOD(-x; 2) + 0,5*ROUND(-2,5; 0)", -0.5],
  ["=0,5*x", 1.5],
  ["=INT(-x/2) + 50%*y + ROUND(x/7, 2)", -0.57],
  ["=IF(AND(x>1, y<>2), 1, SUMSQ(x, y)) + IF(x=1, 5)", 13],
  ["=20+x^2-10*COS(2*PI()*x)+POWER(y,2)-10*cos(2*pi()*y)", 13],
  ["=AVERAGE(x, y, 1) + MAX(x, y) + (1<x<2)", 6],
];

export const JAVASCRIPT = [
  "(x, y) => (-x) % 2 + Math.round(-2.5) + Math.round(y + 0.5)",
  "(x, y) => (1 < x < 2) + (x && y) + (0 || y) + !x",
  "function (a, b) { return Math.hypot(a, b) * Math.PI - Math.E ** 2; }",
  "function f(x, y) {\n  // the radius\n  const r = Math.sqrt(x * x + y * y);\n  if (r < 1) return 0;\n  return -Math.sin(r) / r;\n}",
  "(x, y) => x > 5 ? 1 : y === 2 ? Math.atan2(y, x) : 3",
];

export const JAVASCRIPT_OF_VECTORS = [
  "x => x.reduce((s, v) => s + v * v - 10 * Math.cos(2 * Math.PI * v), 10 * x.length)",
  "([a, b]) => a - 10 * b",
  "x => x.map((v, i) => (i + 1) * v ** 2).reduce((a, b) => a + b) + Math.max(...x)",
  "x => x.slice(0, -1).reduce((s, v, i) => s + 100 * (x[i + 1] - v * v) ** 2, 0)",
  `function griewank(x) {
  let sum = 0, product = 1;
  for (let i = 0; i < x.length; i++) {
    sum += x[i] ** 2 / 4000;
    product *= Math.cos(x[i] / Math.sqrt(i + 1));
  }
  return sum - product + 1;
}`,
  "function f(p) { let s = 0; for (const v of p) if (v > 2) s -= v; else s += 10 * v; return s; }",
];

export const PYTHON = [
  [
    'import numpy as np\n\ndef rastrigin(x, A=10):\n    """f(x) = An + \\sum_i ..."""\n    return A*len(x) + np.sum(x**2 - A*np.cos(2*np.pi*x))\n',
    13.0,
  ],
  [
    "def rosen(x):\n    x = np.asarray(x, dtype=float)\n    return np.sum(100.0 * (x[1:] - x[:-1]**2.0)**2.0 + (1 - x[:-1])**2.0,\n                  axis=0)",
    4904.0,
  ],
  [
    "def ackley(x):\n    arg1 = -0.2 * np.sqrt(0.5 * (x[0] ** 2 + x[1] ** 2))\n    arg2 = 0.5 * (np.cos(2. * np.pi * x[0]) + np.cos(2. * np.pi * x[1]))\n    return -20. * np.exp(arg1) - np.exp(arg2) + 20. + np.e",
    7.9889108105187,
  ],
  [
    "def griewank(x):\n    i = np.arange(1., np.size(x) + 1.)\n    return sum(x ** 2 / 4000) - prod(cos(x / sqrt(i))) + 1",
    1.157633087709871,
  ],
  [
    "def levy(x):\n    w = 1 + (x - 1) / 4\n    n = x.shape[0]\n    middle = ((w[:-1] - 1)**2 * (1 + 10*np.sin(np.pi*w[:-1] + 1)**2)).sum()\n    return np.sin(np.pi*w[0])**2 + middle + (w[n-1] - 1)**2",
    2.0423164543160723,
  ],
  ["def himmelblau(p):\n    x, y = p\n    return (x**2 + y - 11)**2 + (x + y**2 - 7)**2", 0.0],
  ["def f(v):\n    y, x = v[0], v[1]\n    x, y = y - x, x\n    return x + 10*y", 21.0],
  ["lambda x: sum(100*(x[i+1] - x[i]**2)**2 + (1 - x[i])**2 for i in range(len(x) - 1))", 4904.0],
  ["lambda x: sum([(i + 1) * xi**2 for i, xi in enumerate(x)]) + x[-1]", 19.0],
  ["lambda x: sum(a*b for a, b in zip(x, x[1:])) + max(abs(v) for v in x if v < 3)", 8.0],
  ["lambda x: sum(x[i]*x[j] for i in range(len(x)) for j in range(i + 1, len(x)))", 6.0],
  [
    "lambda x: np.linalg.norm(x - np.array([1, -2])) + x @ x + np.mean(x[::-1] * np.arange(len(x)))",
    18.97213595499958,
  ],
  ["lambda x: np.sum(np.cumsum(x)**2) + np.sum(x[::2]) + np.diff(x).sum()", 36.0],
  ["lambda x: np.where((x > 2) & (x < 5), x, -x).sum() + np.maximum(x, 2.5).prod()", 8.5],
  [
    "def shekel(x):\n    x = x[:2]\n    a = np.array([[4, 4], [1, 1], [8, 6]])\n    c = [0.1, 0.2, 0.4]\n    total = 0\n    for i in range(3):\n        d = x - a[i]\n        total -= 1 / (np.dot(d, d) + c[i])\n    return total",
    -0.412540713052222,
  ],
  [
    "def f(x):\n    s = 0\n    for i in range(len(x)):\n        for j in range(i + 1):\n            s += x[j] * (i - j + 1)\n    return s",
    11.0,
  ],
  ["    def fun(self, x):\n        return -sum(x * sin(sqrt(abs(x))))", -4.936611826956533],
  ["lambda x, y: -x // 2 + 10 * (-x % 2) + 100 * (1 // 0.1) + math.fmod(-x, y)", 907.0],
  [
    "lambda x, y: round(2.5) + 10*round(x + 0.5) + 100*np.round(-y - 0.5) + round(x / 7, 2) + int(-x / 2)",
    -158.57,
  ],
  ["lambda x, y: -x**2 + 2**-y + 2**x**y - -y**2 * 3", 515.25],
  ["lambda x, y: 2**-y*x + 2**-y**2 + (-y)**2", 4.8125],
  ["lambda x, y: (1 < x < y) + 10*(1 < y < x < 4) + (x or y) + 100*(not x > 5 and y > 5)", 13.0],
  ["lambda x, y: 1 if x < 0 else 2 if x < 4 else 3 if y else 4", 2.0],
  ["lambda x, y: 1 if x > 0 else 2 if x < 0 else 3", 1.0],
  ["lambda x, y: 5 if x > 5 or y > 1 and not y > 3 else 7 + x", 5.0],
  ["lambda x, y: x - y - 1 + x / y / 2 + x % y * 5 + x * y // 4", 6.75],
  ["lambda a, b: math.log(a, b) + math.log(a) + np.arctan2(b, a) + min(a, b, 1_000)", 5.271577392936834],
  ["lambda x0, x1: x0 - 10*x1", -17.0],
  [
    "def f(x: float, y: float) -> float:\n    e = x * y  # not Euler's\n    pi = e + 1\n    if e > 10:\n        return 0\n    elif e > 5:\n        pi *= 2\n    return -pi + math.e",
    -11.281718171540955,
  ],
  [
    "def well(u, c=1):\n    return (u - c)**2\n\ndef f(x, y):\n    a = 2*x\n    return well(a) + well(y, 5) + math.asin(1/a)",
    34.16744807921969,
  ],
  [
    "def branin(x1, x2):\n    a = 1; b = 5.1/(4*pi**2)\n    return a*(x2 - b*x1**2 + 5/pi*x1 - 6)**2 + \\\n        10*(1 - 1/(8*pi))*cos(x1) + 10",
    0.6445340694734334,
  ],
];
