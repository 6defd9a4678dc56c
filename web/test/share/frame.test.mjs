import assert from "node:assert/strict";
import { after, test } from "node:test";
import { loadEngine } from "../page/sources.mjs";
import { assertNear, eventually, useSite, Visitor } from "../page/visitor.mjs";
import { openPreset } from "../support/presets.mjs";
import { thorough } from "../support/thorough.mjs";
import { inFrame, openArticle } from "./article.mjs";
import { WELLS } from "./scenes.mjs";

const visit = useSite();
const engine = await loadEngine();
after(() => engine.close());
const link = await engine.toLink(WELLS);

const LISTENER = `<script>heard = {}; onmessage = ({ data }) => { heard[data.type] = data }</script>`;

const framed = (t, address, height = 600) =>
  openArticle(
    visit,
    t,
    (site) =>
      `${LISTENER}<iframe sandbox="allow-scripts" width="700" height="${height}" src="${site}embed.html${address}"></iframe>`,
  );

const send = ({ page }, method, ...args) =>
  page.evaluate((order) => frames[0].postMessage({ type: "anneal", ...order }, "*"), { method, args });

const heard = async ({ page }, type) =>
  (await page.waitForFunction((key) => window.heard[key], type)).jsonValue();

test("with no scene in its address, a sandboxed frame plays the default", thorough, async (t) => {
  const article = await framed(t, "#?secret=abc");
  const frame = await inFrame(article);
  await eventually(async () => assert.ok((await frame.sweep()) > 0));
  assert.match((await heard(article, "anneal-ready")).scene.problem.energy, /cos/);
});

test("the parent drives a sandboxed frame by messages, and gets the bridge's bits", async (t) => {
  const article = await framed(t, `?autoplay=false&utm_source=x#${link}#?secret=abc`);
  assert.equal((await heard(article, "anneal-ready")).scene.seed, WELLS.seed);
  await send(article, "open", { ...WELLS, seed: 6 });
  await send(article, "seek", 200);
  assert.deepEqual(
    (await heard(article, "anneal-ended")).best,
    (await engine.run({ ...WELLS, seed: 6 })).best,
  );
  await send(article, "remove");
  assert.match((await heard(article, "anneal-error")).error.message, /"remove" is not one of open, play/);
});

test("the frame reports one height whatever it was given, and fits in it", thorough, async (t) => {
  const heights = [];
  for (const given of [300, 900]) {
    const article = await framed(t, `?panels=tune#${link}`, given);
    const frame = await inFrame(article);
    await frame.drawn();
    await frame.frames(3);
    const { height } = await heard(article, "anneal-resize");
    heights.push(height);

    await article.page.locator("iframe").evaluate((iframe, to) => iframe.setAttribute("height", to), height);
    const overflow = () =>
      frame.page.locator(".embed").evaluate((box) => box.scrollHeight - box.clientHeight);
    await eventually(async () => assert.equal(await overflow(), 0));
    await frame.press("Tune");
    await eventually(async () => assert.ok((await heard(article, "anneal-resize")).height > height + 300));
  }
  assert.ok(Math.abs(heights[0] - heights[1]) <= 2, String(heights));
});

test("a frame whose height was chosen on a desktop shows all its parts on a phone", thorough, async (t) => {
  const author = await visit(t);
  await openPreset(author, "Himmelblau");
  await author.press("Share");
  await author.press("Embed");
  await author.field("Title").fill("Four equal wells");
  await author.page.locator(".embed-preview .param").nth(1).waitFor();
  await author.page.locator(".embed-preview").getByText("Four equal wells").waitFor();
  await author.page.locator(".embed-preview").getByText("90% lies within the outlines").waitFor();
  const snippet = await eventually(async () => {
    const text = await author.field("Snippet").inputValue();
    const { height } = await author.page.locator(".embed").boundingBox();
    assertNear(Number(text.match(/height="(\d+)"/)[1]), height, 3);
    return text;
  });

  const phone = {
    viewport: { width: 360, height: 740 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  };
  const post = (site) =>
    `<meta name="viewport" content="width=device-width">${snippet.replace("anneal/", site)}`;
  const frame = await inFrame(await openArticle(visit, t, post, phone));
  await frame.drawn();
  await frame.sees("90% lies within the outlines");
  assert.equal(await frame.page.locator(".embed").evaluate((box) => box.scrollHeight - box.clientHeight), 0);
  assert.ok((await frame.canvas.boundingBox()).height >= 250);
});

/** A post on a phone, whose frame has a fixed height. Code that is fetched on demand arrives late. */
async function onPhone(t, address) {
  const post = (site) =>
    `<meta name="viewport" content="width=device-width">
     <iframe width="100%" height="560" frameborder="0" src="${site}embed.html${address}"></iframe>`;
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  const article = await openArticle(visit, t, post, { ...phone, reducedMotion: "reduce" });
  const frame = await inFrame(article);
  await frame.drawn();
  await article.page.route("**/*.js", async (route) => {
    // A request may still be held back when the test closes its page.
    await frame.frames(5).catch(() => {});
    await route.continue();
  });
  return { article, frame };
}

/** The part of an element that neither scrolling nor clipping hides. */
const inSight = (locator) =>
  locator.evaluate(
    (element) =>
      new Promise((resolve) => {
        new IntersectionObserver(([{ intersectionRatio, intersectionRect }], observer) => {
          observer.disconnect();
          resolve({ share: intersectionRatio, height: intersectionRect.height });
        }).observe(element);
      }),
  );

const isInSight = (locator) => eventually(async () => assert.ok((await inSight(locator)).share > 0.95));

test("on a phone a panel is in sight when it is opened, and so is its tab", thorough, async (t) => {
  const { frame } = await onPhone(t, `?panels=all#${link}`);
  for (const name of ["Tune", "Understand", "Help"]) {
    await frame.press(name);
    await eventually(async () =>
      assert.ok((await inSight(frame.page.locator(".panel"))).height >= 300, name),
    );
    await isInSight(frame.button(name));
  }
});

test("on a phone the best point and the answer show every coordinate", thorough, async (t) => {
  for (const names of [
    ["x", "y"],
    ["x", "y", "z"],
  ]) {
    const energy = names.map((name) => `(${name} + 1.234)^2`).join(" + ");
    const problem = { kind: "formula", energy, bounds: names.map(() => [-2, 2]) };
    const { frame } = await onPhone(t, `#${await engine.toLink({ ...WELLS, problem })}`);
    await frame.finish();
    for (const name of names) await isInSight(frame.page.locator(".best-place", { hasText: name }));
    await frame.press("Answer");
    for (const name of names) await isInSight(frame.page.getByRole("row", { name: `${name} −1.23` }));
  }
});

test("the playground opens in the embed's language", thorough, async (t) => {
  const { article, frame } = await onPhone(t, `?lang=zh-CN#${link}`);
  const [tab] = await Promise.all([article.page.waitForEvent("popup"), frame.press("在实验场中打开")]);
  await new Visitor(tab).drawn();
  assert.equal(await tab.locator("html").getAttribute("lang"), "zh-Hans");
  assert.deepEqual((await engine.fromLink(tab.url())).problem, WELLS.problem);
});

test("where the sandbox forbids a new tab, the playground's address is offered", thorough, async (t) => {
  const frame = await inFrame(await framed(t, `#${link}`));
  await frame.drawn();
  await frame.press("Open in playground");
  const address = await frame.page.getByRole("textbox", { name: "Copy the address" }).inputValue();
  assert.deepEqual((await engine.fromLink(address)).problem, WELLS.problem);
});
