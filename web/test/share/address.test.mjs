import assert from "node:assert/strict";
import { after, test } from "node:test";
import { importPage, loadEngine } from "../page/sources.mjs";
import { assertNear, eventually, useSite } from "../page/visitor.mjs";
import { thorough } from "../support/thorough.mjs";
import { HOSTILE_TITLE, openFile, TOO_LARGE, WELLS } from "./scenes.mjs";

const visit = useSite();
const engine = await loadEngine();
after(() => engine.close());
const { DEBOUNCE_MS } = await importPage("features/share/address-bar");

const visitScene = async (t, scene, options) =>
  visit(t, { path: `#${await engine.toLink(scene)}`, ...options });

/** Waits until the address holds a scene that passes the check, and returns it. */
const addressed = (visitor, check) =>
  eventually(async () => {
    const scene = await engine.fromLink(visitor.page.url());
    assert.ok(check(scene));
    return scene;
  });

test("the address holds the filled-in scene, and Back and Forward move through whole edits", async (t) => {
  const visitor = await visit(t);
  const first = await addressed(visitor, ({ problem }) => problem.params.A.value === 10);
  await visitor.type("x^2 + y^2 + 3");
  const typed = await addressed(visitor, ({ problem }) => problem.energy === "x^2 + y^2 + 3");
  assert.deepEqual([typed.schedule.kind, typed.chains, typed.proposal.kind], ["points", 1024, "mixed"]);
  await visitor.press("Zoom in");
  await addressed(visitor, ({ view }) => view.window);

  await visitor.page.goBack();
  await eventually(async () => assert.equal(await visitor.formula.inputValue(), first.problem.energy));
  await visitor.page.getByRole("heading", { name: "Rastrigin" }).waitFor();
  await visitor.page.goForward();
  await eventually(async () => assert.ok(await visitor.button("Fit the bounds").isEnabled()));
  await visitor.finish();
  await visitor.finds(3);
});

// The page's timers stand still during the drag, or a slow frame would count as a pause in it.
test("300 slider events write nothing until they stop, and then make one entry", thorough, async (t) => {
  const visitor = await visitScene(t, WELLS);
  await addressed(visitor, ({ view }) => view);
  const entries = () => visitor.page.evaluate(() => history.length);
  const entriesBefore = await entries();
  const duringDrag = await visitor.slider("Parameter a").evaluate(async (slider, debounceMs) => {
    const { setTimeout: start, clearTimeout: cancel } = window;
    const { pushState, replaceState } = history;
    const waiting = new Set();
    let writes = 0;
    history.pushState = history.replaceState = () => writes++;
    window.setTimeout = (callback, ms) => {
      if (ms !== debounceMs) return start(callback, ms);
      const timer = { callback };
      waiting.add(timer);
      return timer;
    };
    window.clearTimeout = (timer) => waiting.delete(timer) || cancel(timer);

    for (let event = 1; event <= 300; event++) {
      slider.value = -event / 300;
      slider.dispatchEvent(new Event("input"));
      if (event % 10 === 0) await new Promise(requestAnimationFrame);
    }
    slider.dispatchEvent(new Event("change"));

    Object.assign(window, { setTimeout: start, clearTimeout: cancel });
    Object.assign(history, { pushState, replaceState });
    const counts = { writes, waiting: waiting.size };
    for (const { callback } of waiting) callback();
    return counts;
  }, DEBOUNCE_MS);
  assert.deepEqual(duringDrag, { writes: 0, waiting: 1 });
  await addressed(visitor, ({ problem }) => problem.params.a.value === -1);
  assert.equal(await entries(), entriesBefore + 1);
});

test("a link opens with its story and view, at its moment, on the same run", thorough, async (t) => {
  const view = {
    pauseAt: 77,
    follow: 3,
    speed: "walk",
    panel: "understand",
    topic: "move",
    window: WELLS.problem.bounds,
  };
  const scene = { ...WELLS, title: HOSTILE_TITLE, caption: "<i>能量</i>", view };
  const visitor = await visitScene(t, scene, { reducedMotion: "no-preference" });
  await visitor.sees("Random draw");
  await visitor.button("Play").waitFor();
  assert.equal(await visitor.sweep(), 77);
  assert.deepEqual(await visitor.page.locator(".story > *").allTextContents(), [scene.title, scene.caption]);
  assert.equal(await visitor.page.title(), `${HOSTILE_TITLE} · Anneal`);

  const { best } = await (await engine.start(scene)).seek(77);
  assertNear(await visitor.best(), best.energy, 1e-6);
  const kept = await addressed(visitor, (rewritten) => rewritten.view.automatic);
  assert.deepEqual(kept.view, { ...view, automatic: ["start"] });
});

test("a damaged link says so and is left in the address, at first and later", async (t) => {
  const cut = `#${(await engine.toLink(WELLS)).slice(0, -3)}`;
  const visitor = await visit(t, { path: cut, loads: false });
  await visitor.sees("cut short or damaged");
  assert.equal(await visitor.canvas.count(), 0);
  assert.ok(visitor.page.url().endsWith(cut));

  await visitor.press("Start with the default scene");
  await visitor.drawn();
  await visitor.page.evaluate(() => location.assign("#v9.abc"));
  await visitor.sees("needs a newer Anneal");
  await visitor.page.getByRole("heading", { name: "Rastrigin" }).waitFor();
});

test("a link from another revision of the sampler says that its paths may differ", thorough, async (t) => {
  const visitor = await visitScene(t, { ...WELLS, revision: 99 });
  await visitor.sees("paths of its chains may differ");
  await visitor.press("New seed");
  await addressed(visitor, ({ revision }) => revision !== 99);
});

test("a scene too large for a link says so, offers its file and survives a reload", thorough, async (t) => {
  const visitor = await visit(t);
  await openFile(visitor, TOO_LARGE);
  await visitor.sees("too large for a link");
  const { bytes } = await visitor.download("Save as a file");
  assert.deepEqual(JSON.parse(bytes).problem, TOO_LARGE.problem);

  await visitor.page.waitForURL(/#too-large$/);
  await visitor.page.reload();
  await visitor.finish();
  await visitor.finds(7);
  const stranger = await visit(t, { path: "#too-large", loads: false });
  await stranger.sees("ask for its scene file");
});

test("a dropped file opens, and a bad one names its line and changes nothing", thorough, async (t) => {
  const visitor = await visit(t);
  const drop = (text) =>
    visitor.canvas.evaluate((canvas, content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], "scene.json"));
      canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, text);
  await drop(JSON.stringify(WELLS));
  await visitor.field("Value of a").waitFor();
  await drop(JSON.stringify({ chains: -1, problem: WELLS.problem }, null, 1));
  await visitor.sees("chains, line 2: -1 is not in the range");
  assert.equal(await visitor.formula.inputValue(), WELLS.problem.energy);
  await visitor.press("Undo");
  await visitor.page.getByRole("heading", { name: "Rastrigin" }).waitFor();
});

test("scenes are kept by name, a removal can be undone, and full storage says so", thorough, async (t) => {
  const visitor = await visitScene(t, WELLS);
  await visitor.press("Open and save files");
  await visitor.enter("A name for this scene", "<mine>");
  await visitor.press("Remove <mine>");
  await visitor.press("Bring back the earlier “<mine>”");

  await visitor.page.goto(visitor.site);
  await visitor.press("Open and save files");
  await visitor.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await visitor.enter("A name for this scene", "<mine>");
  await visitor.sees("blocked or full");
  await visitor.press("<mine>");
  await visitor.slider("Parameter a").waitFor();
});
