import assert from "node:assert/strict";
import { after, test } from "node:test";
import { importPage, loadEngine } from "../page/sources.mjs";
import { codeBlocks, codeSpans, readPage, rowsWith } from "../support/markdown.mjs";
import { JAVASCRIPT, JAVASCRIPT_OF_VECTORS, LATEX, MATLAB, PYTHON, SPREADSHEET } from "./pastes.mjs";

const engine = await loadEngine();
after(() => engine.close());
const r = String.raw;

function valueAt(energy, state = [3, 2]) {
  const problem = { kind: "formula", energy, bounds: state.map(() => [-5, 5]), params: { A: 10, k: 4 } };
  return engine.evaluate({ problem }, state);
}

const faultIn = (text) =>
  engine.translate(text).then(
    (formula) => ({ code: `none: ${formula}` }),
    (error) => error,
  );

/** Gathers every miss, so that one does not hide the rest. */
async function assertValues(rows, language, state) {
  const misses = [];
  for (const [text, want] of rows) {
    const found = await engine.translation(text).catch((error) => ({ formula: error.message }));
    const got = await valueAt(found.formula, state).catch((error) => error.message);
    const isRight = Math.abs(got - want) <= 1e-12 * Math.max(1, Math.abs(want));
    if (!isRight || found.language !== language) misses.push({ text, ...found, got, want });
  }
  assert.deepEqual(misses, []);
}

const run = (text, ...args) => new Function(`return ${text}`)()(...args);

test("LaTeX", () => assertValues(LATEX, "latex"));
test("Python", () => assertValues(PYTHON, "python"));
test("MATLAB", () => assertValues(MATLAB, "matlab"));
test("a spreadsheet's formula", () => assertValues(SPREADSHEET, "spreadsheet"));

test("JavaScript, of numbers and of a vector of any length", async () => {
  await assertValues(
    JAVASCRIPT.map((text) => [text, run(text, 3, 2)]),
    "javascript",
  );
  for (const state of [
    [3, 2],
    [0.5, -1.25, 4, 2.5, -3],
  ]) {
    await assertValues(
      JAVASCRIPT_OF_VECTORS.map((text) => [text, run(text, state)]),
      "javascript",
      state,
    );
  }
});

test("Windows line ends, non-breaking spaces and blank lines change nothing", async () => {
  for (const [text] of [...LATEX, ...PYTHON, ...MATLAB, ...SPREADSHEET]) {
    const copied = `\ufeff\n${text}\n\n`
      .replaceAll("\n", " \r\n")
      .replaceAll("\\ \r", "\\\r")
      .replaceAll(" ", "\u00a0");
    assert.equal(await engine.translate(copied), await engine.translate(text));
  }
});

test("a translation reads as one would write it", async () => {
  for (const [text, formula] of [
    ["np.sum(100*(x[1:] - x[:-1]**2)**2)", "sum(i=1..n - 1, 100*(x[i + 1] - x[i]^2)^2)"],
    ["def f(x, y):\n  r = x*y\n  return -r**2", "r = x*y;\n-r^2"],
    [r`-\alpha\sin\left(x\right)`, "-alpha*sin(x)"],
    ["x => x + x__a + x$", "x + xa + xv2"],
    ["=SUM(A1:B2)*$C$1", "(A1 + A2 + B1 + B2)*C1"],
    ["def f(x, y, n):\n  return x[0]*y + n", "x[1]*y2 + n2"],
  ]) {
    assert.equal(await engine.translate(text), formula);
  }
});

test("a formula or a model comes back as it is, with or without a slip", async () => {
  const page = readPage("formulas.md");
  const models = await importPage("problems/model/preset-texts");
  for (const text of [
    ...rowsWith("Example", page).map((row) => codeSpans(row.Example)[0]),
    ...codeBlocks("formula", page),
    ...codeBlocks("model", readPage("models.md")),
    ...Object.values(models),
    ...[
      "",
      "  x^2 +\r\n y ",
      "sin(x",
      "x % 2",
      "x // 2",
      "LOG(x)",
      "sum(x^2)",
      "x[0]^2",
      "y = x**2",
      "x(1) + y",
    ],
    ...["x[1]**2 + x[200]**2", "x**2 + foo(y)", "lambda = 2; x > 0 ? lambda : 1", "if(x => 1, 2, 3)"],
    ...[r`x^2 # \alpha, def f(x): np.pi`, "unknown x[0..3] in 0..1\nx[0]**2", "$5\t$6\n$7\t$8"],
  ]) {
    assert.deepEqual(await engine.translation(text), { formula: text });
  }
});

