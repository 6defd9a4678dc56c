import assert from "node:assert/strict";
import { test } from "node:test";
import { importPage, loadEngine } from "./sources.mjs";

const { AnnealError, createWords, en, formatNumber, parseNumber, splitAt } = await importPage(
  "../bridge/error",
  "text/en",
  "text/words",
  "text/numbers",
  "widgets/formula-input",
);

test("the table describes exactly the engine's functions", async (t) => {
  const engine = await loadEngine();
  t.after(() => engine.close());
  const { functions } = await engine.reference();
  const described = Object.keys(en).filter((key) => key.startsWith("function."));
  assert.deepEqual(described.sort(), functions.map(({ name }) => `function.${name}`).sort());
});

test("a language may word the engine's codes, and the engine's English is the fallback", () => {
  const error = new AnnealError({
    code: "odd",
    args: { name: "q" },
    reason: "q is odd",
    message: "1:1: q is odd",
  });
  const finding = { code: "flat", args: {}, message: "It is flat" };
  const other = createWords({ ...en, "error.odd": "{name} est impair", "finding.flat": "Plat" });
  assert.deepEqual([other.explain(error), other.report(finding)], ["q est impair", "Plat"]);
  assert.deepEqual(
    [createWords(en).explain(error), createWords(en).report(finding)],
    ["q is odd", "It is flat"],
  );
});

test("numbers are written short, and read back", () => {
  const written = [0, -0.5, 1234.56, 999999.9, -1.5e-7].map((value) => formatNumber(value));
  assert.deepEqual(written, ["0", "−0.5", "1235", "1e6", "−1.5e−7"]);
  assert.deepEqual(written.map(parseNumber), [0, -0.5, 1235, 1e6, -1.5e-7]);
  assert.ok(["", "abc", "1e999", "1,5"].map(parseNumber).every(Number.isNaN));
});

test("an error's place counts code points, and may be past the end of its line", () => {
  assert.deepEqual(splitAt("a = 1\n𝑥 + foo\nb", { line: 2, column: 5, length: 3 }), [
    "a = 1\n𝑥 + ",
    "foo",
    "\nb",
  ]);
  assert.deepEqual(splitAt("x^", { line: 1, column: 3, length: 0 }), ["x^", " ", ""]);
  assert.deepEqual(splitAt("0/0", {}), ["0/0", "", ""]);
});
