// Scrolling and pinching never edit. The touches go through the browser's own recognition of gestures.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { WELLS } from "../share/scenes.mjs";
import { thorough } from "../support/thorough.mjs";
import { loadEngine } from "./sources.mjs";
import { eventually, useSite } from "./visitor.mjs";

const visit = useSite();
const engine = await loadEngine();
after(() => engine.close());

const STEPS = 8;
const SCENE = {
  ...WELLS,
  schedule: { kind: "geometric", from: 1, to: 0.01 },
  view: { panel: "tune", pauseAt: 50 },
};
const CITIES = "x,y\n0,0\n40,0\n40,30\n0,30\n20,15\n";

async function onPhone(t, scene) {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  const visitor = await visit(t, { path: `#${await engine.toLink(scene)}`, ...phone });
  const { page } = visitor;
  const session = await page.context().newCDPSession(page);

  async function touch(type, places) {
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await visitor.frames(1);
  }

  /** Each finger is a place and how far it moves. They land one after the other, and rest before they lift. */
  async function swipe(...fingers) {
    const after = (share) =>
      fingers.map(([[x, y], [across, down]]) => [x + share * across, y + share * down]);
    for (const finger of fingers.keys()) await touch("touchStart", after(0).slice(0, finger + 1));
    for (let step = 1; step <= STEPS; step++) await touch("touchMove", after(step / STEPS));
    await visitor.frames(10);
    await touch("touchEnd", []);
  }

  /** Scrolls an element to the middle of the window, and returns a place on it. */
  async function reach(locator, across = 0.5, down = 0.5) {
    await session.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1 });
    await locator.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await visitor.frames(2);
    return visitor.placeOn(locator, across, down);
  }

  async function assertOnlyScrolls(locator, across) {
    const sweep = await visitor.sweep();
    async function assertUnedited(gesture) {
      await visitor.frames(5);
      assert.deepEqual(
        [gesture, await visitor.button("Undo").isEnabled(), await visitor.sweep()],
        [gesture, false, sweep],
      );
    }
    const place = await reach(locator, across);
    const top = await page.evaluate(() => scrollY);
    await swipe([place, [12, top > 0 ? 100 : -100]]);
    await assertUnedited("scroll");
    assert.notEqual(await page.evaluate(() => scrollY), top);

    const [x, y] = await reach(locator, across);
    await swipe(
      [
        [x, y],
        [-40, 0],
      ],
      [
        [x + 30, y],
        [40, 0],
      ],
    );
    await assertUnedited("pinch");
    await swipe(
      [await reach(locator, across), [0, 0]],
      [
        [4, 400],
        [0, 80],
      ],
    );
    await assertUnedited("pinch with one finger at rest");
  }

  return Object.assign(visitor, { swipe, reach, assertOnlyScrolls });
}

for (const name of ["Parameter a", "drag to hold", "Sweep"]) {
  test(
    `the slider "${name}" ignores scrolls and pinches, and takes drags, taps and keys`,
    thorough,
    async (t) => {
      const phone = await onPhone(t, SCENE);
      const slider = phone.slider(name).first();
      // The temperature's scale changes with each hold, so its thumb's place says little.
      const read = async () =>
        name === "drag to hold" ? phone.temperature() : Number(await slider.inputValue());
      const first = await read();
      const endsOn = (side) => eventually(async () => assert.equal(Math.sign((await read()) - first), side));
      const thumb = await slider.evaluate(({ value, min, max }) => (value - min) / (max - min));
      await phone.assertOnlyScrolls(slider, 0.5);
      await phone.assertOnlyScrolls(slider, thumb);
      assert.equal(await read(), first);
      await slider.press("ArrowLeft");
      await endsOn(-1);

      const from = await phone.reach(slider, 0.1);
      const [to] = await phone.placeOn(slider, 0.9);
      await phone.swipe([from, [to - from[0], 5]]);
      await endsOn(1);
      await phone.page.touchscreen.tap(...(await phone.reach(slider, 0.1)));
      await endsOn(-1);
    },
  );
}

test("the landscape ignores scrolls and pinches", thorough, async (t) => {
  const phone = await onPhone(t, SCENE);
  await phone.assertOnlyScrolls(phone.canvas, 0.5);
});

test("the schedule ignores scrolls and pinches, and takes taps and drags", thorough, async (t) => {
  const phone = await onPhone(t, SCENE);
  const area = phone.page.locator(".schedule-area");
  const handles = phone.page.locator(".schedule-handle");
  const temperatureOf = async (handle) => Number(await handles.nth(handle).getAttribute("aria-valuetext"));
  await phone.assertOnlyScrolls(area, 0.5);
  await phone.assertOnlyScrolls(handles.first(), 0.5);

  const first = await phone.reach(handles.first());
  await phone.page.touchscreen.tap(...first);
  await phone.page.locator(".schedule-handle.picked").waitFor();
  await phone.frames(2);
  await phone.swipe([first, [0, 40]]);
  assert.ok((await temperatureOf(0)) < 0.5);

  await phone.page.touchscreen.tap(...(await phone.reach(area, 0.4, 0.2)));
  await handles.nth(2).waitFor();
  const { width } = await area.boundingBox();
  await phone.swipe([await phone.reach(handles.nth(1)), [0.3 * width, 0]]);
  assert.match(await handles.nth(1).getAttribute("aria-label"), /Temperature (69|70|71)/);
});

test("a city ignores scrolls and pinches, and takes drags and taps", thorough, async (t) => {
  const phone = await onPhone(t, { problem: { kind: "tsp", data: CITIES }, view: { panel: "tune" } });
  const data = () => phone.field("The problem's file").inputValue();
  await phone.assertOnlyScrolls(phone.canvas, 0.5);

  const [x, y] = await phone.reach(phone.canvas);
  await phone.page.touchscreen.tap(x, y);
  await eventually(async () => assert.equal(await data(), CITIES.replace("20,15\n", "")));
  await phone.press("Undo");
  await eventually(async () => assert.equal((await engine.fromLink(phone.page.url())).problem.data, CITIES));
  await phone.swipe([await phone.reach(phone.canvas), [60, 0]]);
  await eventually(async () => assert.match(await data(), /\n(2[5-9]|3\d)(\.\d+)?,15\n$/));
});

test("on the narrowest phone the best point shows each of its coordinates", async (t) => {
  const visitor = await visit(t, { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true });
  await visitor.finish();
  const row = await visitor.page.locator(".best").boundingBox();
  const places = await visitor.page.locator(".best-place").all();
  assert.equal(places.length, 2);
  for (const place of places) {
    const { x, y, width, height } = await place.boundingBox();
    assert.ok(x + width <= row.x + row.width && y + height <= row.y + row.height);
  }
});