test("the manual's translations and refusals are the translator's", async () => {
  const page = readPage("formulas.md");
  for (const row of rowsWith("Pasted", page)) {
    assert.equal(await engine.translate(codeSpans(row.Pasted)[0]), codeSpans(row.Becomes)[0]);
  }
  for (const row of rowsWith("Not translated", page)) {
    for (const text of codeSpans(row["Not translated"]))
      assert.equal((await faultIn(text)).code, codeSpans(row.Code)[0], text);
  }
});

const REFUSED = [
  ["(x, y) => x^2", "xor 1:12 ^"],
  ["Math.sin(x)^2", "xor 1:12 ^"],
  ["def f(x):\n    return x^2", "xor 2:13 ^"],
  ["lambda x: scipy.special.gamma(x)", "unsupported 1:11 scipy.special.gamma"],
  ["lambda x: np.random.rand() + x", "unsupported 1:11 np.random.rand"],
  ["lambda x: x + 1j", "unsupported 1:15 1j"],
  ["lambda x: np.sum(x, axis=1)", "unsupported 1:21 axis=1"],
  ["lambda x: sum([1, 2] * 2) + x", "not-number 1:15 [1, 2] * 2"],
  ["lambda x: x[1:] - x[:-1]", "not-number 1:1 lambda x: x[1:] - x[:-1]"],
  ["lambda x: sum(x[1:] * x)", "lengths 1:15 x[1:] * x"],
  ["lambda x: sum(x[:-k])", "unsupported 1:15 x[:-k]"],
  ["lambda x: c[0] * x", "not-list 1:11 c[0]"],
  ["def f(x):\n  while x > 1:\n    x /= 2\n  return x", "unsupported 2:3 while x > 1:"],
  ["def f(x):\n  s = 0\n  for v in x:\n    s = 2*s + v\n  return s", "loop 3:3 for v in x:"],
  ["def f(x):\n  s = t = 0", "unsupported 2:3 s = t = 0"],
  ["def f(x):\n  s = 0\n  t = 0\n  for v in x:\n    s += v\n    t += s\n  return t", "loop 4:3 for v in x:"],
  ["def f(x):\n  if x > 0:\n    return 1", "no-value 2:3 if x > 0:"],
  ["def f(x):\n  return x\ndef g(x):\n  return -x", "several 3:1 def g(x):"],
  ["def f(x):\n  return (x", "unfinished 2:12 "],
  ["from cmath import sqrt\nsqrt(x)", "unsupported 1:1 from cmath import sqrt"],
  ["x => Math.random() * x", "unsupported 1:6 Math.random"],
  ["x => -x ** 2", "syntax 1:9 *"],
  ["x => { let s = 1; if (x > 0) { let s = 2; } return s; }", "unsupported 1:36 s"],
  ["@(x) sum(x^2) + x(1)", "not-number 1:10 x^2"],
  ["@(x) gamma(x)", "unsupported 1:6 gamma"],
  ["@(x) sum(x(x > 0))", "unsupported 1:6 sum(x(x > 0))"],
  ["=VLOOKUP(x, A1:B2, 2)", "unsupported 1:2 VLOOKUP"],
  ["=SIN(x, y)", "arguments 1:2 SIN(x, y)"],
  ["=1,000*x", "syntax 1:3 ,"],
  [r`\int_0^1 x\,dx`, r`unsupported 1:1 \int`],
  [r`\frac{d}{dx} x^2`, r`unsupported 1:1 \frac{d}{dx}`],
  [r`1/2\pi`, r`unclear 1:1 1/2\pi`],
  [r`\sin x/2`, r`unclear 1:1 \sin x/`],
  [r`\pi x^10`, "unclear 1:5 x^10"],
  [r`2\frac{1}{2}x`, r`unclear 1:1 2\frac{1}{2}`],
  [r`\pi{x+1}`, "unclear 1:4 {x+1}"],
  [r`\pi{2x}^2`, "unclear 1:4 {2x}"],
  [r`$|2|x|-1|$`, "unclear 1:2 |2|x|-1|"],
  [r`\sum_{i=1}^n x_i^2 - x_i + 10`, r`unclear 1:1 \sum_{i=1}^n x_i^2 - x_i + 1`],
  [r`\sum_{i=1}^n c_i x_i`, "not-list 1:14 c_i"],
  [r`x^2 + y^2 = \pi`, "syntax 1:11 ="],
  [r`\pi g(x)`, "unsupported 1:5 g"],
  [r`\frac{x}{`, "unfinished 1:10 "],
];

