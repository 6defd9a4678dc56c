// What the gallery lists, and the runs that its pictures show.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { importPage, loadEngine, loadMessages } from "../page/sources.mjs";
import { within } from "../support/population.mjs";

const { CATALOGUE, GROUPS, PRESETS, Editor, loadPresets, outsideDraft, thumbnailScene, withParamValues } =
  await importPage(
    "problems/catalogue",
    "problems/registry",
    "problems/thumbnails",
    "features/gallery/groups",
    "model/draft",
    "model/editor",
    "model/edits",
  );
const engine = await loadEngine();
after(() => engine.close());

const presetOf = (id) => CATALOGUE.find((preset) => preset.id === id);

test("every preset is in one group, has its words, and no group is thin", async () => {
  const ids = CATALOGUE.map(({ id }) => id).sort();
  assert.deepEqual(Object.values(GROUPS).flat().sort(), ids);
  const worded = Object.keys(await loadMessages("en")).flatMap(
    (key) => key.match(/^preset\.(\w+)\.shows$/)?.[1] ?? [],
  );
  assert.deepEqual(worded.sort(), ids);
  assert.ok(Object.values(GROUPS).every((group) => group.length >= 4));
});

test("once the presets have arrived, a link to any of them is known for that one", async () => {
  assert.equal(PRESETS.length, 1);
  await loadPresets();
  for (const preset of CATALOGUE) {
    const scene = JSON.parse(JSON.stringify(preset.scene));
    assert.equal(new Editor(outsideDraft(scene, PRESETS), PRESETS).preset.value, preset);
  }
});

test("the state that is stored for a model's picture meets every constraint", async () => {
  const models = CATALOGUE.filter(({ scene: { problem } }) => problem.kind === "formula" && !problem.bounds);
  for (const preset of models) {
    const { best, sweep } = await engine.run(thumbnailScene(preset));
    assert.deepEqual([preset.id, sweep, best.feasible], [preset.id, 0, true]);
    assert.deepEqual([...best.state], preset.thumbnail.start);
  }
});

test("a fit's picture has the curve that a whole run finds", async () => {
  for (const preset of GROUPS.fit.map(presetOf)) {
    const [brief, whole] = [await engine.run(thumbnailScene(preset)), await engine.run(preset.scene)];
    within(0.999, brief.fit.rss / whole.fit.rss, 1.001);
  }
});

test("the presets on how to pose a problem have the answers that their sentences give", async () => {
  const bestOf = async (scene) => (await engine.run({ ...scene, chains: 16 })).best;
  const sum = ({ state: [x, y] }) => x + y;

  const tray = await bestOf(presetOf("tray").scene);
  within(4.999, tray.state[0], 5.001);
  within(1999.99, -tray.energy, 2000.01);
  within(1.99e-8, (await bestOf(presetOf("stepSize").scene)).state[0], 2.01e-8);
  within(-5.0001, (await bestOf(presetOf("wall").scene)).energy, -4.99);
  const { scene } = presetOf("penalty");
  within(1.945, sum(await bestOf(scene)), 1.955);
  within(1.98, sum(await bestOf(withParamValues(scene, { w: 100 }))), 2);
});
