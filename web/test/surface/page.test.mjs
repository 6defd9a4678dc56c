// The pictures in 3-D, on software WebGL. That is slow, so the windows are small.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { importPage, loadEngine } from "../page/sources.mjs";
import { assertNear, eventually, useSite } from "../page/visitor.mjs";
import { openArticle, scriptOf } from "../share/article.mjs";
import { formula, linkTo } from "../support/links.mjs";
import { removeNewApis } from "../support/oldest-browsers.mjs";
import { thorough } from "../support/thorough.mjs";

const visit = useSite();
const engine = await loadEngine();
after(() => engine.close());
const { IDLE_MS, PALETTES, Space, energyGridOf, energyTerrain } = await importPage(
  "model/energy-grid",
  "render/palette",
  "render/surface/renderer",
  "render/surface/space",
  "render/surface/terrain",
);

const SQUARE = [
  [-2, 2],
  [-2, 2],
];
/** A plane with a hole in one corner. Its chains stay by the opposite one. */
const PLANE = {
  problem: {
    ...formula("if(x > 1 and y > 1, 0/0, a*x + y)", ...SQUARE),
    params: { a: { value: 1, min: -1, max: 1 } },
  },
  schedule: { kind: "geometric", from: 0.2, to: 0.1 },
  start: [-1.9, -1.9],
  chains: 8,
  sweeps: 4,
};
const SPHERES = {
  problem: {
    kind: "formula",
    energy:
      'unknown k in 1..2\nminimize k\ndraw sphere(0, 0, 1, 1, "#ff0000")\ndraw sphere(0, 0, -1, 1, "#00ff00")',
  },
  chains: 2,
  sweeps: 4,
};
const PHONE = { viewport: { width: 375, height: 600 }, hasTouch: true, isMobile: true };

/** Leaves every WebGL context in `contexts`, and counts their drawing in `draws`. Only `becomeIdle` ends an idle wait. */
const noteContexts = (page) =>
  page.addInitScript((idleMs) => {
    const { setTimeout: wait } = globalThis;
    globalThis.setTimeout = (callback, ms, ...rest) => {
      if (ms !== idleMs) return wait(callback, ms, ...rest);
      globalThis.becomeIdle = callback;
      return 0;
    };
    Object.assign(globalThis, { contexts: [], draws: 0 });
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, settings) {
      const context = getContext.call(this, kind, settings);
      if (kind === "webgl2" && !contexts.includes(context)) contexts.push(context);
      return context;
    };
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      draws++;
      clear.call(this, mask);
    };
  }, IDLE_MS);

const refuseWebGl = (page) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, settings) {
      return kind === "webgl2" ? null : getContext.call(this, kind, settings);
    };
  });

const open = (t, scene, view, options) =>
  visit(t, {
    path: linkTo({ ...scene, view }),
    viewport: { width: 640, height: 700 },
    prepare: noteContexts,
    ...options,
  });
const shows = ({ page }, name) =>
  page.getByRole("img", { name }).and(page.locator('[style*="opacity: 1"]')).waitFor();
const linked = async ({ page }) => (await engine.fromLink(page.url())).view;
const hasView = (visitor, field, value) =>
  eventually(async () => assert.deepEqual((await linked(visitor))?.[field], value));
const pixelAt = ({ canvas }, place) =>
  canvas.evaluate(
    (element, at) => [...element.getContext("2d").getImageData(...at, 1, 1).data].slice(0, 3),
    place,
  );

/** Where the page should draw PLANE. */
async function planeSpace(visitor, camera) {
  const axes = SQUARE.map((range, index) => ({ index, range, bounds: range, log: false }));
  const size = [180, 180];
  const energies = await engine.landscape(PLANE, { axes: [0, 1], window: SQUARE, size });
  const terrain = energyTerrain(energyGridOf({ sign: 1, axes, size, energies }));
  const space = new Space(terrain, [0, 1], camera, await visitor.canvas.boundingBox());
  return (x, y) => {
    const height = terrain.heightOf(x + y);
    return { height, place: space.place([(x + 2) / 4, (y + 2) / 4, height]) };
  };
}

test("a surface is drawn where its axes say, turns, and is kept in the link", async (t) => {
  const visitor = await open(t, PLANE, { camera: [0, 60] });
  const { page } = visitor;
  assert.equal(await page.evaluate(() => contexts.length), 0);
  await visitor.press("3-D");
  await shows(visitor, /^Surface of the formula over x and y/);
  await hasView(visitor, "picture", "surface");

  await eventually(async () => {
    const at = await planeSpace(visitor, [0, 60]);
    for (const [x, y] of [
      [-1, -0.45],
      [1.5, -1.2],
      [-0.1, 1.7],
    ]) {
      // Light scales all three channels alike.
      const { place, height } = at(x, y);
      const [drawn, ramp] = [await pixelAt(visitor, place), PALETTES.light.ramp[Math.round(255 * height)]];
      for (const channel of [0, 1]) assertNear(drawn[channel] / drawn[2], ramp[channel] / ramp[2], 0.04);
    }
    assert.ok((await pixelAt(visitor, at(1.3, 1.3).place)).every((level) => level > 225));
  });
  const { x, y } = await visitor.canvas.boundingBox();
  const { place } = (await planeSpace(visitor, [0, 60]))(0.5, -1);
  (await visitor.probe([x + place[0], y + place[1]])).forEach((value, at) => {
    assertNear(value, [0.5, -1, -0.5][at], 0.05);
  });

  await visitor.grab([x + 200, y + 100], [x + 250, y + 75]);
  await page.mouse.up();
  await hasView(visitor, "camera", [-20, 50]);
  await visitor.canvas.press("ArrowLeft");
  await hasView(visitor, "camera", [-10, 50]);
  assert.equal(await visitor.button("Undo").isEnabled(), false);
  await visitor.press("Reset the view");
  await hasView(visitor, "camera", undefined);

  await visitor.press("Density");
  await shows(visitor, /^Surface of the Boltzmann density/);
  await hasView(visitor, "picture", "density");
  assert.deepEqual(await visitor.accessibilityFaults(), []);
  await visitor.press("3-D");
  await shows(visitor, /^Heat map/);
});

