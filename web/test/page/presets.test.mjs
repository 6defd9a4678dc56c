// Runs every preset with a landscape on the real engine, and holds it to its sentence.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { share, within } from "../support/population.mjs";
import { importPage, loadEngine } from "./sources.mjs";

const { FORMULA_PRESETS: PRESETS, withParamValues } = await importPage(
  "problems/formula/presets",
  "model/edits",
);
const engine = await loadEngine();
after(() => engine.close());

const near =
  (...centre) =>
  (...state) =>
    Math.hypot(...state.map((value, index) => value - centre[index])) < 0.5;
const onTheRight = (x) => x > 0;

const most = (result, isThere) => within(0.55, share(result, isThere), 1);
const nearlyAll = (result, isThere) => within(0.95, share(result, isThere), 1);

async function lookAt(scene, sweep) {
  const live = await engine.start(scene);
  return live.seek(sweep).finally(() => live.close());
}

/** Each preset's least energy, and its claims. `rerun` runs it with other parameter values. */
const CLAIMS = {
  async doubleWell({ result, rerun }) {
    assert.deepEqual(result.scene.start, [-1]);
    within(0.4, share(result, onTheRight), 0.6);
    within(0, share(await rerun({ a: 2.5 }), onTheRight), 0.02);
  },
  async tiltedWells({ result, rerun }) {
    nearlyAll(result, near(-1));
    nearlyAll(await rerun({ a: -0.3 }), near(1));
  },
  narrowAndWide({ result }) {
    assert.ok(near(2.5)(...result.best.state));
    most(result, near(-1.5));
    within(0.02, share(result, near(2.5)), 0.45);
  },
  async staircase({ scene, result }) {
    const heights = await engine.landscape(scene, { axes: [0], window: scene.problem.bounds, size: [999] });
    assert.deepEqual([...new Set(heights)].sort(), [0, 1, 2, 3, 4, 5]);
    nearlyAll(result, near(0));
  },
  async quench({ result, rerun }) {
    assert.equal(result.sweep, 200);
    most(result, (x) => Math.abs(x) > 0.8);
    most(await rerun({ a: 0.1 }), near(0));
  },
  async descent({ scene, result }) {
    nearlyAll(result, near(0));
    const descending = { ...scene, ...scene.view.versus };
    const [first, last] = [await engine.run({ ...descending, sweeps: 0 }), await engine.run(descending)];
    const slope = (x) => x / 3 + 3 * Math.sin(3 * x);
    const places = Array.from({ length: 1400 }, (_, index) => index / 100 - 7);
    const ridges = places.filter((x) => slope(x) > 0 && slope(x + 0.01) <= 0);
    const wellOf = (x) => ridges.filter((ridge) => ridge < x).length;
    const stayed = last.states.filter((x, chain) => wellOf(x) === wellOf(first.states[chain]));
    within(0.75, stayed.length / last.states.length, 1);
    within(0, share(last, near(0)), 0.25);
  },
  himmelblau({ result }) {
    for (const minimum of [near(3, 2), near(-2.805, 3.131), near(-3.779, -3.283), near(3.584, -1.848)]) {
      within(0.1, share(result, minimum), 0.45);
    }
  },
  async rastrigin({ scene, result }) {
    most(result, near(0, 0));
    const halfway = await lookAt(scene, scene.sweeps / 2);
    nearlyAll(halfway, (x, y) => Math.hypot(x, y) < 3.3);
    within(0, share(halfway, near(0, 0)), share(result, near(0, 0)) - 0.1);
  },
  ackley: ({ result }) => nearlyAll(result, near(0, 0)),
  async rosenbrock({ scene, result, rerun }) {
    const early = await lookAt(scene, 0.4 * scene.sweeps);
    nearlyAll(early, (x, y) => Math.abs(y - x * x) < 0.4);
    within(0, share(early, near(1, 1)), 0.4);
    nearlyAll(result, near(1, 1));
    most(await rerun({ a: -1.2 }), near(-1.2, 1.44));
  },
  eggholder({ result }) {
    within(511.5, result.best.state[0], 512);
    within(
      0.05,
      share(result, (x, y) => Math.hypot(x - 512, y - 404) > 300),
      0.95,
    );
  },
  async beale({ scene, result }) {
    for (const x of [-4.5, 4.5]) {
      for (const y of [-4.5, 4.5]) within(1e5, await engine.evaluate(scene, [x, y]), 2e5);
    }
    const otherValley = result.energies.filter((_, chain) => result.states[2 * chain] < -1);
    within(0.5, Math.min(...otherValley), 1);
  },
  camel({ result }) {
    within(0.4, share(result, near(0.09, -0.713)), 0.6);
    within(0.4, share(result, near(-0.09, 0.713)), 0.6);
  },
  async ring({ result, rerun }) {
    nearlyAll(result, (x, y) => Math.abs(Math.hypot(x, y) - 1) < 0.1);
    within(
      0.2,
      share(result, (x, y) => x > 0 && y > 0),
      0.3,
    );
    nearlyAll(await rerun({ a: 0.2 }), near(-1, 0));
  },
  ripples({ result }) {
    assert.ok(near(0, 0)(...result.best.state));
    most(result, (x, y) => Math.abs(Math.hypot(x, y) - Math.PI / 4) < 0.2);
  },
  async hills({ result, rerun }) {
    most(result, near(0, 1.5));
    most(await rerun({ h: 2 }), near(1.5, -1));
  },
  async barrier({ result, rerun }) {
    assert.ok(result.rejected.undefined > 0);
    assert.equal(
      share(result, (x, y) => Math.hypot(x, y) < 1),
      1,
    );
    const closer = await rerun({ m: 0.05 });
    within(Math.hypot(...result.best.state) + 0.1, Math.hypot(...closer.best.state), 1);
  },
  rastrigin10({ result }) {
    assert.equal(result.scene.proposal.coordinatewise, true);
    nearlyAll(result, near(...Array(10).fill(0)));
  },
};

