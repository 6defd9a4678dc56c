// Holds the manual's examples and tables to what the built engine does.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "../scripts/command.mjs";
import { loadEngine } from "./page/sources.mjs";
import { codeBlocks, codeSpans, readPage, rowsWith } from "./support/markdown.mjs";
import { BRIDGE } from "./support/site.mjs";
import { thorough } from "./support/thorough.mjs";

const engine = await loadEngine();
after(() => engine.close());

const formulas = readPage("formulas.md");
const exampleScene = JSON.parse(codeBlocks("json", readPage("scene.md"))[0]);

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

test("the bridge's example prints what it says, and its table lists every published call", async () => {
  const page = readPage("api.md");
  const [example] = codeBlocks("js", page);
  const script = example.replace('"anneal"', JSON.stringify(BRIDGE));
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
  assert.equal(printed.trim(), example.match(/console\.log.*\/\/ (.*)/)[1]);
  const calls = rowsWith("Gives", page).flatMap((row) =>
    codeSpans(row.Call).map((call) => call.split("(")[0]),
  );
  const internal = ["editCities", "listsOf", "preload", "previewFile", "translation"];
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
  for (const name of ["exact.md", "files.md", "fitting.md", "spins.md"]) {
    for (const example of codeBlocks("js", readPage(name))) {
      const said = Array.from(example.matchAll(/console\.log.*\/\/ (.*)/g), ([, line]) => line);
      assert.notEqual(said.length, 0, name);
      assert.deepEqual(await runExample(example), said, name);
    }
  }
});

test("the example of a race and a tuning runs", thorough, async () => {
  const [example] = codeBlocks("js", readPage("races.md"));
  const names = { scene: exampleScene, signal: undefined, onProgress: undefined };
  const printed = await runExample(`${example}console.log(standings.length, comparisons.length);`, names);
  assert.deepEqual(printed, ["3 3"]);
});

test("the examples of a tour, a method and regions run", async () => {
  const [tour] = codeBlocks("json", readPage("tours.md")).map((block) => JSON.parse(block));
  assert.equal((await engine.run(tour)).best.energy, 14);

  const [method, regions] = codeBlocks("json", readPage("methods.md")).map((block) => JSON.parse(block));
  const live = await engine.start({ ...exampleScene, ...method });
  await live.countFlow(regions);
  const { tempering, flow } = await live.advance(50, 60_000);
  assert.equal(tempering.temperature.length, method.rungs);
  assert.ok(flow.forward > 0 && flow.backward > 0);
  await live.close();
});

test("each example file is read as the kind beside it, or refused with the code", async () => {
  for (const row of rowsWith("File", readPage("files.md"))) {
    const text = codeSpans(row.File)[0].replaceAll("⏎", "\n");
    const got = await engine.importFile("", text).then(
      ({ problem }) => problem.kind,
      ({ code }) => code,
    );
    assert.equal(got, codeSpans(row.Kind ?? row.Code)[0], text);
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
