// Two runs side by side in the browser. pair.test.mjs checks their bits and their timeline.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, useSite } from "../page/visitor.mjs";
import { openArticle, scriptOf } from "../share/article.mjs";
import { formula, linkTo } from "../support/links.mjs";
import { thorough } from "../support/thorough.mjs";

const visit = useSite();

const WELLS = { problem: formula("(x^2 - 1)^2 + 0.3x", [-2, 2]), chains: 32, sweeps: 60, seed: 1 };
const beside = (versus) => linkTo({ ...WELLS, view: { versus } });

const shows = ({ page }, selector, texts) =>
  eventually(async () => assert.deepEqual(await page.locator(selector).allInnerTexts(), texts));
const showsLabels = (visitor, ...labels) => shows(visitor, ".versus-label span", labels);
const showsProgress = (visitor, ...texts) => shows(visitor, ".versus-progress", texts);

test("a comparison is chosen, edited, swapped, reloaded, kept and undone", async (t) => {
  const visitor = await visit(t, { path: linkTo(WELLS) });
  const { page } = visitor;
  await visitor.press("Tune");
  await visitor.button("Faster cooling").dblclick();
  await showsLabels(visitor, "60 sweeps", "6 sweeps");
  await visitor.finish();
  await showsProgress(visitor, "Ended at 60", "Ended at 6");
  await visitor.sees("B waits at its end");

  await visitor.press("Edit run B");
  await visitor.enter("Sweeps", 120);
  await showsLabels(visitor, "60 sweeps", "120 sweeps");
  await visitor.press("Finish together");
  await visitor.finish();
  assert.deepEqual(await visitor.accessibilityFaults(), []);
  const bests = await page.locator(".versus-best").allInnerTexts();
  const address = page.url();

  await visitor.press("Swap");
  await showsLabels(visitor, "120 sweeps", "60 sweeps");
  await eventually(async () => {
    assert.notEqual(page.url(), address);
    const { sweeps } = await page.evaluate(async (bridge) => {
      const engine = await (await import(bridge)).load();
      return engine.fromLink(location.href).finally(() => engine.close());
    }, `${visitor.site}anneal.js`);
    assert.equal(sweeps, 120);
  });
  await page.reload();
  await showsProgress(visitor, "Sweep 0", "Sweep 0");
  await visitor.press("One sweep");
  await visitor.press("One sweep");
  await showsProgress(visitor, "Sweep 2", "Sweep 1");
  await visitor.finish();
  await shows(visitor, ".versus-best", bests.toReversed());

  await visitor.press("Keep only run B");
  await shows(visitor, ".best-value", [bests[0]]);
  await visitor.press("Undo");
  await showsLabels(visitor, "120 sweeps", "60 sweeps");
});

test(
  "on a phone the runs stack, share a window, are exported, and say what one lacks",
  thorough,
  async (t) => {
    const phone = { viewport: { width: 375, height: 740 }, hasTouch: true };
    const visitor = await visit(t, { path: beside({ start: [1.5] }), ...phone });
    const { page } = visitor;
    await showsLabels(visitor, "Random starts", "From 1.5");
    const canvases = await page.locator(".versus-picture canvas").all();
    const [upper, lower] = await Promise.all(canvases.map((canvas) => canvas.boundingBox()));
    assert.deepEqual([lower.x, lower.width, lower.height], [upper.x, upper.width, upper.height]);
    assert.ok(lower.y > upper.y + upper.height && upper.height > 200);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);

    // The numbers along the foot of each picture.
    const axes = () =>
      Promise.all(
        canvases.map((canvas) =>
          canvas.evaluate((each) =>
            each
              .getContext("2d")
              .getImageData(0, each.height - 36, each.width, 36)
              .data.join(),
          ),
        ),
      );
    const [whole] = await axes();
    await canvases[1].press("+");
    await eventually(async () => {
      const [first, second] = await axes();
      assert.ok(first !== whole && first === second);
    });

    await visitor.press("Share");
    await visitor.press("Export");
    const svg = String((await visitor.download("Download: Vector picture (SVG)")).bytes);
    assert.match(svg, /A: Random starts.*B: From 1\.5/s);
    assert.equal((await visitor.download("Download: Animation (GIF)")).bytes.readUInt16LE(6), 1080);
    await page.keyboard.press("Escape");

    await visitor.enter("Upper bound of x", 1);
    await visitor.sees("B cannot run on this problem");
    assert.deepEqual(await Promise.all(canvases.map((canvas) => canvas.isVisible())), [true, false]);
    await visitor.press("Use A’s setting");
    await showsLabels(visitor, "Annealing", "The same settings");
  },
);

test("an embed's commands and events are of both runs", thorough, async (t) => {
  const tag = `<anneal-playground link="${beside({ sweeps: 120 })}" autoplay="false"></anneal-playground>`;
  const visitor = await openArticle(visit, t, (site) => scriptOf(site) + tag);
  const ended = await visitor.page.locator("anneal-playground").evaluate(async (element) => {
    await customElements.whenDefined("anneal-playground");
    element.scrub(1);
    return new Promise((resolve) =>
      element.addEventListener("anneal-ended", ({ detail }) => resolve(detail)),
    );
  });
  assert.deepEqual([ended.sweep, ended.sweeps, ended.versus.sweep], [120, 120, 120]);
  await visitor.page.locator("anneal-playground").evaluate((element) => element.scrub(0.75));
  await showsProgress(visitor, "Ended at 60", "Sweep 90");
});
