import assert from "node:assert/strict";
import { after, test } from "node:test";
import { loadEngine } from "../page/sources.mjs";

const engine = await loadEngine();
after(() => engine.close());

const scene = { title: "能量", problem: { kind: "formula", energy: "x^2", bounds: [[-1, 1]] }, chains: 8 };
const clean = JSON.stringify(scene, null, 2);
const read = (text) => engine.importFile("scene.json", text);
const lineOf = (part) => clean.split("\n").findIndex((line) => line.includes(part)) + 1;

test("a file as editors save it gives the same scene", async () => {
  for (const text of [
    clean,
    JSON.stringify(scene),
    `\uFEFF${clean.replaceAll("\n", "\r\n")}\r\n\r\n`,
    `// mine\n${clean.replace('"chains": 8', '"chains": 8, /* few */')}`,
    clean.replace("{", '{ "$schema": "./scene.schema.json",'),
  ]) {
    assert.deepEqual(await read(text), scene);
  }
});

test("a fault names its cause and its line", async () => {
  const line = lineOf("chains");
  for (const [text, fault] of [
    [clean.replace('"chains"', "chains"), { code: "file-syntax", field: "file", line, column: 3 }],
    [clean.replace('"chains": 8', '"chains": 8, "chains": 9'), { code: "file-repeated-key", line }],
    [clean.replace('"chains": 8', '"chains": "8"'), { code: "want-whole", field: "chains", line }],
    [clean.replace("chains", "chians"), { code: "unknown-field", field: "chians", line }],
    [clean.replace("chains", "__proto__"), { code: "unknown-field", line }],
    [clean.replace("-1", "2"), { code: "not-rising", line: lineOf("bounds") + 1 }],
    [clean.replace("x^2", "x^"), { field: "problem.energy", line: 1, column: 3 }],
    [clean.slice(0, -10), { code: "file-syntax" }],
    [clean + clean, { code: "file-syntax" }],
    ["", { code: "file-syntax" }],
    ["[1, 2]", { code: "file-syntax" }],
    ["[".repeat(1_000_000), { code: "file-too-deep" }],
    [" ".repeat(16_000_001), { code: "file-too-large" }],
  ]) {
    await assert.rejects(read(text), fault, text.slice(0, 200));
  }
});
