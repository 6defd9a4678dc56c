// Two runs of one playground, on the real engine and with no browser.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { importPage, loadEngine } from "../page/sources.mjs";
import { eventually } from "../page/visitor.mjs";
import { BRIDGE } from "../support/site.mjs";

Object.assign(globalThis, {
  requestAnimationFrame: (draw) => setTimeout(draw, 1),
  cancelAnimationFrame: clearTimeout,
  document: { hidden: false },
});

const page = await importPage(
  "bridge/error",
  "features/versus/offers",
  "features/versus/sides",
  "model/draft",
  "model/playground",
  "model/versus/edits",
  "text/words",
);
const english = Object.values(await importPage("text/en/controls", "text/en/panels", "text/en/versus"));
const words = page.createWords(() => Object.assign({}, ...english));
const engine = await loadEngine();
const reference = await engine.reference();
after(() => engine.close());
// The page's modules were bundled apart from the built bridge, whose errors they must recognise.
Object.setPrototypeOf((await import(BRIDGE)).AnnealError.prototype, page.AnnealError.prototype);

const WELLS = {
  problem: { kind: "formula", energy: "b*(x^2 - 1)^2 + 0.3x", bounds: [[-2, 2]], params: { b: 2 } },
  chains: 16,
  sweeps: 60,
  seed: 3,
};

const plain = (value) => JSON.parse(JSON.stringify(value));
const sweepsOf = ({ sides }) => sides.map(({ player }) => player.sweep.value);
const bitsOf = ({ energies, states, best }) => [energies, states, best.energy];
const labelsOf = (pair) => page.labelsOf(pair.runs.value, words);

function settled(playground) {
  return eventually(() => {
    const pair = playground.pair.value;
    assert.ok(pair?.timeline.isAligned.value && !pair.isLoading.value);
    assert.equal(playground.player.run.value?.scene, playground.editor.scene.value);
    return pair;
  });
}

/** Opens a scene as a link would, paused. */
async function open(t, scene, versus) {
  const first = page.outsideDraft({ ...scene, view: { exact: false, ...scene.view, versus } }, []);
  const options = { engine, reference, presets: [], autoplay: false, isEmbedded: false };
  const playground = new page.Playground({ ...options, first });
  t.after(() => playground.close());
  return settled(playground);
}

async function finish({ first }) {
  await settled(first);
  first.player.seek(first.player.timeline.sweeps.value);
  const { sides } = await settled(first);
  return sides.map(({ player }) => bitsOf(player.result.value));
}

/** Each run of a link's scene must be what the page shows, and the link must be valid. */
async function assertLinkReplays(t, pair) {
  const shown = await finish(pair);
  const linked = await engine.fromLink(await engine.toLink(plain(pair.first.shared.value)));
  const reopened = await open(t, linked, linked.view.versus);
  assert.deepEqual(await finish(reopened), shown);
  assert.deepEqual(labelsOf(reopened), labelsOf(pair));
}

const DIFFERENCES = [
  [{ sweeps: 7 }, ["60 sweeps", "7 sweeps"]],
  [{ method: "gradient" }, ["Annealing", "Gradient"]],
  // The engine gives tempered chains another proposal in place of the mixed one.
  [{ method: "tempering", rungs: 4 }, ["Annealing · Mixed moves", "Tempering · Cauchy moves"]],
  [{ seed: 0, chains: 1 }, ["16 chains · Seed 3", "1 chain · Seed 0"]],
  [{ start: [1] }, ["Random starts", "From 1"]],
  [{ schedule: { kind: "constant", temperature: 0.5 } }, [/^Automatic \S+ → \S+$/, "Constant 0.5"]],
  [{ proposal: "cauchy" }, [/ moves$/, "Cauchy moves"]],
  [{}, ["Annealing", "The same settings"]],
];

for (const [versus, labels] of DIFFERENCES) {
  test(`with ${JSON.stringify(versus)}, each run is what its own scene gives`, async (t) => {
    const pair = await open(t, WELLS, versus);
    const alone = await engine.run(WELLS);
    const second = await engine.run({ ...alone.scene, ...versus });
    assert.deepEqual(await finish(pair), [bitsOf(alone), bitsOf(second)]);
    for (const [side, label] of labelsOf(pair).entries())
      assert[labels[side] instanceof RegExp ? "match" : "equal"](label, labels[side]);
    await assertLinkReplays(t, pair);
  });
}

test("annealing beside a descent does not take the descent's temperature of 0", async (t) => {
  const pair = await open(t, { ...WELLS, method: "greedy" }, { method: "anneal" });
  assert.deepEqual((await finish(pair))[1], bitsOf(await engine.run(WELLS)));
  await assertLinkReplays(t, pair);
});

