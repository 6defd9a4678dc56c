// Runs each lesson's scene on the real engine, and holds it to what the text says.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import temml from "temml";
import { importPage, loadEngine } from "../page/sources.mjs";
import { share, within } from "../support/population.mjs";

const {
  LESSONS,
  runBaseline,
  departures,
  embeddingOf,
  en,
  zh,
  lastInEquilibrium,
  logSpace,
  withParamValues,
} = await importPage(
  "apps/lessons/lessons",
  "apps/lessons/text/en",
  "apps/lessons/text/zh",
  "features/understand/baseline-runs",
  "features/understand/departures",
  "features/understand/temperatures",
  "model/edits",
);
const engine = await loadEngine();
after(() => engine.close());

const onTheRight = (x) => x > 0;
const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The share of the chains on the right must be this probability, to within four standard errors. */
function assertOnTheRight(result, probability) {
  const error = 4 * Math.sqrt((probability * (1 - probability)) / result.energies.length);
  within(probability - error, share(result, onTheRight), probability + error);
}

async function exactOnTheRight(scene, temperature) {
  const grids = [{ axes: [0], window: [[0, scene.problem.bounds[0][1]]], size: [1] }];
  return (await engine.exact(scene, temperature, { grids })).masses[0][0];
}

async function departure({ scene, temperature, states }) {
  const { distance, noise } = (await engine.exact(scene, temperature, { states })).departure;
  return distance / noise;
}

/** The pairs of queens that attack each other, given the row of the one in each column. */
function attacksIn(rows) {
  const attackers = (row, column) =>
    rows.slice(0, column).filter((other, at) => [0, column - at].includes(Math.abs(row - other)));
  return rows.flatMap(attackers).length;
}

const isSolution = (rows) => attacksIn(rows) === 0;

function countSolutions(size, placed = []) {
  if (placed.length === size) return 1;
  const extended = Array.from({ length: size }, (_, row) => [...placed, row]).filter(isSolution);
  return extended.reduce((count, rows) => count + countSolutions(size, rows), 0);
}

