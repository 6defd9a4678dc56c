import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { importPage, loadEngine } from "./sources.mjs";

const page = await importPage(
  "model/edits",
  "model/automatic",
  "model/draft",
  "model/editor",
  "model/history",
  "model/queue",
  "model/playback-speed",
  "model/schedule-edits",
  "problems/registry",
);

const plain = (value) => JSON.parse(JSON.stringify(value));
const sceneOf = (dimension, more) => ({
  problem: { kind: "formula", energy: "x", bounds: Array.from({ length: dimension }, (_, low) => [low, 10]) },
  ...more,
});

test("one gesture undoes as one, and a new edit forgets what was undone", () => {
  const history = new page.History("");
  for (const text of ["x", "x^", "x^2"]) history.record(text, "typing");
  history.record("other");
  history.undo();
  assert.equal(history.present.value, "x^2");
  history.undo();
  assert.deepEqual([history.present.value, history.canUndo.value], ["", false]);
  history.redo();
  history.record("x^3", "typing");
  assert.equal(history.canRedo.value, false);
  history.undo();
  assert.equal(history.present.value, "x^2");
});

test("of many tasks with one name, only the last waits its turn", async () => {
  const done = [];
  const queue = new page.TaskQueue((error) => done.push(error.message));
  queue.put("first", () => Promise.reject(new Error("failed")));
  for (let value = 1; value <= 300; value++) queue.put("drag", async () => done.push(value));
  await settled();
  assert.deepEqual(done, ["failed", 300]);
});

test("frames that a hidden tab missed cause no burst", async (t) => {
  let now = 0;
  let tick;
  t.mock.method(performance, "now", () => now);
  globalThis.cancelAnimationFrame = () => {};
  globalThis.requestAnimationFrame = (callback) => {
    tick = callback;
  };
  const asked = [];
  const stop = page.startPlayback({ rate: () => 100, advance: async (sweeps) => asked.push(sweeps) });
  for (const gap of [20, 20, 60_000, 20]) {
    now += gap;
    tick();
    await settled();
  }
  stop();
  assert.deepEqual(asked, [2, 2, 10, 2]);
});

test("coordinates are named only when the names are not the default", () => {
  const namesIn = (scene) => scene.problem.names;
  assert.equal(namesIn(page.withUnknowns(sceneOf(1), ["y"])), undefined);
  assert.deepEqual(namesIn(page.withUnknowns(sceneOf(2), ["k"])), ["x", "y", "k"]);
  assert.deepEqual(namesIn(page.withoutCoordinates(sceneOf(3), [0])), ["y", "z"]);
  assert.equal(namesIn(page.withoutCoordinates(sceneOf(5), [1])), undefined);
  assert.equal(namesIn(page.withDimension(sceneOf(2), 100)), undefined);
});

test("a new dimension drops the start and steps that no longer fit", () => {
  const scene = sceneOf(2, { start: [1, 2], proposal: { kind: "cauchy", scale: [1, 2] } });
  const { problem, ...settings } = page.withDimension(scene, 3);
  assert.deepEqual(problem.bounds.flat(), [0, 10, 1, 10, 1, 10]);
  assert.deepEqual(plain(settings), { proposal: "cauchy" });
});

test("new bounds keep a start that is still inside them", () => {
  const scene = sceneOf(2, { start: [4, 6] });
  const [x, y] = page.coordinatesOf(scene);
  const startWith = (bounds) => page.withCoordinates(scene, [x, { ...y, bounds }]).start;
  assert.deepEqual(
    [
      [5, 7],
      [7, 9],
      [8, 8],
    ].map(startWith),
    [[4, 6], undefined, [4, 8]],
  );
  assert.deepEqual(page.withoutCoordinates(sceneOf(5, { start: [5, 6, 7, 8, 9] }), [1]).start, [5, 7, 8, 9]);

  const bits = new page.Editor(
    page.draftOf({ problem: { kind: "bits", n: 2, energy: "x" }, start: [0, 1] }),
    page.PRESETS,
  );
  bits.editProblem({ maximize: true });
  assert.deepEqual(bits.scene.value.start, [0, 1]);
  bits.editProblem({ n: 3 });
  assert.equal(bits.scene.value.start, undefined);
});