test(
  "the map stands in for a lost context, and sliders and exports follow the surface",
  thorough,
  async (t) => {
    const visitor = await open(t, PLANE, { picture: "surface", camera: [1e308, 1e308] });
    const { page } = visitor;
    await shows(visitor, /^Surface/);
    // Once the fine grid has come, chains move without the surface being rendered again.
    await eventually(async () => {
      await visitor.slider("Sweep").press("Home");
      await visitor.reaches(0);
      const [draws, before] = [await page.evaluate(() => globalThis.draws), await visitor.picture()];
      await visitor.finish();
      assert.notEqual(await visitor.picture(), before);
      assert.equal(await page.evaluate(() => globalThis.draws), draws);
    });

    await visitor.slider("Sweep").press("Home");
    await page.evaluate(() => {
      globalThis.losing = contexts[0].getExtension("WEBGL_lose_context");
      losing.loseContext();
    });
    await shows(visitor, /^Heat map/);
    await visitor.sees("not providing WebGL");
    await page.evaluate(() => losing.restoreContext());
    await shows(visitor, /^Surface/);
    await page.evaluate(() => losing.loseContext());
    await shows(visitor, /^Heat map/);
    await visitor.press("3-D");
    await shows(visitor, /^Surface/);

    const { width, height } = await visitor.canvas.boundingBox();
    const brightness = async () => (await pixelAt(visitor, [width / 2, height / 2 + 60]))[1];
    const before = await brightness();
    await visitor.slider("Parameter a").press("Home");
    await eventually(async () => assert.ok(Math.abs((await brightness()) - before) > 10));

    await visitor.press("Share");
    await visitor.press("Export");
    const svg = String((await visitor.download(/^Download: .*SVG/)).bytes);
    assert.match(svg, /<image [^>]*data:image\/png/);
    assert.match(svg, /hollow where hidden/);
  },
);

test("without WebGL the map and the flat drawing remain, and the switch goes", thorough, async (t) => {
  const visitor = await open(t, PLANE, { picture: "density" }, { prepare: refuseWebGl, loads: false });
  await visitor.sees("not providing WebGL");
  await shows(visitor, /^Heat map/);
  assert.equal(await visitor.button("3-D").count(), 0);
  await visitor.page.goto(visitor.site + linkTo(SPHERES));
  await shows(visitor, /own drawing/);
  assert.equal(await visitor.canvas.getAttribute("tabindex"), null);
});

test("a drawing's spheres turn, by keys and by a finger that does not scroll", thorough, async (t) => {
  const visitor = await open(t, SPHERES, { camera: [0, 0] }, { ...PHONE, prepare: removeNewApis });
  const { page } = visitor;
  await visitor.sees("Drag to turn it");
  const { x, y, width, height } = await visitor.canvas.boundingBox();
  const seesInFront = (channel) =>
    eventually(async () => {
      const pixel = await pixelAt(visitor, [0.45 * width, 0.4 * height]);
      assert.ok(pixel[channel] > 120 && pixel[1 - channel] < 60, String(pixel));
    });
  await seesInFront(0);
  for (let step = 0; step < 18; step++) await visitor.canvas.press("ArrowRight");
  await seesInFront(1);
  await hasView(visitor, "camera", [-180, 0]);

  const session = await page.context().newCDPSession(page);
  async function swipe(across, down) {
    for (const step of [0, 1, 2, 3, 4]) {
      const touchPoints = [{ x: x + 100 + (across * step) / 4, y: y + 150 + (down * step) / 4 }];
      await session.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints,
      });
      await visitor.frames(1);
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await swipe(100, 0);
  await hasView(visitor, "camera", [140, 0]);
  await swipe(0, -100);
  await eventually(async () => assert.ok((await page.evaluate(() => scrollY)) > 0));
  assert.deepEqual((await linked(visitor)).camera, [140, 0]);
});

test("an article's surfaces share a context, give it back, and leave it the wheel", thorough, async (t) => {
  const scene = JSON.stringify({ ...PLANE, view: { picture: "surface", pauseAt: 0 } });
  const embed = `<anneal-playground style="width: 360px; display: inline-block"><script type="application/json">${scene}</script></anneal-playground>`;
  const write = (site) => `${scriptOf(site)}${embed}${embed}<p style="height: 200vh">`;
  const visitor = await openArticle(visit, t, write, { prepare: noteContexts });
  const { page } = visitor;
  await eventually(async () => assert.equal(await page.getByRole("img", { name: /^Surface/ }).count(), 2));
  assert.equal(await page.evaluate(() => contexts.length), 1);
  await page.mouse.move(...(await visitor.placeOn(visitor.canvas, 0.5)));
  await page.mouse.wheel(0, 40);
  await eventually(async () => assert.ok((await page.evaluate(() => scrollY)) > 0));

  const isGivenBack = await page.evaluate(() => {
    becomeIdle();
    return contexts[0].isContextLost();
  });
  assert.ok(isGivenBack);
  const before = await visitor.picture();
  await visitor.canvas.press("ArrowLeft");
  await eventually(async () => assert.notEqual(await visitor.picture(), before));
  assert.match(await visitor.canvas.getAttribute("aria-label"), /^Surface/);
});
