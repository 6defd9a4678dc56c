// Runs every discrete preset on the real engine, and holds it to its sentence.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { importPage, loadEngine } from "../page/sources.mjs";
import { share, within } from "../support/population.mjs";

const { CATALOGUE, withParamValues, clusteredCities, randomGraph, randomQubo, scatteredCities } =
  await importPage(
    "problems/catalogue",
    "problems/spins/generators",
    "problems/tour/generators",
    "model/edits",
  );
const engine = await loadEngine();
after(() => engine.close());

const dot = (one, other) => one.reduce((sum, value, at) => sum + value * other[at], 0);
const listIn = ({ problem }, name) =>
  problem.energy
    .match(new RegExp(`${name} = \\[(.*)\\]`))[1]
    .split(",")
    .map(Number);

const CLAIMS = {
  decay({ result }) {
    // A state is a, c, k and w, and the sign of w makes no difference.
    within(3.05, result.fit.values.w, 3.15);
    within(
      0.9,
      share(result, (...state) => Math.abs(Math.abs(state[3]) - 3.1) < 0.1),
      1,
    );
  },
  peaks({ result: { fit } }) {
    const [lower, upper] = [fit.values.p, fit.values.q].sort((one, other) => one - other);
    within(478, lower, 482);
    within(538, upper, 542);
  },
  growth({ result: { fit } }) {
    within(640, fit.values.K, 680);
    within(0.5, fit.values.r, 0.6);
  },
  async enzyme({ scene, result: { fit } }) {
    within(11.5, fit.values.V, 12.5);
    const [, ...rows] = scene.problem.data.trim().split("\n");
    const chiSquared = ({ V, K }) =>
      rows
        .map((row) => row.split(",").map(Number))
        .reduce((sum, [s, rate, sd]) => sum + ((rate - (V * s) / (K + s)) / sd) ** 2, 0);
    const unweighted = await engine.run({ problem: { ...scene.problem, sigma: undefined } });
    within(0.999, chiSquared(fit.values) / fit.rss, 1.001);
    assert.ok(chiSquared(unweighted.fit.values) > chiSquared(fit.values));
  },
  async knapsack({ scene }) {
    const [weights, values] = [listIn(scene, "w"), listIn(scene, "v")];
    const packings = Array.from({ length: 256 }, (_, index) =>
      weights.map((_weight, bit) => (index >> bit) & 1),
    );
    for (const C of [0, 9, 20, 31, 44]) {
      const richest = Math.max(
        ...packings.filter((bits) => dot(bits, weights) <= C).map((bits) => dot(bits, values)),
      );
      const result = await engine.run(withParamValues(scene, { C }));
      within(
        0.85,
        share(result, (...bits) => dot(bits, weights) <= C && dot(bits, values) === richest),
        1,
      );
    }
  },
  partition({ result: { energies, states } }) {
    const even = [...energies.keys()].filter((chain) => energies[chain] === 0);
    assert.ok(new Set(even.map((chain) => states.subarray(16 * chain, 16 * chain + 16).join(""))).size > 5);
    within(0.1, even.length / energies.length, 0.6);
  },
  async ising({ scene, result: { trace } }) {
    const { criticalTemperature } = await engine.describe(scene);
    within(2.265, criticalTemperature, 2.275);
    const magnetisationAt = (wanted) =>
      trace.magnetisation[trace.temperature.findIndex((each) => each <= wanted)];
    within(0, magnetisationAt(3), 0.1);
    within(0.7, trace.magnetisation.at(-1), 1);
  },
  async maxcut({ scene, result }) {
    assert.equal((await engine.describe(scene)).entries.length, 3 * 120);
    const { energies } = await engine.run({ ...scene, chains: 1000, sweeps: 0 });
    within(59, -energies.reduce((sum, energy) => sum + energy) / 1000, 61);
    within(0.72, -result.best.energy / 120, 0.78);
  },
  qubo({ result: { energies, best } }) {
    assert.ok(best.energy < 0);
    within(0.8, energies.filter((energy) => energy <= 0.98 * best.energy).length / energies.length, 1);
  },
  async tour({ scene, result }) {
    const { energies, best } = await engine.run({ ...scene, sweeps: 0 });
    assert.equal(best.state.length, 80);
    within(5.3, energies.reduce((sum, energy) => sum + energy) / energies.length / result.best.energy, 6.5);
  },
  async capitals({ scene, result: { best } }) {
    assert.equal((await engine.describe(scene)).lengthUnit, "km");
    assert.equal(best.state.length, 20);
    within(11_900, best.energy, 12_000);
  },
  drilling({ result: { best } }) {
    assert.deepEqual([best.state[0], best.legs.length], [0, 146]);
  },
  deliveries({ result: { best } }) {
    assert.equal(best.state.length, 300);
    // A village is 200 across.
    within(1, best.legs.filter((leg) => leg > 100).length, 20);
  },
};

for (const { id, scene } of CATALOGUE.filter((preset) => preset.scene.problem.kind !== "formula")) {
  test(`${id} does what its sentence says, and fits in a link`, async () => {
    const result = await engine.run(scene);
    assert.equal(await engine.evaluate(scene, result.best.state), result.best.energy);
    await CLAIMS[id]({ scene, result });
    assert.equal((await engine.fromLink(await engine.toLink(scene))).problem.data, scene.problem.data);
  });
}

test("each generator writes a file of its kind and size", async () => {
  const generators = [
    [scatteredCities, "tsp"],
    [clusteredCities, "tsp"],
    [randomGraph, "maxcut"],
    [randomQubo, "qubo"],
  ];
  for (const [generate, kind] of generators) {
    for (const count of [3, 500]) {
      const scene = await engine.importFile("", generate(count, 7));
      assert.deepEqual([scene.problem.kind, (await engine.describe(scene)).size], [kind, count]);
    }
  }
});
