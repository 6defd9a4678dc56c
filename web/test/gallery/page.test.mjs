// The gallery and the sketch pad, in Chromium.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { loadEngine } from "../page/sources.mjs";
import { eventually, useSite } from "../page/visitor.mjs";
import { inFrame, openArticle } from "../share/article.mjs";
import { findInGallery, openPreset } from "../support/presets.mjs";
import { thorough } from "../support/thorough.mjs";

const visit = useSite();
const engine = await loadEngine();
after(() => engine.close());

const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

const headingOf = ({ page }, name) => page.locator(".preset-story").getByRole("heading", { name }).waitFor();
const linkHolds = ({ page }, pattern) =>
  eventually(async () => assert.match((await engine.fromLink(page.url())).problem.energy, pattern));
const hasFocus = (locator) => locator.evaluate((element) => element.matches(":focus"));
const pixelsOf = (canvas) => canvas.evaluate((element) => element.toDataURL());

test("the gallery works by keyboard, opens a preset in one step of undo, and its link keeps the name", async (t) => {
  const fetched = [];
  const prepare = (page) => page.on("request", (request) => fetched.push(request.url()));
  const visitor = await visit(t, { prepare });
  const { page } = visitor;
  assert.ok(!fetched.some((url) => /catalogue|gallery|sketch|thumbnails/.test(new URL(url).pathname)));

  await visitor.button("Gallery").press("Enter");
  await page.getByRole("dialog").waitFor();
  assert.deepEqual(await visitor.accessibilityFaults(), []);
  await page.keyboard.press("Escape");
  await page.locator(".gallery").waitFor({ state: "detached" });
  assert.ok(await hasFocus(visitor.button("Gallery")));

  await page.keyboard.press("Enter");
  await visitor.button("Test functions").press("Enter");
  await page.keyboard.press("Enter");
  await headingOf(visitor, "Himmelblau");
  assert.ok(await hasFocus(visitor.button("Gallery")));
  await visitor.press("Undo");
  await headingOf(visitor, "Rastrigin");
  assert.ok(await visitor.button("Undo").isDisabled());

  await visitor.button("Double well").dblclick();
  await linkHolds(visitor, /^\(x\^2 - a\)/);
  await page.reload();
  await headingOf(visitor, "Double well");
  await visitor.sees("heat carries about half across");
});

test(
  "every card gets a picture of its own as it comes into view, in the theme's colours",
  thorough,
  async (t) => {
    const visitor = await visit(t);
    const last = await findInGallery(visitor, "Rastrigin in 10-D");
    assert.equal(await last.locator("..").locator("[data-drawn]").getAttribute("data-drawn"), "false");

    const pictures = new Map();
    for (const card of await visitor.page.locator(".gallery-card").all()) {
      await card.evaluate((element) => element.scrollIntoView());
      await card.locator('[data-drawn="true"]').waitFor();
      pictures.set(await card.locator("button").textContent(), await pixelsOf(card.locator("canvas")));
    }
    // Its slice is the 2-D function.
    pictures.delete("Rastrigin in 10-D");
    assert.equal(new Set(pictures.values()).size, pictures.size);

    await visitor.page.emulateMedia({ colorScheme: "dark" });
    const queens = visitor.page
      .locator(".gallery-card", { hasText: "Red lines join queens" })
      .locator("canvas");
    await eventually(async () => assert.notEqual(await pixelsOf(queens), pictures.get("Queens")));
  },
);

test("presets that cannot be fetched say so, and come at a later try", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.page.route("**/catalogue-*.js", (route) => route.abort());
  await visitor.press("Double well");
  await visitor.page.getByRole("alert").waitFor();
  await visitor.page.unrouteAll();
  await visitor.press("Double well");
  await headingOf(visitor, "Double well");
});

test("a sketch is drawn by mouse and by keys, undone, and taken up again after a reload", async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  const pad = visitor.slider("Sketch pad");
  const area = pad.locator("svg");
  await visitor.press("Sketch");
  await visitor.press("Flatten");
  await visitor.finds(50);

  await visitor.grab(await visitor.placeOn(area, 0.3, 0.5), await visitor.placeOn(area, 0.5, 0.8));
  await page.mouse.move(...(await visitor.placeOn(area, 0.7, 0.5)), { steps: 4 });
  await page.mouse.up();
  await visitor.finds(20, 1);
  await visitor.press("Undo");
  await visitor.finds(50);

  await pad.press("End");
  await pad.press("PageDown");
  assert.match(await pad.getAttribute("aria-valuetext"), /^Point 11 of 11, at x = 100: height 40$/);
  await visitor.finds(40, 1);
  assert.deepEqual(await visitor.accessibilityFaults(), []);

  await linkHolds(visitor, /50, 40\]/);
  await page.reload();
  await area.click({ position: { x: 100, y: 1 } });
  await linkHolds(visitor, /Y = .*(99|100), .*50, 40\]/);

  await visitor.formula.fill(`${await visitor.formula.inputValue()} + x`);
  await page.locator(".sidebar").getByText("Drawing replaces it").waitFor();
});

test("on a phone the ways in are in sight, and a finger either draws or scrolls", thorough, async (t) => {
  const visitor = await visit(t, PHONE);
  const { page } = visitor;
  const session = await page.context().newCDPSession(page);
  async function swipe([x, y], [across, down]) {
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    for (let step = 1; step <= 8; step++) {
      await touch("touchMove", { x: x + (across * step) / 8, y: y + (down * step) / 8 });
    }
    await touch("touchEnd");
  }
  const scrolled = () => page.evaluate(() => scrollY);
  assert.ok((await visitor.button("Fit your data").boundingBox()).y < 100);

  await openPreset(visitor, "Sketch your own");
  const pad = visitor.slider("Sketch pad");
  const first = await pad.getAttribute("aria-valuenow");
  await swipe(await visitor.placeOn(pad, 0.02, 0.9), [40, -110]);
  await eventually(async () => assert.notEqual(await pad.getAttribute("aria-valuenow"), first));
  assert.equal(await scrolled(), 0);

  const drawn = await visitor.formula.inputValue();
  await swipe(await visitor.placeOn(page.locator(".workspace > .sketch-slot .note"), 0.5), [0, -120]);
  await eventually(async () => assert.ok((await scrolled()) > 0));
  assert.equal(await visitor.formula.inputValue(), drawn);

  await visitor.press("Gallery");
  await page.setViewportSize({ width: 900, height: 375 });
  await visitor.press("Close the gallery");
});

test("a sandboxed frame with presets has the gallery and the pad", thorough, async (t) => {
  const frameOf = (site) =>
    `<iframe sandbox="allow-scripts" width="700" height="700" src="${site}embed.html?controls=best,presets"></iframe>`;
  const frame = await inFrame(await openArticle(visit, t, frameOf));
  await openPreset(frame, "Sketch your own");
  await frame.press("Flatten");
  await frame.finds(50);
});
