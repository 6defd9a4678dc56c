// Holds the manual's examples and tables to what the built engine does.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { WEB } from "../scripts/command.mjs";
import { codeBlocks, codeSpans, readPage, rowsWith } from "./support/markdown.mjs";

const bridge = pathToFileURL(join(process.env.SITE || join(WEB, "dist"), "anneal.js"));
const { load } = await import(bridge);
const engine = await load();
after(() => engine.close());

const formulas = readPage("formulas.md");

/** The value where the page says that its examples are evaluated, or else the error's code. */
function outcome(energy) {
  const side = [-10, 10];
  const problem = { kind: "formula", energy, bounds: [side, side], params: { A: 5, k: 4 } };
  return engine.evaluate({ problem }, [3, 2]).catch((error) => error.code);
}

async function assertValue(energy, written) {
  assert.match(written, /^(-?[\d.]+|-?Infinity|NaN)$/, `${energy} has no value on the page`);
  const got = await outcome(energy);
  assert.ok(
    String(got) === written || Math.abs(got - written) < 1e-14,
    `${energy} gives ${got}, not ${written}`,
  );
}

test("each example formula has the value beside it", async () => {
  for (const row of rowsWith("Example", formulas)) await assertValue(codeSpans(row.Example)[0], row.Value);
  for (const block of codeBlocks("formula", formulas)) {
    await assertValue(block, block.match(/# Value: (.*)/)?.[1] ?? "");
  }
});

test("each refused formula has the code beside it, and what replaces it is accepted", async () => {
  for (const row of rowsWith("Refused", formulas)) {
    for (const energy of codeSpans(row.Refused)) {
      assert.equal(`${energy}: ${await outcome(energy)}`, `${energy}: ${codeSpans(row.Code)}`);
    }
    for (const energy of codeSpans(row["Write instead"])) {
      assert.equal(typeof (await outcome(energy)), "number", `${energy} is refused`);
    }
  }
});

test("the table of functions is the engine's", async () => {
  const { functions } = await engine.reference();
  assert.deepEqual(
    rowsWith("Function", formulas).map((row) => [
      ...codeSpans(row.Function),
      ...codeSpans(row["Also called"]),
    ]),
    functions.map(({ usage, aliases }) => [usage, ...aliases]),
  );
});

test("the tables of limits give the engine's values", async () => {
  const keyed = rowsWith("Key", readPage("limits.md")).filter((row) => row.Key);
  const written = keyed.map((row) => [codeSpans(row.Key)[0], Number(row.Limit.replaceAll(",", ""))]);
  assert.deepEqual(Object.fromEntries(written), (await engine.reference()).limits);
});

test("the example scene runs, and its fields are all described", async () => {
  const page = readPage("scene.md");
  const { scene, best } = await engine.run(JSON.parse(codeBlocks("json", page)[0]));
  assert.ok(best.energy < 0.01);
  const described = rowsWith("Field", page).flatMap((row) => codeSpans(row.Field));
  const fieldsOf = (changes) =>
    engine.describe({ ...scene, ...changes }).catch(({ args }) => args.fields.split(", "));
  for (const field of [...(await fieldsOf({ odd: 1 })), ...(await fieldsOf({ view: { odd: 1 } }))]) {
    assert.ok(described.includes(field), field);
  }
});

test("the bridge's example prints what it says, and its table lists every call", async () => {
  const page = readPage("api.md");
  const [example] = codeBlocks("js", page);
  const script = example.replace('"anneal"', JSON.stringify(bridge));
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
  assert.equal(printed.trim(), example.match(/console\.log.*\/\/ (.*)/)[1]);
  const calls = rowsWith("Gives", page).flatMap((row) =>
    codeSpans(row.Call).map((call) => call.split("(")[0]),
  );
  assert.deepEqual(calls.sort(), Object.keys(engine).sort());
});