/** Each returns the right choice of its prediction. `rerun` runs the scene with other parameter values. */
const CLAIMS = {
  async "no-gradient"({ scene, rerun }) {
    const row = await engine.landscape(scene, { axes: [0], window: [scene.problem.bounds[0]], size: [901] });
    assert.equal(row.filter((energy, at) => energy < row[at - 1] && energy < row[at + 1]).length ** 2, 81);
    const inMiddle = ({ bests }) => bests.filter((best) => best < 0.9).length / bests.length;
    for (let seed = 1; seed <= 8; seed++) {
      const methods = ["anneal", "greedy", "gradient", "random"];
      const [annealing, ...others] = await Promise.all(
        methods.map((method) => engine.run({ ...scene, seed, method })),
      );
      within(0.95, inMiddle(annealing), 1);
      for (const trapped of others.slice(0, 2)) within(0, inMiddle(trapped), 0.45);
      for (const other of others) {
        assert.equal(other.evaluations, annealing.evaluations);
        assert.ok(meanOf(annealing.bests) < meanOf(other.bests) / 2, `${other.scene.method}, seed ${seed}`);
      }
    }

    const average = async (filled, method) => (await runBaseline(engine, filled, method)).meanBest.at(-1);
    const bowl = (await rerun({ A: 0 })).scene;
    assert.ok((await average(bowl, "gradient")) < 1e-3 * (await average(bowl, "anneal")));
    return "Annealing's";
  },

  async "hot-and-cold"({ scene, result, rerun }) {
    within(0.49, await exactOnTheRight(scene, scene.schedule.from), 0.51);
    within(0.666, await exactOnTheRight(scene, scene.schedule.to), 0.667);
    assertOnTheRight(result, 2 / 3);
    assertOnTheRight(await rerun({ k: 9 }), 3 / 4);
    assertOnTheRight(await rerun({ k: 1 }), 1 / 2);
    return "Two thirds";
  },

  async "mean-energy"({ scene, result }) {
    const curveOf = (tilt) =>
      engine.exactCurve(withParamValues(scene, { a: tilt }), logSpace([0.01, 20], 60));
    const { mean } = await curveOf(0.3);
    assert.ok(mean.every((value, at) => at === 0 || value > mean[at - 1]));
    within(0, mean[0] - result.best.energy, 0.01);
    const { trace } = result;
    const exact = await engine.exactCurve(scene, trace.temperature);
    for (const at of [50, 100, 150, 200]) {
      within(-0.1, (trace.mean[at] - exact.mean[at]) / Math.sqrt(exact.variance[at]), 0.1);
    }
    const peakOf = ({ temperature, heatCapacity }) =>
      temperature[heatCapacity.indexOf(Math.max(...heatCapacity))];
    const [gentle, steep] = [peakOf(await curveOf(0.3)), peakOf(await curveOf(1))];
    assert.ok(steep > 1.5 * gentle);
    within(0.02, await exactOnTheRight(scene, gentle), 0.3);
    return "No, none";
  },

  async balance({ scene, result }) {
    const live = await engine.start(scene);
    await live.countFlow(scene.view.regions);
    const early = (await live.advance(30)).flow;
    assert.ok(early.backward - early.forward > 4 * early.noise);
    await live.advance(420);
    await live.countFlow(scene.view.regions);
    const { forward, backward, noise, inA, inB } = (await live.advance(150)).flow;
    live.close();
    within(-4, (forward - backward) / noise, 4);
    within(2.5, inA / inB, 3.5);
    within(2.5, backward / inB / (forward / inA), 3.5);

    const probability = await exactOnTheRight(scene, 0.5);
    assertOnTheRight(result, probability);
    assertOnTheRight(await engine.run({ ...scene, start: [-1] }), probability);
    return "Neither";
  },

  async "metropolis-hastings"({ scene, result }) {
    assertOnTheRight(result, 0.5);
    within(0, await departure(result), 1.5);
    const live = await engine.start(scene);
    await live.watch([0]);
    for (let move = 0; move < 20; move++) {
      await live.advance(1);
      const { state, tried, hastings } = await live.inspect(0);
      assert.equal(hastings < 1, tried[0] > state[0]);
    }
    live.close();
    const uncorrected = await engine.run({ ...scene, proposal: { ...scene.proposal, hastings: false } });
    within(0.75, share(uncorrected, onTheRight), 0.85);
    assert.ok((await departure(uncorrected)) > 5);
    return "Half";
  },

  async cooling({ scene, result }) {
    within(0.8, result.trace.acceptance[0], 1);
    within(0, result.trace.acceptance.at(-1), 0.02);
    const adapted = await engine.run({ ...scene, proposal: { ...scene.proposal, adapt: true } });
    for (const rate of adapted.trace.acceptance.slice(25)) within(0.28, rate, 0.4);
    return "It falls towards 0";
  },

  async "one-step"({ scene }) {
    const mean = async (of, temperature) => (await engine.exact(of, temperature)).mean;
    const [cold, warm] = [await mean(scene, 0.1), await mean(scene, 0.5)];
    within(cold + 0.02, await engine.oneStep(scene, 0.5, 0.1), warm - 0.02);
    for (const [a, start] of [
      [0.3, 0.5],
      [-1, 0.5],
      [0.3, 2],
    ]) {
      const tilted = withParamValues(scene, { a });
      const [colder, same, hotter] = await engine.oneStep(tilted, start, [start / 2, start, 2 * start]);
      assert.ok(colder < same && same < hotter);
      within(-1e-3, same - (await mean(tilted, start)), 1e-3);
    }
    return "Between $F(0.5)$ and $F(0.1)$";
  },

  async freezing({ scene, result }) {
    within(0, await exactOnTheRight(scene, scene.schedule.to), 1e-6);
    assertOnTheRight(result, 1 / 3);
    const trapped = share(result, onTheRight);
    const { sweeps, stretch } = scene.view.versus;
    assert.deepEqual([scene.sweeps, sweeps, stretch], [1500, 30_000, true]);
    const slow = await engine.run({ ...scene, sweeps });
    assertOnTheRight(slow, 1 / 6);
    within(0.4, share(slow, onTheRight) / trapped, 0.6);

    const keptUp = [];
    for (const run of [result, slow]) {
      const moments = [];
      for await (const moment of departures(engine, run.scene)) moments.push(moment);
      keptUp.push(lastInEquilibrium(moments).sweep / run.scene.sweeps);
      within(0.1, keptUp.at(-1), 0.7);
      within(0, share(await engine.run(withParamValues(run.scene, { b: 0.2 })), onTheRight), 0.03);
    }
    assert.ok(keptUp[1] > keptUp[0], "the slower run keeps up to a lower temperature");
    return "About a sixth";
  },

  async puzzle({ scene, result, rerun }) {
    const [boards, tried] = [8 ** 8, result.steps / scene.chains];
    assert.deepEqual([Math.round(boards / 1e5), countSolutions(8), tried], [168, 92, 8000]);
    within(1 / 27, 1 - (1 - 92 / boards) ** tried, 1 / 23);
    within(
      0.9,
      share(result, (...rows) => isSolution(rows)),
      1,
    );
    within(0, result.trace.mean.at(-1), 0.1);
    for (const [chain, energy] of result.energies.entries()) {
      assert.equal(energy, attacksIn([...result.states.slice(8 * chain, 8 * chain + 8)]));
    }

    const blind = await rerun({ cap: 1 });
    within(
      0,
      share(blind, (...rows) => isSolution(rows)),
      0.1,
    );
    within(0.9, blind.trace.mean.at(-1), 1);
    return "Nearly all";
  },
};

