import assert from "node:assert/strict";
import { after, test } from "node:test";
import { loadEngine } from "../page/sources.mjs";
import { eventually, useSite, Visitor } from "../page/visitor.mjs";
import { thorough } from "../support/thorough.mjs";
import { noteProgress, openArticle, scriptOf } from "./article.mjs";
import { TOO_LARGE, WELLS } from "./scenes.mjs";

const visit = useSite();
const engine = await loadEngine();
after(() => engine.close());
const link = await engine.toLink(WELLS);

const tag = (attributes = "") => `<anneal-playground link="${link}" ${attributes}></anneal-playground>`;
const article = (t, body, options) => openArticle(visit, t, (site) => scriptOf(site) + body, options);
const elementOf = ({ page }) => page.locator("anneal-playground").first();

/** Runs a command, and returns the detail of the next event of a type. */
const afterCommand = (visitor, type, method, ...args) =>
  elementOf(visitor).evaluate(
    (element, order) =>
      new Promise((resolve) => {
        element.addEventListener(order.type, ({ detail }) => resolve(detail), { once: true });
        element[order.method](...order.args);
      }),
    { type, method, args },
  );

test("ten embeds fetch nothing until near, then one engine, and rest off screen", thorough, async (t) => {
  const countWork = (page) =>
    page.addInitScript(() => {
      window.counts = { compiles: 0, messages: 0, frames: 0 };
      const count = (owner, method, name) => {
        owner[method] = new Proxy(owner[method], {
          apply: (original, self, args) => ++window.counts[name] && Reflect.apply(original, self, args),
        });
      };
      count(WebAssembly, "compile", "compiles");
      count(Worker.prototype, "postMessage", "messages");
      count(window, "requestAnimationFrame", "frames");
    });
  const prepare = (page) => Promise.all([countWork(page), noteProgress(page)]);
  const gap = '<div style="height: 3000px"></div>';
  const visitor = await article(t, `${gap}${tag("loop").repeat(10)}${gap}`, { prepare });
  const { page, requests } = visitor;
  await visitor.frames(10);
  assert.deepEqual(
    requests.filter((name) => !/^(anneal-playground|chunk-\w+)\.js$/.test(name)),
    [],
  );

  for (const element of await page.locator("anneal-playground").all()) {
    await element.scrollIntoViewIfNeeded();
    await eventually(async () => assert.ok(await element.evaluate(({ progress }) => progress?.sweep > 0)));
  }
  assert.equal(requests.filter((name) => name.endsWith(".wasm")).length, 1);
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "BODY");

  await page.evaluate(() => scrollTo(0, 0));
  const counts = () => page.evaluate(() => window.counts);
  await eventually(async () => {
    const before = await counts();
    await page.waitForTimeout(700);
    assert.deepEqual(await counts(), { ...before, compiles: 1 });
  });
});

test(
  "a script drives the element, even before it has loaded, and gets the bridge's bits",
  thorough,
  async (t) => {
    const early = `<script>document.querySelector("anneal-playground").scene = ${JSON.stringify(WELLS)}</script>
    <script type="module">document.querySelector("anneal-playground").scrub(0.25)</script>`;
    const visitor = await article(t, `<anneal-playground src="overridden.json"></anneal-playground>${early}`);
    await visitor.reaches(50);
    assert.equal(await elementOf(visitor).evaluate(({ playing }) => playing), false);

    const { scene } = await afterCommand(visitor, "anneal-change", "setParam", "a", "-0.5");
    assert.equal(scene.problem.params.a.value, -0.5);
    const { best } = await afterCommand(visitor, "anneal-ended", "seek", 1e9);
    assert.deepEqual(best, (await engine.run(scene)).best);

    for (const [order, code] of [
      [["setParam", "b", 1], "bad-option"],
      [["seek", "soon"], "want-number"],
      [["hold", -1], "negative"],
    ]) {
      assert.equal((await afterCommand(visitor, "anneal-error", ...order)).error.code, code);
    }
  },
);

test("the author's choices decide what is shown, and a misspelt one is named", thorough, async (t) => {
  const visitor = await article(
    t,
    tag('controls="timeline" panels="explore tune" topics="race" theme="dark" autoplay="false"'),
  );
  await visitor.drawn();
  assert.deepEqual(await visitor.page.getByRole("button").allTextContents(), ["Tune", "Open in playground"]);
  assert.equal(await visitor.page.getByRole("slider").count(), 1);
  assert.equal(await visitor.page.locator(".anneal").getAttribute("data-theme"), "dark");
  await visitor.frames(10);
  assert.equal(await visitor.sweep(), 0);

  await elementOf(visitor).evaluate((element) => element.setAttribute("controls", "play tmeline"));
  await visitor.sees('controls: "tmeline" is not one of play, timeline');
});

