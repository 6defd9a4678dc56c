// A model's picture on the built page, with the real engine.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { loadEngine } from "../page/sources.mjs";
import { eventually, useSite } from "../page/visitor.mjs";
import { openArticle, scriptOf } from "../share/article.mjs";
import { thorough } from "../support/thorough.mjs";

const visit = useSite();
const engine = await loadEngine();
after(() => engine.close());

const sceneOf = (energy, params) => ({
  problem: { kind: "formula", energy, params },
  seed: 1,
  chains: 16,
  sweeps: 200,
});

/** A bar is red until it is in its place, and then green. */
const SORTING = sceneOf(
  `unknown p in permutation(8)
minimize sum(i=1..8, abs(p[i] - i))
draw rect(i, 0, 0.9, p[i], if(p[i] == i, "#00c000", "#ff0000")) for i=1..8
draw text(i + 0.45, -0.5, "<b>") for i=1..labels
draw circle(4, 9, 0.5)`,
  { labels: { value: 2, min: 1, max: 8, step: 1 } },
);

const open = async (t, scene, options) => visit(t, { path: `#${await engine.toLink(scene)}`, ...options });

/** Waits until the canvas's description matches. */
function says({ canvas }, pattern) {
  const read = (element) =>
    element.getRootNode().getElementById(element.getAttribute("aria-describedby")).textContent;
  return eventually(async () => assert.match(await canvas.evaluate(read), pattern));
}

test("a small picture is enlarged by the pointer or the keyboard, and the best is at the end", async (t) => {
  const visitor = await open(t, SORTING);
  await says(visitor, /Chain 1: \d+\. Best so far: \d+\. Rectangles: 8 .* Texts: 2 \(<b>\)\. Circles: 1\./);
  assert.equal(await visitor.page.locator(".stage-picture b").count(), 0);
  assert.deepEqual(await visitor.accessibilityFaults(), []);

  await visitor.press("Follow chain 3");
  await says(visitor, /Chain 3: /);
  await visitor.button("Follow chain 2").press("Enter");
  await says(visitor, /Chain 2: /);
  assert.ok(await visitor.page.evaluate(() => document.activeElement.matches(".small-picture")));

  await visitor.finish();
  await says(visitor, /\. Best: 0\. Rectangles: 8 \(#00c000 8\)/);
  await visitor.press("Follow chain 2");
  await says(visitor, /Chain 2: /);
  await visitor.press("Enlarge the best");
  await visitor.button("Follow chain 2").waitFor();
});

test("a link's followed chain is the large one", thorough, async (t) => {
  await says(await open(t, { ...SORTING, view: { follow: 13 } }), /Chain 14: /);
});

test("a slider that changes the number of shapes is drawn rightly while it is held", thorough, async (t) => {
  const visitor = await open(t, SORTING);
  const slider = visitor.slider("labels");
  await visitor.grab(await visitor.placeOn(slider, 0.16), await visitor.placeOn(slider, 0.99));
  await says(visitor, /Texts: 8 \(<b>\)\. Circles: 1\./);
  await visitor.page.mouse.up();
});

test("a model with no drawing shows its unknowns", thorough, async (t) => {
  const visitor = await open(
    t,
    sceneOf("unknown k[1..3] in 1..5\nunknown a in 0..9\nmaximize a - sum(i=1..3, (k[i] - i)^2)"),
  );
  await visitor.finish();
  await says(visitor, /Best: 9\. k: 1, 2, 3\. a: 9\./);
});

test("an embed shows the drawing, and its small pictures can be chosen", thorough, async (t) => {
  const link = await engine.toLink(SORTING);
  const write = (site) => `${scriptOf(site)}<anneal-playground link="${link}"></anneal-playground>`;
  const visitor = await openArticle(visit, t, write, { reducedMotion: "reduce" });
  await visitor.press("Follow chain 2");
  await says(visitor, /Chain 2: /);
});

test("the PNG and the GIF have the drawing, in its own colours", thorough, async (t) => {
  const visitor = await open(t, SORTING);
  await visitor.finish();
  await visitor.press("Share");
  await visitor.press("Export");

  /** The shares of the first and the last frame that are red, and that are green. */
  async function coloursIn(title, type) {
    const { bytes } = await visitor.download(`Download: ${title}`);
    return visitor.page.evaluate(
      async (file) => {
        const decoder = new ImageDecoder({ data: (await fetch(file.address)).body, type: file.type });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const shares = [];
        for (const frameIndex of [0, decoder.tracks.selectedTrack.frameCount - 1]) {
          const { image } = await decoder.decode({ frameIndex });
          const { displayWidth: width, displayHeight: height } = image;
          const pen = new OffscreenCanvas(width, height).getContext("2d");
          pen.drawImage(image, 0, 0);
          const { data } = pen.getImageData(0, 0, width, height);
          const shareOf = (channel) =>
            data.filter((level, at) => at % 4 === channel && level > 170 && data[at + 1 - 2 * channel] < 30)
              .length /
            (width * height);
          shares.push({ red: shareOf(0), green: shareOf(1) });
        }
        return shares;
      },
      { type, address: `data:${type};base64,${bytes.toString("base64")}` },
    );
  }
  const [png] = await coloursIn("Picture (PNG)", "image/png");
  assert.ok(png.green > 0.1 && png.red < png.green / 5);
  const [first, last] = await coloursIn("Animation (GIF)", "image/gif");
  assert.ok(first.red > 0.08 && last.green > 0.1 && last.red < last.green / 5);
});
