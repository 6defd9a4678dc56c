import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/command.mjs";
import { importPage, loadEngine, loadMessages } from "./sources.mjs";

const {
  AnnealError,
  ENGINE_FAULTS,
  INPUT_FAULTS,
  TRANSLATION_FAULTS,
  createWords,
  languageAmong,
  formatNumber,
  parseNumber,
} = await importPage(
  "bridge/error",
  "bridge/translate/faults",
  "text/language",
  "text/words",
  "text/numbers",
);

const [en, zh] = [await loadMessages("en"), await loadMessages("zh")];

test("the table describes exactly the engine's functions", async (t) => {
  const engine = await loadEngine();
  t.after(() => engine.close());
  const { functions } = await engine.reference();
  const described = Object.keys(en).filter((key) => key.startsWith("function."));
  assert.deepEqual(described.sort(), functions.map(({ name }) => `function.${name}`).sort());
});

const blanksOf = (text) => [...new Set(text?.match(/\{\w+\}/g))].sort();

/** The English of every code, read from the engine's source and the bridge's. */
function englishByCode() {
  const folder = join(ROOT, "engine/internal/fault");
  const engine = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  const inEngine = [...engine.join("").matchAll(/Code\{"([\w-]+)", `(.*)`\}/g)];
  const inBridge = [
    ...Object.entries({ ...INPUT_FAULTS, ...TRANSLATION_FAULTS }),
    ...Object.keys(ENGINE_FAULTS).map((code) => [code]),
  ];
  return new Map([...inEngine.map(([, code, english]) => [code, english]), ...inBridge]);
}

test("Chinese has every message, with the same blanks, and no others", () => {
  const own = Object.keys(zh).filter((key) => !/^(error|finding)\./.test(key));
  assert.deepEqual(own.sort(), Object.keys(en).sort());
  for (const key of own) assert.deepEqual([key, blanksOf(zh[key])], [key, blanksOf(en[key])]);
});

test("Chinese words every error and finding, with the same blanks, and no others", () => {
  const english = englishByCode();
  const worded = Object.keys(zh).flatMap((key) => key.match(/^(?:error|finding)\.(.*)/)?.[1] ?? []);
  assert.deepEqual(worded.sort(), [...english.keys(), "suggestion"].sort());
  for (const [code, text] of [...english].filter(([, given]) => given)) {
    assert.deepEqual([code, blanksOf(zh[`error.${code}`] ?? zh[`finding.${code}`])], [code, blanksOf(text)]);
  }
});

test("an error is worded in the reader's language, with its suggestion", () => {
  const error = new AnnealError({
    code: "unknown-function",
    args: { name: "sine", suggestion: "sin" },
    reason: "from the engine",
    message: "1:1: from the engine",
  });
  assert.equal(createWords(() => en).explain(error), "from the engine");
  assert.equal(createWords(() => zh).explain(error), "没有名为“sine”的函数。你是想写“sin”吗？");
});

test("the first language that there are messages for is chosen", () => {
  const lists = [["zh-CN"], ["fr", "ZH_tw", "en"], [null, "en-GB", "zh"], ["de", "constructor"]];
  assert.deepEqual(lists.map(languageAmong), ["zh", "zh", "en", undefined]);
});

test("numbers are written short, and read back", () => {
  const written = [0, -0.5, 1234.56, 999999.9, -1.5e-7].map((value) => formatNumber(value));
  assert.deepEqual(written, ["0", "−0.5", "1235", "1e6", "−1.5e−7"]);
  assert.deepEqual(written.map(parseNumber), [0, -0.5, 1235, 1e6, -1.5e-7]);
  assert.ok(["", "abc", "1e999", "1,500"].map(parseNumber).every(Number.isNaN));
});

test("rounding never turns a whole digit into a zero", () => {
  const written = [55291, -55291.4, 9999.6, 1234567].map((value) => formatNumber(value));
  assert.deepEqual(written, ["55291", "−55291", "10000", "1.235e6"]);
  assert.equal(formatNumber(1234, 3), "1234");
});