/** The least energy where it is not 0, and how near a run must come where 0.001 is too strict. */
const MINIMA = {
  descent: [-1],
  tiltedWells: [-0.30543],
  narrowAndWide: [-1.30029],
  ackley: [0, 0.005],
  eggholder: [-959.6407, 0.1],
  camel: [-1.03163],
  ripples: [-1],
  hills: [-3.00092],
  barrier: [-0.82533],
  rastrigin10: [0, 0.1],
};

test("there are at least 15 presets, each with a slider and a checked claim", () => {
  assert.ok(PRESETS.length >= 15);
  assert.deepEqual(PRESETS.map(({ id }) => id).sort(), Object.keys(CLAIMS).sort());
  assert.ok(PRESETS.every(({ scene }) => Object.keys(scene.problem.params).length > 0));
});

for (const { id, scene } of PRESETS) {
  test(`${id} finds its minimum and does what its sentence says`, async () => {
    const result = await engine.run(scene);
    const [minimum, tolerance = 0.001] = MINIMA[id] ?? [0];
    within(minimum - 1e-4, result.best.energy, minimum + tolerance);
    await CLAIMS[id]({ scene, result, rerun: (values) => engine.run(withParamValues(scene, values)) });
  });

  test(`${id} is still moving and falling halfway through`, async () => {
    const { acceptance, mean } = (await engine.run(scene)).trace;
    const halfway = Math.floor(mean.length / 2);
    within(0.03, acceptance[halfway], 1);
    assert.ok(mean[0] > mean[halfway] && mean[halfway] > mean.at(-1));
  });

  test(`${id} gives finite numbers at both ends of every slider`, async () => {
    assert.deepEqual(
      (await engine.describe(scene)).usedParams.sort(),
      Object.keys(scene.problem.params).sort(),
    );
    for (const [name, { min, max }] of Object.entries(scene.problem.params)) {
      for (const value of [min, max]) {
        const { best, energies, states, trace } = await engine.run({
          ...withParamValues(scene, { [name]: value }),
          sweeps: 100,
        });
        const numbers = [best.energy, ...energies, ...states, ...Object.values(trace).flat()];
        assert.ok(numbers.every(Number.isFinite), `${name} = ${value}`);
      }
    }
  });
}
