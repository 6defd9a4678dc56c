import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { WEB } from "../../scripts/command.mjs";
import { DIGESTS, digestAll, SCENES } from "./replays.mjs";

const bridge = pathToFileURL(join(process.env.SITE || join(WEB, "dist"), "anneal.js")).href;
const { load, AnnealError } = await import(bridge);
const engine = await load();
after(() => engine.close());

const side = [-2, 2];
const formula = (energy, more) => ({ kind: "formula", energy, bounds: [side, side], ...more });
const bowl = { problem: formula("x^2 + y^2"), chains: 50, sweeps: 400, proposal: "cauchy" };
const endless = { ...bowl, sweeps: 1e9 };

test("both back ends give the bits that native Go does", async () => {
  assert.deepEqual(await digestAll({ bridge, scenes: SCENES }), DIGESTS);
});

test("the returned scene is plain JSON, and replays", async () => {
  const first = await engine.run(bowl);
  const stored = JSON.parse(JSON.stringify(first.scene));
  assert.deepEqual(stored, first.scene);
  // The replay has no pilot to pay for.
  const less = (count) => count - first.pilotEvaluations;
  const trace = { ...first.trace, evaluations: first.trace.evaluations.map(less) };
  const expected = { ...first, trace, evaluations: less(first.evaluations), pilotEvaluations: 0 };
  assert.deepEqual(await engine.run(stored), expected);
});

test("undefined energies cross as they are", async () => {
  const at = (energy) => engine.evaluate({ problem: formula(energy) }, new Float64Array([0, -1]));
  assert.deepEqual(await Promise.all([at("1/x"), at("sqrt(y)"), at("y")]), [Infinity, NaN, -1]);
});

test("an error names its field, place and cause", async () => {
  const error = await engine.run({ problem: formula("a = 2\n𝑥 + depth") }).catch((thrown) => thrown);
  assert.ok(error instanceof AnnealError && error instanceof Error);
  assert.equal(error.message, `problem.energy:2:5: ${error.reason}`);
  const { code, args, field, line, column, length } = error;
  assert.deepEqual(
    { code, args, field, line, column, length },
    {
      code: "unknown-name",
      args: { name: "depth", offer: "depth" },
      field: "problem.energy",
      line: 2,
      column: 5,
      length: 5,
    },
  );
});

test("values that are not data are refused by name, and the engine stays usable", async () => {
  const cyclic = { ...bowl };
  cyclic.view = cyclic;
  const refusals = [
    [undefined, "scene"],
    ["x^2", "scene"],
    [{}, "problem"],
    [{ ...bowl, seed: 1n }, "seed"],
    [{ ...bowl, chains: NaN }, "chains"],
    [{ ...bowl, sweeps: Infinity }, "sweeps"],
    [{ ...bowl, start: new Array(2) }, "start[0]"],
    [{ ...bowl, start: new Array(1e9) }, "start"],
    [{ ...bowl, schedule: () => 1 }, "schedule"],
    [{ problem: formula("x", { params: new Map([["a", 1]]) }) }, "problem.params"],
    [cyclic, "view.chains"],
  ];
  for (const [scene, field] of refusals) await assert.rejects(engine.run(scene), { field });
  await assert.rejects(engine.evaluate(bowl, [1]), { field: "state" });
  await assert.rejects(engine.evaluate(bowl), { field: "state" });
  await assert.rejects(engine.landscape(bowl, { axes: [0] }), { field: "grid.window" });
  assert.equal((await engine.run(new Proxy({ ...bowl, seed: undefined }, {}))).steps, 50 * 400);
});

test("a landscape that was not described first is sampled only if it is cheap, and never for a model", async () => {
  const grid = { axes: [0, 1], window: [side, side], size: [4, 5] };
  const hill = { problem: formula("x - y^2", { maximize: true }) };
  const work = 4 * 5 * (await engine.describe(hill)).work;
  const energies = await engine.landscape(hill, grid);
  assert.deepEqual(await engine.cheapLandscape(hill, grid, work), { sign: -1, energies });
  assert.equal(await engine.cheapLandscape(hill, grid, work - 1), undefined);
  const model = { problem: formula("minimize x + y\nsubject to x >= y") };
  assert.equal(await engine.cheapLandscape(model, grid, 1e9), undefined);
});

test("a parameter may have a name that is special to JavaScript", async () => {
  const params = JSON.parse('{"__proto__": {"value": 2}, "constructor": {"value": 3}}');
  const { scene } = await engine.run({ ...bowl, problem: formula("__proto__*constructor + x", { params }) });
  assert.equal(await engine.evaluate(scene, [1, 0]), 7);
});

