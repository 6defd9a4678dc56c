// Holds the manual's examples and tables to what the built engine does.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "../scripts/command.mjs";
import { loadEngine } from "./page/sources.mjs";
import { examplesOn } from "./support/examples.mjs";
import { codeBlocks, codeSpans, readPage, rowsWith } from "./support/markdown.mjs";
import { BRIDGE } from "./support/site.mjs";
import { thorough } from "./support/thorough.mjs";

const engine = await loadEngine();
after(() => engine.close());

const formulas = readPage("formulas.md");
const exampleScene = JSON.parse(codeBlocks("json", readPage("scene.md"))[0]);
const { assertValue, assertFormula, assertFile } = examplesOn(engine);

test("each example formula has the value beside it", async () => {
  for (const row of rowsWith("Example", formulas)) await assertValue(codeSpans(row.Example)[0], row.Value);
  for (const block of codeBlocks("formula", formulas)) {
    await assertValue(block, block.match(/# Value: (.*)/)?.[1] ?? "");
  }
});

test("each refused formula has the code beside it, and what replaces it is accepted", async () => {
  for (const row of rowsWith("Refused", formulas)) {
    for (const energy of codeSpans(row.Refused)) await assertFormula(energy, codeSpans(row.Code)[0]);
    for (const energy of codeSpans(row["Write instead"])) await assertFormula(energy);
  }
});

test("the table of functions is the engine's", async () => {
  const { functions } = await engine.reference();
  const rows = rowsWith("Functions", formulas);
  const writtenIn = (column) => rows.flatMap((row) => codeSpans(row[column])).sort();
  const written = writtenIn("Functions");
  // The table gives the arguments only where their order could be mistaken.
  const expected = functions.map(({ name, usage }) => (written.includes(name) ? name : usage));
  assert.deepEqual(written, expected.sort());
  assert.deepEqual(writtenIn("Also called"), functions.flatMap(({ aliases }) => aliases).sort());
});

test("the tables of limits give the engine's values", async () => {
  const keyed = rowsWith("Key", readPage("limits.md")).filter((row) => row.Key);
  const written = keyed.map((row) => [codeSpans(row.Key)[0], Number(row.Limit.replaceAll(",", ""))]);
  assert.deepEqual(Object.fromEntries(written), (await engine.reference()).limits);
});

test("a run that needs too much memory is told how many chains fit", async () => {
  for (const [dimension, rounded] of [
    [10, 550_000],
    [100, 75_000],
  ]) {
    const problem = { kind: "formula", energy: "x1", bounds: Array(dimension).fill([0, 1]) };
    const { args } = await engine.describe({ problem, chains: 1e6 }).catch((error) => error);
    assert.ok(args.chains >= rounded && args.chains < 1.25 * rounded, `${args.chains} in ${dimension}`);
  }
});

test("the example scene runs, and its fields are all described", async () => {
  const page = readPage("scene.md");
  const { scene, best } = await engine.run(exampleScene);
  assert.ok(best.energy < 0.01);
  const described = rowsWith("Field", page).flatMap((row) => codeSpans(row.Field));
  const fieldsOf = (changes) =>
    engine.describe({ ...scene, ...changes }).catch(({ args }) => args.fields.split(", "));
  for (const field of [...(await fieldsOf({ odd: 1 })), ...(await fieldsOf({ view: { odd: 1 } }))]) {
    assert.ok(described.includes(field), field);
  }
});

test("the example of a second run is accepted", async () => {
  const { view } = JSON.parse(codeBlocks("json", readPage("scene.md"))[1]);
  const live = await engine.start({ ...exampleScene, view });
  assert.deepEqual(live.scene.view.versus, view.versus);
  live.close();
});

test("the bridge's example prints what it says, and its table lists every published call", async () => {
  const page = readPage("api.md");
  const [example] = codeBlocks("js", page);
  const script = example.replace('"anneal"', JSON.stringify(BRIDGE));
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
  assert.equal(printed.trim(), example.match(/console\.log.*\/\/ (.*)/)[1]);
  const calls = rowsWith("Gives", page).flatMap((row) =>
    codeSpans(row.Call).map((call) => call.split("(")[0]),
  );
  const internal = ["cheapLandscape", "editCities", "listsOf", "preload", "previewFile", "translation"];
  const published = Object.keys(engine).filter((name) => !internal.includes(name));
  assert.deepEqual(calls.sort(), published.sort());
});

/** Runs an example that has `engine` and these names in scope, and returns the lines that it prints. */
async function runExample(example, names = {}) {
  const printed = [];
  const scope = { engine, console: { log: (...values) => printed.push(values.join(" ")) }, ...names };
  const source = `export default async ({ ${Object.keys(scope)} }) => {\n${example}}`;
  await (await import(`data:text/javascript,${encodeURIComponent(source)}`)).default(scope);
  return printed;
}

test("the other pages' scripts print what they say", async () => {
  for (const name of ["api.md", "exact.md", "files.md", "fitting.md", "limits.md", "spins.md", "tuning.md"]) {
    // An example that loads an engine of its own is run above, as a program.
    for (const example of codeBlocks("js", readPage(name)).filter((block) => !block.startsWith("import"))) {
      const said = Array.from(example.matchAll(/console\.log.*\/\/ (.*)/g), ([, line]) => line);
      assert.notEqual(said.length, 0, name);
      assert.deepEqual(await runExample(example), said, name);
    }
  }
});

test("the example of a race and a tuning runs", thorough, async () => {
  const [example] = codeBlocks("js", readPage("races.md"));
  const names = { scene: exampleScene };
  const printed = await runExample(`${example}console.log(standings.length, comparisons.length);`, names);
  assert.deepEqual(printed, ["3 3"]);
});

test("the examples of tours and of a method run", async () => {
  const [tour, path] = codeBlocks("json", readPage("tours.md")).map((block) => JSON.parse(block));
  assert.equal((await engine.run(tour)).best.energy, 14);
  assert.deepEqual([...(await engine.run(path)).best.state], [1, 0, 3, 2]);

  const method = JSON.parse(codeBlocks("json", readPage("methods.md"))[0]);
  const live = await engine.start({ ...exampleScene, ...method });
  const half = (across) => ({ axes: [0, 1], window: [across, [0, 2]] });
  await live.countFlow([half([-2, 0]), half([0, 2])]);
  const { tempering, flow } = await live.advance(50, 60_000);
  assert.equal(tempering.temperature.length, method.rungs);
  assert.ok(flow.forward > 0 && flow.backward > 0);
  await live.close();
});

test("each example file is read as the kind beside it", async () => {
  for (const row of rowsWith("File", readPage("files.md"))) {
    await assertFile(codeSpans(row.File)[0].replaceAll("⏎", "\n"), codeSpans(row.Kind)[0]);
  }
});

test("each extension decides its kind", async () => {
  const doubtful = { maxcut: "1 3 2\n2 3 1\n3 5 4\n4 3 9", tsp: "1 3\n2 3\n3 5\n4 3" };
  for (const row of rowsWith("Extensions that name it", readPage("files.md"))) {
    const [kind] = codeSpans(row.Kind);
    const text = doubtful[kind] ?? doubtful.maxcut;
    await assert.rejects(engine.importFile("my.csv", text), { code: "which-reading" });
    for (const extension of row["Extensions that name it"].split(", ")) {
      assert.equal((await engine.importFile(`my${extension}`, text)).problem.kind, kind, extension);
    }
  }
});

test("the Go example is one that Go's tests run", () => {
  const squeezed = (text) => text.replace(/\s+/g, " ");
  const examples = squeezed(readFileSync(join(ROOT, "engine/example_test.go"), "utf8"));
  for (const block of codeBlocks("go", readPage("api.md")))
    assert.ok(examples.includes(squeezed(block)), block);
});