test("what cannot be translated is named, with its place", async () => {
  const found = [];
  for (const [text] of REFUSED) {
    const { code, line, column, args } = await faultIn(text);
    found.push([text, `${code.replace("translate-", "")} ${line}:${column} ${args?.text}`]);
  }
  assert.deepEqual(found, REFUSED);
  assert.equal((await faultIn(5)).code, "want-text");
});

test("where the language is unclear and its meanings differ, each is offered", async () => {
  for (const [text, values] of [
    ["-x[0] % 2", [1, -1]],
    ["round(x[0] - 0.5)", [2, 3]],
    ["lambda x: np.sum((x - np.array([1, 2]))**2)", [4, 5]],
    [r`\log\left(50y\right)`, [Math.log(100), 2]],
  ]) {
    const { code, readings } = await faultIn(text);
    assert.match(code, /^translate-(readings|number-or-list)$/);
    assert.notEqual(readings[0].excerpt, readings[1].excerpt);
    for (const [at, value] of values.entries())
      assert.ok(Math.abs((await valueAt(readings[at].formula)) - value) < 1e-14);
  }
});

test("a text past a limit is refused", async () => {
  const nested = (open, close) => `${open.repeat(1500)}x${close.repeat(1500)}`;
  const doubling = (name) => `${name} = ${name} + ${name}\n`.repeat(60);
  for (const [text, code] of [
    [`=x${"+1".repeat(10_000)}`, "too-long"],
    ...["=", "@(x) ", "x => ", "lambda x: ", r`\pi`].map((start) => [start + nested("(", ")"), "too-deep"]),
    [nested(r`\sqrt{`, "}"), "too-deep"],
    ["def g(u):\n  return g(u)\nlambda x: g(x)", "too-deep"],
    [`v = np.asarray(x)\n${doubling("v")}sum(v)`, "too-large"],
    [`lambda x: ${"round(".repeat(30)}x${")".repeat(30)}`, "too-large"],
  ]) {
    assert.equal((await faultIn(text)).code, `translate-${code}`, text.slice(0, 30));
  }
});

test("a damaged text gives a formula or a placed error", async () => {
  let seed = 1;
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const texts = [
    ...[...LATEX, ...PYTHON, ...MATLAB, ...SPREADSHEET].map(([text]) => text),
    ...JAVASCRIPT,
    ...JAVASCRIPT_OF_VECTORS,
  ];
  for (let trial = 0; trial < 600; trial++) {
    const [text, other] = [texts[below(texts.length)], texts[below(texts.length)]];
    const [at, from] = [below(text.length), below(other.length)];
    const damaged =
      text.slice(0, at) + other.slice(from, from + below(6)) + text.slice(at + below(trial % 9 ? 6 : 200));
    await engine.translate(damaged).then(
      (formula) => assert.ok(formula === damaged || !/undefined|running|NaN/.test(formula), damaged),
      (error) =>
        assert.ok(
          /^translate-/.test(error.code) && error.line > 0 && error.column > 0,
          `${damaged}: ${error.stack}`,
        ),
    );
  }
});

test("a translated piece keeps its meaning within a formula", async () => {
  const { inPlace } = await importPage("problems/formula/translation");
  for (const [before, text, after, formula, want] of [
    ["1/", "…", "", "x/2", "1/(x/2)"],
    ["y + ", "…", " - 1", "x/2", "y + x/2 - 1"],
    ["y ", "+ …", "", "x/2", "y + x/2"],
    ["y", " - …", "", "-x + 1", "y -x + 1"],
    ["", "…", "^2", "-x", "(-x)^2"],
    ["a = 1\nmax(a,\n", "…", ")", "r = 2*x\nr + 1", "a = 1\nr = 2*x\nmax(a,\nr + 1)"],
  ]) {
    assert.equal(inPlace({ before, text, after }, formula), want);
  }
});