for (const stretch of [false, true]) {
  test(`runs of different lengths play as one, ${stretch ? "stretched" : "sweep for sweep"}`, async (t) => {
    const pair = await open(t, WELLS, { sweeps: 240, stretch });
    const { player } = pair.first;
    const moments = [];
    t.after(pair.timeline.sweep.subscribe((sweep) => moments.push([sweep, ...sweepsOf(pair)])));
    for (let step = 0; step < 5; step++) player.step();
    await eventually(() => assert.equal(pair.timeline.sweep.value, 5));
    player.speed.value = "fast";
    player.pace = 10;
    player.toggle();
    await eventually(() => assert.ok(pair.timeline.ended.value));
    for (const [sweep, first, second] of moments)
      assert.deepEqual([first, second], [stretch ? Math.floor(sweep / 4) : Math.min(sweep, 60), sweep]);
    const played = pair.sides.map((side) => bitsOf(side.player.result.value));
    player.playing.value = false;
    player.seek(100);
    await settled(pair.first);
    assert.deepEqual(sweepsOf(pair), [stretch ? 25 : 60, 100]);
    assert.deepEqual(await finish(pair), played);
  });
}

test("a link may pause where only the longer run still goes on", async (t) => {
  const pair = await open(t, { ...WELLS, view: { pauseAt: 90 } }, { sweeps: 120 });
  assert.deepEqual(sweepsOf(pair), [60, 90]);
});

test("a slider moves both runs while it is dragged, and replays both when it is released", async (t) => {
  const pair = await open(t, WELLS, { seed: 4 });
  const valuesOfB = () => pair.sides.map(({ player }) => player.result.value.scene.problem.params.b.value);
  pair.first.player.seek(20);
  await settled(pair.first);
  pair.first.dragParam("b", 1);
  await eventually(() => assert.deepEqual(valuesOfB(), [1, 1]));
  assert.deepEqual(sweepsOf(pair), [20, 20]);
  pair.first.setParam("b", 1);
  await settled(pair.first);
  assert.deepEqual(sweepsOf(pair), [0, 0]);
  await assertLinkReplays(t, pair);
  pair.first.editor.history.undo();
  await settled(pair.first);
  assert.deepEqual(valuesOfB(), [2, 2]);
});

test("the second run's editor makes differences, and shares a setting that becomes the first's", async (t) => {
  const pair = await open(t, WELLS, { seed: 4 });
  const { first, second } = pair;
  const edit = async (change) => {
    second.editor.set(change);
    await settled(first);
    return plain(first.versus.value);
  };
  const run = first.player.run.value;
  assert.deepEqual(await edit({ sweeps: 30 }), { seed: 4, sweeps: 30 });
  assert.deepEqual(await edit({ seed: 3, chains: undefined }), { sweeps: 30, automatic: ["chains"] });
  assert.equal(first.player.run.value, run);
  assert.ok(first.shared.value.view.versus.chains > 16, "a link holds the engine's choice");
  await assertLinkReplays(t, pair);
  second.editor.editProblem({ energy: "b*x^2" });
  await settled(first);
  assert.deepEqual(
    pair.runs.value.map(({ scene }) => scene.problem.energy),
    ["b*x^2", "b*x^2"],
  );
});

test("swapping and keeping change no bits, and can be undone", async (t) => {
  const pair = await open(t, WELLS, { method: "tempering", sweeps: 90, start: [1] });
  const { first } = pair;
  const [one, other] = await finish(pair);
  pair.swap();
  await settled(first);
  assert.deepEqual(sweepsOf(pair), [90, 60]);
  assert.deepEqual(await finish(pair), [other, one]);
  await assertLinkReplays(t, pair);

  pair.keepSecond();
  await eventually(() => assert.deepEqual(bitsOf(first.player.result.value), one));
  assert.equal(first.shared.value.view.versus, undefined);
  assert.deepEqual([first.pair.value, pair.second.player.run.value], [undefined, undefined]);
  first.editor.history.undo();
  assert.deepEqual(await finish(await settled(first)), [other, one]);
});

test("two entrants of a race are played side by side, in one step of undo", async (t) => {
  const { first } = await open(t, { ...WELLS, method: "tempering", rungs: 4 }, { seed: 4 });
  const entrants = [
    { method: "anneal", rungs: undefined, chains: 8, sweeps: 50, schedule: undefined },
    { method: "tempering", rungs: 2, chains: 4, sweeps: 100, schedule: "geometric" },
  ];
  page.compareSettings(first, ...entrants);
  first.player.playing.value = false;
  const alone = await Promise.all(entrants.map((settings) => engine.run({ ...WELLS, ...settings })));
  assert.deepEqual(await finish(await settled(first)), alone.map(bitsOf));
  first.editor.history.undo();
  assert.deepEqual([first.versus.value, first.editor.scene.value.rungs], [{ seed: 4 }, 4]);
});