/** One move's chance from each state to each, and the flow that it carries in equilibrium. */
async function movesOf(scene) {
  const { transitions, probabilities } = await engine.exact(scene, scene.schedule.temperature);
  const chance = (from, to) => transitions[8 * from + to];
  const flow = (from, to) => probabilities[from] * chance(from, to);
  for (const at of transitions.keys()) within(-1e-12, flow(at >> 3, at % 8) - flow(at % 8, at >> 3), 1e-12);
  return { transitions, chance };
}

const CLAIMS_ON_BITS = {
  async "hot-and-cold"(scene) {
    const result = await engine.run(scene);
    const error = 4 * Math.sqrt(0.25 / scene.chains);
    for (const bit of [0, 1])
      within(
        0.5 - error,
        share(result, (...bits) => bits.every((each) => each === bit)),
        0.5 + error,
      );
  },
  async balance(scene) {
    const { chance } = await movesOf(scene);
    assert.ok(chance(1, 0) > 2 * chance(0, 1));
  },
  async "metropolis-hastings"(scene) {
    const usual = await movesOf(scene);
    assert.ok(usual.transitions.every((chance) => chance > 0));
    const bolder = { ...scene, proposal: { ...scene.proposal, probability: 0.6 } };
    assert.notDeepEqual((await movesOf(bolder)).transitions, usual.transitions);
    for (const each of [scene, bolder]) within(0, await departure(await engine.run(each)), 1.5);
  },
};

for (const { id, onBits } of LESSONS.filter((lesson) => lesson.onBits)) {
  test(`${id} holds on a few bits too`, () => CLAIMS_ON_BITS[id](embeddingOf(onBits).scene));
}

test("the puzzle is solved from its constraints, at any size that has a solution", async () => {
  const { scene } = embeddingOf(LESSONS.find(({ id }) => id === "puzzle").withConstraints);
  for (const N of [8, 30]) {
    const { best } = await engine.run(withParamValues(scene, { N }));
    assert.ok(best.feasible && best.state.length === N && isSolution([...best.state]));
  }
  const { best, findings } = await engine.run(withParamValues(scene, { N: 3 }));
  assert.equal(countSolutions(3), 0);
  assert.ok(!best.feasible && findings.some(({ code }) => code === "infeasible"));
});

for (const lesson of LESSONS) {
  test(`${lesson.id} does what its text says`, async () => {
    const { scene } = embeddingOf(lesson);
    const rerun = (values) => engine.run(withParamValues(scene, values));
    const right = await CLAIMS[lesson.id]({ scene, result: await engine.run(scene), rerun });
    assert.equal(en.lessons[lesson.id].choices[lesson.answer], right);
  });

  test(`${lesson.id} has the same parts and formulas in Chinese, and all of them typeset`, () => {
    const formulas = (text) =>
      [
        ...new Set(
          [text]
            .flat()
            .join(" ")
            .match(/\$[^$]+\$/g),
        ),
      ].sort();
    const outline = (texts) =>
      Object.entries(texts).map(([part, text]) => [part, [text].flat().length, formulas(text)]);
    assert.deepEqual(outline(zh.lessons[lesson.id]), outline(en.lessons[lesson.id]));
    for (const tex of formulas(Object.values(en.lessons[lesson.id]).flat())) {
      assert.match(temml.renderToString(tex.slice(1, -1), { throwOnError: true }), /^<math/);
    }
  });
}
