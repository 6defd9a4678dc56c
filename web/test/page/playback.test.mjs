import assert from "node:assert/strict";
import { test } from "node:test";
import { findInGallery } from "../support/presets.mjs";
import { thorough } from "../support/thorough.mjs";
import { assertNear, eventually, useSite } from "./visitor.mjs";

const visit = useSite();

test("the page is annealing when it opens, and asks nothing of other origins", async (t) => {
  const origins = new Set();
  const prepare = (page) =>
    page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
  const visitor = await visit(t, { reducedMotion: "no-preference", prepare });
  await eventually(async () => assert.ok((await visitor.sweep()) > 20));
  const first = await visitor.picture();
  await eventually(async () => assert.ok((await visitor.picture()) !== first));
  assert.deepEqual([...origins], [new URL(visitor.page.url()).origin]);

  await visitor.choose("Speed", "Flat out");
  await visitor.reaches(4000);
  await visitor.finds(0);
  await eventually(async () => assert.equal(await visitor.temperature(), 0.1));
});

test("with reduced motion it waits, and the buttons and keys step, play and restart", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.frames(10);
  assert.equal(await visitor.sweep(), 0);
  await visitor.press("One sweep");
  await visitor.reaches(1);
  await visitor.canvas.press(".");
  await visitor.reaches(2);
  await visitor.canvas.press("Space");
  await eventually(async () => assert.ok((await visitor.sweep()) > 50));
  await visitor.choose("Speed", "1 sweep/s");
  await visitor.press("Restart");
  await eventually(async () => assert.ok((await visitor.sweep()) < 50));
});

test("scrubbing back and forth replays the same run, and a new seed gives another", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.finish();
  await visitor.finds(0);
  const best = await visitor.best();
  await visitor.slider("Sweep").fill("3");
  await eventually(async () => assert.ok((await visitor.best()) > best));
  await visitor.finish();
  await visitor.finds(best, 0);

  await visitor.press("New seed");
  await visitor.reaches(0);
  await visitor.finish();
  await visitor.finds(0);
  assert.notEqual(await visitor.best(), best);
});

test("dragging a slider moves the live chains, and releasing it replays as one edit", async (t) => {
  const visitor = await visit(t);
  await visitor.type("x^2 + y^2 + A");
  await visitor.finish();
  await visitor.finds(10);
  const end = await visitor.sweep();

  const slider = visitor.slider("Parameter A");
  await visitor.grab(await visitor.placeOn(slider, 0.5), await visitor.placeOn(slider, 1.1));
  await visitor.finds(20);
  assert.equal(await visitor.sweep(), end);
  await visitor.page.mouse.up();
  await visitor.reaches(0);
  await visitor.press("Undo");
  assert.equal(await visitor.field("Value of A").inputValue(), "10");
});

test(
  "a temperature held by hand stays, can be scrubbed through, and can be released",
  thorough,
  async (t) => {
    const visitor = await visit(t);
    await visitor.slider("Sweep").fill("1000");
    await eventually(async () => assertNear(await visitor.temperature(), 6.29, 0.02));
    const slider = visitor.slider("drag to hold");
    await visitor.grab(await visitor.placeOn(slider, 0.6), await visitor.placeOn(slider, 1.1));
    await visitor.page.mouse.up();
    await visitor.button("Release").waitFor();
    await visitor.press("Pause");
    assert.ok((await visitor.sweep()) >= 1000);
    await visitor.finish();
    await eventually(async () => assert.equal(await visitor.temperature(), 100));

    await visitor.slider("Sweep").fill("1000");
    await eventually(async () => assertNear(await visitor.temperature(), 6.29, 0.02));
    await visitor.press("Release");
    await visitor.reaches(0);
    await visitor.finish();
    await eventually(async () => assert.equal(await visitor.temperature(), 0.1));
  },
);

test("quick key presses on the temperature add up", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.slider("drag to hold").focus();
  for (let press = 0; press < 20; press++) await visitor.page.keyboard.press("ArrowLeft");
  await visitor.button("Release").waitFor();
  await visitor.finish();
  // Twenty of the 200 notches that span four decades, from 25.
  await eventually(async () => assertNear(await visitor.temperature(), 10, 1));
});

test("every preset opens, plays and draws a picture of its own", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.choose("Speed", "1 sweep/s");
  const pictures = new Set([await visitor.picture()]);
  await visitor.press("Gallery");
  await visitor.page.locator(".gallery-card").first().waitFor();
  const names = await visitor.page.locator('.gallery-card [aria-current="false"]').allTextContents();
  await visitor.press("Close the gallery");
  for (const name of names) {
    await visitor.press("One sweep");
    await eventually(async () => assert.ok((await visitor.sweep()) > 0));
    pictures.add(await visitor.picture());
    // Paused at once, the new run stays at its start, so only it can change the picture.
    await (await findInGallery(visitor, name)).evaluate(async (button) => {
      button.click();
      await Promise.resolve();
      document.documentElement.dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
    });
    await visitor.reaches(0);
    await eventually(async () => assert.ok(!pictures.has(await visitor.picture())));
    assert.equal(await visitor.page.getByRole("alert").count(), 0);
  }
});
