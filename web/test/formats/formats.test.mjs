// Each folder holds what one format version wrote. NAME.link must open as the scene in NAME.json, and every
// NAME.json must open as a scene file. Add to these folders; never change or remove what a release has made.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { importPage, loadEngine } from "../page/sources.mjs";

const engine = await loadEngine();
after(() => engine.close());

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const paths = readdirSync(new URL(".", import.meta.url), { recursive: true });
const schema = JSON.parse(read("../../src/bridge/scene.schema.json"));
const fitsSchema = new Ajv({ strict: true }).compile(schema);

for (const path of paths.filter((name) => name.endsWith(".link"))) {
  test(`${path} opens whole`, async () => {
    const expected = JSON.parse(read(path.replace(/link$/, "json")));
    assert.deepEqual(await engine.fromLink(`https://example.com/#${read(path)}`), expected);
  });
}

for (const path of paths.filter((name) => name.endsWith(".json"))) {
  test(`${path} opens whole, runs and fits the schema`, async () => {
    const scene = await engine.importFile(path, read(path));
    assert.deepEqual(scene, JSON.parse(read(path)));
    const { scene: filled } = await engine.run(scene);
    for (const each of [scene, filled]) assert.ok(fitsSchema(each), JSON.stringify(fitsSchema.errors));
  });
}

test("the schema has exactly the engine's fields and kinds", async () => {
  const problem = { kind: "formula", energy: "x", bounds: [[0, 1]] };
  const listed = (changes) =>
    engine
      .describe({ problem, ...changes })
      .catch(({ args }) => (args.fields ?? args.kinds).split(", ").sort());
  const { $schema: _schema, ...top } = schema.properties;
  const { schedule, proposal, view } = schema.$defs;
  const problems = top.problem.oneOf.map(({ $ref }) => schema.$defs[$ref.split("/").at(-1)].properties);
  const distinct = (lists) => [...new Set(lists.flat())];
  for (const [changes, expected] of [
    [{ odd: 1 }, Object.keys(top)],
    [{ method: "odd" }, top.method.enum],
    [{ problem: { ...problem, odd: 1 } }, distinct(problems.map(Object.keys))],
    [{ problem: { kind: "odd" } }, [...problems.map(({ kind }) => kind.const), "function"]],
    [{ schedule: { odd: 1 } }, Object.keys(schedule.properties)],
    [{ schedule: "odd" }, schedule.properties.kind.enum],
    [{ proposal: { odd: 1 } }, Object.keys(proposal.properties)],
    [{ view: { odd: 1 } }, Object.keys(view.properties)],
    [{ view: { speed: "odd" } }, view.properties.speed.enum],
    [{ view: { panel: "odd" } }, view.properties.panel.enum],
    [{ view: { topic: "odd" } }, view.properties.topic.enum],
  ]) {
    assert.deepEqual(await listed(changes), expected.toSorted());
  }
  const oneOfEachFamily = [
    problem,
    { kind: "formula", energy: "unknown p in permutation(3)" },
    { kind: "ising", size: 4 },
    { kind: "tsp", data: "0,0" },
    { kind: "fit", data: "1,2\n2,4\n3,7", model: "y = a*x" },
  ];
  const moves = await Promise.all(oneOfEachFamily.map((each) => listed({ problem: each, proposal: "odd" })));
  assert.deepEqual(distinct(moves).sort(), proposal.properties.kind.enum.toSorted());
  assert.ok(!fitsSchema({ problem, chians: 1 }));
});

test("every preset fits the schema", async () => {
  for (const { id, scene } of (await importPage("problems/catalogue")).CATALOGUE) {
    assert.ok(fitsSchema(JSON.parse(JSON.stringify(scene))), id);
  }
});