test("closing frees the second run, and leaves the first where it is", async (t) => {
  const pair = await open(t, WELLS, { seed: 4 });
  const { player } = pair.first;
  player.seek(20);
  await settled(pair.first);
  const [first, second] = pair.runs.value;
  pair.keepFirst();
  await assert.rejects(second.live.advance(1), { code: "closed" });
  player.step();
  await eventually(() => assert.equal(player.sweep.value, 21));
  assert.equal(player.run.value, first);
});

test("a setting that the edited problem lacks stops the second run alone", async (t) => {
  const pair = await open(t, WELLS, { start: [1.5] });
  const { first, second } = pair;
  first.editor.editProblem({ bounds: [[-1, 1]] });
  await settled(first);
  assert.match(second.sceneLoader.refusal.value.error.field, /^start/);
  assert.equal(second.player.result.value, undefined);
  await engine.describe(plain(first.shared.value));
  first.player.speed.value = "flatOut";
  first.player.restart();
  await eventually(() => assert.ok(pair.timeline.ended.value));
  first.editor.history.undo();
  await settled(first);
  assert.ok(pair.runs.value);
});

test("while a formula is half typed, both runs go on with the last good one", async (t) => {
  const pair = await open(t, WELLS, { seed: 4 });
  pair.first.editor.type("b*(x^");
  await eventually(() => assert.ok(pair.first.sceneLoader.refusal.value));
  pair.first.player.step();
  await eventually(() => assert.deepEqual(sweepsOf(pair), [1, 1]));
  assert.equal(pair.second.sceneLoader.refusal.value, undefined);
});

test("a costly second run from outside waits to be started, after an edit or an undo too", async (t) => {
  const { first } = await open(t, WELLS, { sweeps: 1e8, chains: 4096 });
  const assertWaits = async () => {
    const { second, timeline } = await settled(first);
    assert.ok(second.sceneLoader.idle.value.cost.seconds > 30);
    assert.deepEqual([second.player.run.value, timeline.isMoving.value], [undefined, false]);
  };
  first.player.playing.value = true;
  await assertWaits();
  first.setParam("b", 1);
  await assertWaits();
  first.pair.value.keepFirst();
  first.editor.history.undo();
  await assertWaits();
  first.player.isOnScreen.value = false;
  first.pair.value.second.confirmAndRun();
  await eventually(() => assert.ok(first.pair.value.runs.value));
});

test("a held temperature holds both runs, from the sweep that they had reached", async (t) => {
  const pair = await open(t, WELLS, { sweeps: 120 });
  const { first } = pair;
  first.player.isOnScreen.value = false;
  first.player.seek(20);
  first.holdTemperature(0.25);
  await eventually(() => assert.ok(first.editor.history.canUndo.value));
  await settled(first);
  assert.deepEqual(sweepsOf(pair), [20, 20]);
  await assertLinkReplays(t, pair);
  for (const { player } of pair.sides) assert.ok(Math.abs(player.result.value.temperature - 0.25) < 1e-12);
});

const KINDS = {
  bits: { kind: "bits", n: 4, energy: "x1 + x2 - 2*x3*x4" },
  lattice: { kind: "ising", size: 4 },
  tour: { kind: "tsp", data: "x,y\n0,0\n1,0\n2,1\n1,3\n0,2" },
  model: { kind: "formula", energy: "unknown q in permutation(4)\nminimize sum(i=1..4, i*q[i])" },
  fit: { kind: "fit", data: "t,y\n0,2\n1,1.2\n2,0.7\n3,0.45", model: "y = a*exp(-b*t)" },
  formula: WELLS.problem,
};

for (const [name, problem] of Object.entries(KINDS)) {
  test(`every comparison that is offered for a ${name} runs`, async (t) => {
    const pair = await open(t, { problem, chains: 8, sweeps: 40 }, {});
    const offers = page.offersFor(pair.runs.value[0], reference.limits.sweeps);
    assert.ok(offers.length >= 4);
    for (const [id, versus] of offers) {
      page.setVersus(pair.first.editor, versus);
      const [, second] = await finish(pair);
      assert.equal(pair.second.sceneLoader.refusal.value, undefined, id);
      assert.deepEqual(second, bitsOf(await engine.run({ ...pair.runs.value[0].live.scene, ...versus })), id);
      assert.notEqual(...labelsOf(pair));
    }
  });
}