test("what the engine chose is automatic again when the stored scene is opened", async (t) => {
  const engine = await loadEngine();
  t.after(() => engine.close());
  for (const [settings, reopened = settings] of [
    [{}],
    [{ chains: 8, schedule: { kind: "geometric", to: 0.5 } }],
    [{ schedule: { kind: "auto", hold: 3 } }],
    [{ schedule: "constant" }, { schedule: { kind: "constant" } }],
    [{ method: "tempering" }],
    [{ method: "greedy" }],
    [
      { proposal: "drift" },
      { proposal: { kind: "drift", adapt: true, coordinatewise: false, hastings: true } },
    ],
    [
      { proposal: { kind: "auto", scale: 2 } },
      { proposal: { kind: "cauchy", scale: 2, adapt: false, coordinatewise: false } },
    ],
  ]) {
    const asked = sceneOf(1, settings);
    const filled = await engine.fromLink(await engine.toLink(asked));
    const stored = { ...filled, view: { automatic: page.automaticFields(asked, filled, []) } };
    const draft = page.draftOf(await engine.fromLink(await engine.toLink(stored)));
    assert.deepEqual(
      draft.scene,
      sceneOf(1, { version: 1, revision: filled.revision, seed: 0, method: "anneal", ...reopened }),
    );
    assert.deepEqual(draft.filled, filled);
  }
});

test("a parameter that is written as its value has a slider", () => {
  const { scene } = page.draftOf({ problem: { ...sceneOf(1).problem, params: { a: 2, b: { value: 3 } } } });
  assert.deepEqual(page.paramValues(page.withParamValues(scene, { b: 4 })), { a: 2, b: 4 });
});

test("a stored preset keeps its own settings under a slider", () => {
  const { scene } = page.FIRST_PRESET;
  const stored = { ...scene, chains: 1024, view: { automatic: page.SETTINGS } };
  const editor = new page.Editor(page.draftOf(stored, page.PRESETS), page.PRESETS);
  editor.edit((old) => page.withParamValues(old, { A: 3 }));
  const { schedule, proposal, sweeps, chains } = editor.scene.value;
  assert.deepEqual(
    [schedule, proposal, sweeps, chains],
    [scene.schedule, scene.proposal, scene.sweeps, undefined],
  );
});

test("typing over a preset drops its settings and keeps the user's", () => {
  const editor = new page.Editor(page.presetDraft(page.FIRST_PRESET), page.PRESETS);
  editor.set({ chains: 7 });
  editor.type("x^2");
  const { problem: _problem, ...settings } = editor.scene.value;
  assert.deepEqual(plain(settings), { seed: 1, chains: 7 });
  assert.equal(editor.preset.value, undefined);
});

test("typing over a link's formula drops only what had been chosen for it", () => {
  const opened = sceneOf(1, { revision: 7, chains: 9, sweeps: 50, view: { automatic: ["chains"] } });
  const editor = new page.Editor(page.draftOf({ ...opened, title: "Mine" }), page.PRESETS);
  editor.type("x^2");
  const { problem: _problem, ...settings } = editor.scene.value;
  assert.deepEqual([plain(settings), editor.story.value.title], [{ sweeps: 50 }, "Mine"]);
});

test("releasing a hold brings back the schedule, and keeps what was set meanwhile", () => {
  const editor = new page.Editor(page.draftOf(sceneOf(1, { schedule: "linear" })), page.PRESETS);
  editor.keepHold({ schedule: { kind: "points", points: [] }, sweeps: 3000, chains: 1024 }, 2000);
  editor.set({ chains: 7 });
  editor.dropHold();
  const { problem: _problem, ...settings } = editor.scene.value;
  assert.deepEqual(plain(settings), { schedule: "linear", chains: 7 });
});

test("a point added to a schedule keeps progress rising, wherever it is dragged", () => {
  const [drawn, handle] = page.withNewHandle({ kind: "geometric" }, [100, 10, 1], [0.3, 5]);
  assert.deepEqual([drawn.points.flat(), handle], [[0, 100, 0.3, 5, 1, 1], 1]);
  assert.deepEqual(page.withHandle(drawn, 1, [1, 7]).points[1], [0.99, 7]);
  assert.deepEqual(page.withHandle(drawn, 0, [0.5, 7]).points[0], [0, 7]);
  assert.equal(page.withoutHandle(drawn, 0), drawn);
  assert.equal(page.withoutHandle(drawn, 1).points.length, 2);
});