test("the deepest formulas fit the worker's stack", async () => {
  const depth = (await engine.reference()).limits.nesting;
  const energy = `${"if(1 or 1 and 0 < 1 + 2*-".repeat(depth / 2)}x${"^2, 1, 0)".repeat(depth / 2)}`;
  await assert.rejects(engine.describe({ problem: formula(energy) }), { code: "too-deep" });
  const calls = `${"abs(x < 9 or y < 9 and 0 < 1 + 2*".repeat(depth)}x${")²".repeat(depth)}`;
  assert.equal((await engine.describe({ problem: formula(calls) })).typeset.length, 1);
  assert.equal((await engine.run({ ...bowl, problem: formula(calls) })).backend, "simd");
});

test("progress rises to the end", async () => {
  const seen = [];
  await engine.run(
    { ...bowl, sweeps: 5000 },
    { onProgress: ({ sweep, sweeps }) => seen.push(sweep / sweeps) },
  );
  assert.ok(seen.length > 1);
  assert.deepEqual(seen, [...seen].sort());
  assert.equal(seen.at(-1), 1);
});

test("a run can be cancelled before or while it runs, and blocks no other call", async () => {
  await assert.rejects(engine.run(endless, { signal: AbortSignal.abort() }), { name: "AbortError" });
  const stop = new AbortController();
  const runs = Array.from({ length: 9 }, () => engine.run(endless, { signal: stop.signal }));
  assert.equal(await engine.evaluate(bowl, [1, 2]), 5);
  stop.abort(new Error("enough"));
  await Promise.all(runs.map((run) => assert.rejects(run, /enough/)));
});

test("a progress callback that throws ends its run", async () => {
  const onProgress = () => assert.fail("from the callback");
  await assert.rejects(engine.run(endless, { onProgress }), /from the callback/);
});

test("a live run's calls take effect in order, and reach what a plain run does", async () => {
  const live = await engine.start(bowl);
  const calls = [live.watch([3]), live.advance(150), live.seek(20), live.advance(0), live.advance(Infinity)];
  const [, ...results] = await Promise.all(calls);
  assert.deepEqual(
    results.map((result) => result.sweep),
    [150, 20, 20, 400],
  );
  assert.deepEqual({ ...results[3], trails: [] }, await engine.run(bowl));
  assert.equal(results[1].trails[0].verdicts.length, 20);

  await assert.rejects(live.seek(401), { field: "sweep" });
  await assert.rejects(live.watch([50]), { field: "watch[0]" });
  await assert.rejects(live.steer("hot"), { field: "temperature" });
  assert.equal((await live.steer(2)).schedule.points.at(-1)[1], 2);
  await assert.rejects(live.seek(0), { code: "not-replayable" });
  live.close();
  await assert.rejects(live.advance(1), { code: "closed" });
});

test("closing rejects what is pending and what follows", async () => {
  const own = await load();
  const pending = own.run(endless);
  own.close();
  await assert.rejects(pending, { code: "closed" });
  await assert.rejects(own.evaluate(bowl, [0, 0]), { code: "closed" });
  await assert.rejects(load({ backend: "gpu" }), { code: "load-failed" });
});

test("a script ends by itself, even without closing the engine", () => {
  const script = `const engine = await (await import("${bridge}")).load();
    console.log((await engine.run(${JSON.stringify(bowl)})).steps);`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], { timeout: 60_000 });
  assert.equal(Number(printed), 50 * 400);
});

test("the words of a view are checked in every call that takes a scene", async () => {
  const problem = { kind: "formula", energy: "x", bounds: [[0, 1]] };
  for (const [view, field, code] of [
    [{ speed: "warp" }, "view.speed", "unknown-kind"],
    [{ topic: 3 }, "view.topic", "want-text"],
    [{ automatic: Array(100).fill("") }, "view.automatic", "length-range"],
    [{ automatic: ["problem"] }, "view.automatic[0]", "unknown-kind"],
  ]) {
    for (const call of ["describe", "run", "start", "toLink"]) {
      await assert.rejects(engine[call]({ problem, view }), { field, code });
    }
  }
});

test("an unknown name comes with all the others that are free", async () => {
  const problem = { kind: "formula", energy: "a*x^2 + b*x + c", bounds: [[0, 1]] };
  await assert.rejects(engine.describe({ problem }), { code: "unknown-name", freeNames: ["a", "b", "c"] });
});
