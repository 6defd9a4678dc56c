import assert from "node:assert/strict";
import { after, test } from "node:test";
import { loadEngine } from "../page/sources.mjs";

const engine = await loadEngine();
after(() => engine.close());

const side = [-5, 5];
const problem = { kind: "formula", energy: "x^2 + y^2 - 10cos(2pi*x) - 10cos(2pi*y)", bounds: [side, side] };
const quench = {
  chains: 4,
  schedule: { kind: "constant", temperature: 0 },
  proposal: { kind: "gaussian", scale: 0.01 },
};
const race = { entrants: [quench, {}, { method: "population" }], evaluations: 30_000, runs: 8 };

test("a race has one outcome on any number of workers, and reports every run", async () => {
  const progress = [];
  const result = await engine.race({ problem }, race, { onProgress: (now) => progress.push(now) });
  assert.deepEqual(await engine.race({ problem }, race, { workers: 1 }), result);
  assert.deepEqual(
    progress,
    Array.from({ length: 25 }, (_, done) => ({ done, runs: 24 })),
  );
  assert.ok(Math.abs(result.target + 20) < 1e-6);
  const { ahead, behind, verdict } = result.comparisons[0];
  assert.deepEqual([ahead, behind, verdict], [1, 0, "lower"]);

  const { seed, sweeps, best, evaluations } = result.standings[0].runs[5];
  const alone = await engine.run({ problem, ...quench, seed, sweeps });
  assert.deepEqual([alone.best.energy, alone.evaluations], [best, evaluations]);
});

test("tuning's winner can be put into the scene, and replays its confirmation", async () => {
  const scene = { problem, ...quench };
  const { settings, verdict, confirmation } = await engine.tune(scene, { evaluations: 10_000, runs: 8 });
  assert.equal(verdict, "lower");
  const { seed, best, evaluations } = confirmation.standings[1].runs[0];
  const adopted = await engine.run({ ...scene, ...settings, seed });
  assert.deepEqual([adopted.best.energy, adopted.evaluations], [best, evaluations]);
});

test("cancelling stops the workers, whenever it comes", async () => {
  const endless = { ...race, evaluations: 1e9 };
  for (const wait of [0, 200]) {
    const controller = new AbortController();
    const onProgress = () => setTimeout(() => controller.abort("enough"), wait);
    const racing = engine.race({ problem }, endless, { signal: controller.signal, onProgress });
    await assert.rejects(racing, (reason) => reason === "enough");
  }
  await assert.rejects(engine.tune({ problem }, {}, { signal: AbortSignal.timeout(1) }), {
    name: "TimeoutError",
  });
  await new Promise((settle) => setTimeout(settle, 1000));
  const before = process.cpuUsage();
  await new Promise((settle) => setTimeout(settle, 500));
  assert.ok(process.cpuUsage(before).user < 100_000, "the workers are still busy");
});

test("a bad race is refused by its field", async () => {
  for (const [change, field, code] of [
    [{ entrants: undefined }, "race.entrants", "length-range"],
    [{ laps: 3 }, "race.laps", "unknown-field"],
    [{ minimum: Number.NaN }, "race.minimum", "want-number"],
    [{ entrants: [{}, { sweeps: 5 }] }, "race.entrants[1].sweeps", "unknown-field"],
    [{ entrants: [{}, { chains: 0 }] }, "race.entrants[1].chains", "out-of-range"],
    [{ evaluations: 2000 }, "race.evaluations", "budget-too-small"],
  ]) {
    const error = await engine.race({ problem }, { ...race, ...change }).catch((thrown) => thrown);
    assert.deepEqual([error.field, error.code, error.message], [field, code, `${field}: ${error.reason}`]);
  }
  await assert.rejects(engine.race({ problem }), { field: "race.entrants" });
  await assert.rejects(engine.race({ problem: { ...problem, energy: "x +" } }, race), {
    field: "problem.energy",
  });
});

test("a link holds a race", async () => {
  const linked = { ...race, minimum: -20, tolerance: 0 };
  const { view } = await engine.fromLink(await engine.toLink({ problem, view: { race: linked } }));
  assert.deepEqual(view.race, linked);
});