test("a looping embed starts again", thorough, async (t) => {
  const visitor = await article(t, tag("loop"));
  await visitor.drawn();
  await afterCommand(visitor, "anneal-ended", "seek", 200);
  await eventually(async () => assert.ok((await visitor.sweep()) < 200));
});

test("the article's styles and scrolling are left alone, and leave the embed alone", thorough, async (t) => {
  const styles =
    "<style>body { height: 3000px } * { letter-spacing: 9px } canvas, button { display: none }</style>";
  const visitor = await article(t, `${styles}${tag()}<p class="card">Text</p>`, { hasTouch: true });
  await visitor.drawn();
  const styleOf = (selector, name) =>
    visitor.page.locator(selector).evaluate((element, property) => getComputedStyle(element)[property], name);
  assert.equal(await styleOf(".view-caption", "letterSpacing"), "normal");
  assert.equal(await styleOf("p.card", "borderTopWidth"), "0px");
  assert.equal(await styleOf("canvas", "touchAction"), "pan-y");

  await visitor.page.mouse.move(...(await visitor.placeOn(visitor.canvas, 0.5)));
  await visitor.page.mouse.wheel(0, 120);
  await visitor.page.waitForFunction(() => scrollY > 0);
  assert.equal(await elementOf(visitor).evaluate(({ scene }) => scene.view.window), undefined);
});

test("the commands move the run, and `playing` tells of it", thorough, async (t) => {
  const visitor = await article(t, tag('autoplay="false"'));
  await visitor.drawn();
  const isPlaying = () => elementOf(visitor).evaluate(({ playing }) => playing);

  assert.equal((await afterCommand(visitor, "anneal-ended", "scrub", 1)).sweep, WELLS.sweeps);
  assert.equal(await isPlaying(), false);
  assert.equal((await afterCommand(visitor, "anneal-progress", "play")).sweep, 0);
  assert.equal(await isPlaying(), true);

  const { scene } = await afterCommand(visitor, "anneal-change", "hold", 0.25);
  assert.equal(scene.schedule.points.at(-1)[1], 0.25);
  await elementOf(visitor).evaluate((element) => element.pause());
  assert.equal(await isPlaying(), false);
});

test("an edited embed opens in the playground as edited, however large its scene", thorough, async (t) => {
  const files = { "small.json": JSON.stringify(WELLS), "large.json": JSON.stringify(TOO_LARGE) };
  for (const file of Object.keys(files)) {
    const visitor = await article(t, `<anneal-playground src="${file}"></anneal-playground>`, { files });
    await visitor.drawn();
    await visitor.enter("Value of a", -0.75);
    await eventually(async () =>
      assert.equal(await elementOf(visitor).evaluate(({ scene }) => scene.problem.params.a.value), -0.75),
    );
    const [tab] = await Promise.all([
      visitor.page.waitForEvent("popup"),
      visitor.press("Open in playground"),
    ]);
    assert.equal(await new Visitor(tab).field("Value of a").inputValue(), "-0.75");
    await tab.close();
    await visitor.page.close();
  }
});

test("a scene that cannot be had says why, and never becomes the default", thorough, async (t) => {
  const visitor = await article(
    t,
    `<anneal-playground src="missing.json"></anneal-playground>
     <anneal-playground link="${link.slice(0, -1)}"></anneal-playground>
     <anneal-playground><script type="application/json">{ "problem": }</script></anneal-playground>`,
    { viewport: { width: 800, height: 1500 } },
  );
  for (const cause of ["missing.json could not be fetched", "cut short", "this is not JSON"]) {
    await visitor.sees(cause);
  }
  assert.equal(await visitor.canvas.count(), 0);
});

test("an element whose code cannot be fetched says so, and comes at a later try", thorough, async (t) => {
  const prepare = (page) => page.route("**/embed-*.js", (route) => route.abort());
  const visitor = await article(t, tag('autoplay="false"'), { prepare });
  await visitor.sees("could not be loaded");
  await visitor.page.unrouteAll();
  await visitor.press("Try again");
  await visitor.drawn();
  assert.equal(await visitor.button("Try again").count(), 0);
});

test("the example article's slider and scrolling drive its embeds", thorough, async (t) => {
  const visitor = await visit(t, { path: "example.html", loads: false, prepare: noteProgress });
  const { page } = visitor;
  await page.frameLocator("iframe").getByText("Two tilted wells").waitFor();
  await page.locator("#tilted").scrollIntoViewIfNeeded();
  await page.getByLabel("Tilt", { exact: true }).fill("-1");
  await page.waitForFunction(() => document.querySelector("#tilted").progress?.best.state[0] > 0);
  await page.locator("#track").evaluate((track) => track.scrollIntoView(false));
  await page.waitForFunction(() => document.querySelector("#scrolled").progress?.sweep > 2000);
});
