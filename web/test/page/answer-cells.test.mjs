// An answer's text for spreadsheets, and the placing of a pasted table in a formula.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { importPage, loadEngine } from "./sources.mjs";

const { answerCells, answerCsv, javaScriptSnippet, resultJson, statesCsv, traceCsv, withDefinitions } =
  await importPage(
    "problems/common/answer/cells",
    "problems/formula/definitions",
    "problems/formula/exports",
    "features/share/exports/programs",
    "features/share/exports/formats",
  );
const engine = await loadEngine();
after(() => engine.close());

async function solved(energy) {
  const scene = { problem: { kind: "formula", energy }, chains: 8, sweeps: 200 };
  return [await engine.run(scene), await engine.describe(scene)];
}

const GRID = `unknown a in 1..5
unknown g[0..1, 1..2] in 0..9
total = sum(i=0..1, j=1..2, g[i, j])
maximize a + total
subject to -a >= -3
subject to g[i, j] <= 2*i + j for i=0..1, j=1..2`;

test("the CSV has every number by name, in the user's sign, and runs nothing", async () => {
  assert.deepEqual(answerCsv(...(await solved(GRID))).split("\r\n"), [
    "type,name,value",
    "summary,feasible,true",
    "summary,objective,13",
    "unknown,a,3",
    'unknown,"g[0,1]",1',
    'unknown,"g[0,2]",2',
    'unknown,"g[1,1]",3',
    'unknown,"g[1,2]",4',
    "defined,total,10",
    `holds,"'-a >= -3",0`,
    'holds,"g[i, j] <= 2*i + j for i=0..1, j=1..2",0',
    "",
  ]);
});

test("a matrix is copied as a grid, and exported as lists of lists", async () => {
  const run = await solved(GRID);
  assert.match(answerCells(...run), /\na\t3\ng\[0\]\t1\t2\ng\[1\]\t3\t4\ntotal\t10\n/);
  const { best } = JSON.parse(await resultJson(...run));
  assert.deepEqual([best.value, best.feasible, best.defined], [13, true, { total: 10 }]);
  assert.deepEqual(best.at, {
    a: 3,
    g: [
      [1, 2],
      [3, 4],
    ],
  });
  assert.match(statesCsv(...run), /^chain,a,"g\[0,1\]",.*,value,violation\r\n/);
});

test("every export says when nothing is feasible", async () => {
  const [result, description] = await solved("unknown a in 1..5\nminimize a\nsubject to a >= 7");
  assert.match(
    answerCsv(result, description),
    /^type,name,value\r\nsummary,feasible,false\r\n.*broken,a >= 7,-2/s,
  );
  assert.equal(JSON.parse(await resultJson(result, description)).best.feasible, false);
  assert.match(await javaScriptSnippet(result.scene, description), /if \(!best\.feasible\)/);
  const [heading, ...rows] = traceCsv(result)
    .trim()
    .split("\r\n")
    .map((row) => row.split(","));
  assert.ok(rows.every((row) => row[heading.indexOf("best")] === ""));
});

test("a pasted table takes the name that awaits it, or else lines of its own", async () => {
  const { readings } = await engine.listsOf("item\tw\nTent\t3\nPot\t1");
  const placed = (around) => {
    const [before, after] = around.split("|");
    return withDefinitions({ before, after }, readings[0].definitions).energy;
  };
  const items = 'item = ["Tent", "Pot"]\n';
  assert.equal(placed("a = 1\n|\nx"), `a = 1\n${items}w = [3, 1]\nx`);
  assert.equal(placed("w = 1\nx + |y"), `w = 1\n${items}w_2 = [3, 1]\nx + y`);
  assert.equal(placed("a = 1\nmass = |\nx"), `a = 1\n${items}mass = [3, 1]\nx`);
  assert.equal(placed("mass = [|]"), `${items}mass = [3, 1]`);
});

test("a pasted 30 × 30 matrix travels in a link", async () => {
  const rows = Array.from({ length: 30 }, (_, i) =>
    Array.from({ length: 30 }, (_, j) => (7919 * i * j + 31 * i + j) % 997),
  );
  const { readings } = await engine.listsOf(rows.map((row) => row.join("\t")).join("\n"));
  const energy = `d = ${readings[0].definitions[0].literal}\nunknown p in permutation(30)\nminimize sum(i=1..30, d[i, p[i]])`;
  const scene = await engine.fromLink(
    await engine.toLink({ problem: { kind: "formula", energy }, sweeps: 1 }),
  );
  assert.equal(scene.problem.energy, energy);
  const identity = rows.map((_, i) => i + 1);
  assert.equal(
    await engine.evaluate(scene, identity),
    rows.reduce((sum, row, i) => sum + row[i], 0),
  );
});

test("a scene file holds a model that is too long to be read on opening", async () => {
  const energy = `# ${"a note ".repeat(8000)}\nunknown p in permutation(3)\nminimize p[1]`;
  const scene = { version: 1, problem: { kind: "formula", energy }, proposal: "swap", start: [3, 2, 1] };
  assert.deepEqual(await engine.importFile("long.json", JSON.stringify(scene)), scene);
  await assert.rejects(engine.importFile("long.json", JSON.stringify({ ...scene, start: "first" })), {
    field: "start",
  });
});
