// Retakes the README's pictures from the built site: node scripts/screenshot.mjs
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import gifenc from "gifenc";
import { loadEngine } from "../test/page/sources.mjs";
import { openSite } from "../test/support/browser.mjs";
import { codeBlocks } from "../test/support/markdown.mjs";
import { main, ROOT } from "./command.mjs";

const SIZE = { width: 1100, height: 640 };
const FRAMES = 30;
const FRAME_MS = 160;
const LAST_FRAME_MS = 1500;
const TRANSPARENT = 255;
const KEEP_EARLIER_FRAME = 1;

/** With reduced motion the page opens paused, so the pictures are the same every time. */
async function open({ browser, url }, fragment, viewport) {
  const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
  await page.goto(`${url}#${fragment}`);
  await page.locator(".best-value").waitFor();
  return page;
}

/** Goes to a share of the run, and waits until the picture has stopped changing. */
async function screenshotAt(page, share, target = page) {
  const timeline = page.getByRole("slider", { name: "Sweep" });
  await timeline.fill(String(Math.round(share * Number(await timeline.getAttribute("max")))));
  await timeline.blur();
  if (share === 1) await page.getByRole("button", { name: "Play again" }).waitFor();
  let picture = await target.screenshot();
  for (let previous; !previous?.equals(picture); picture = await target.screenshot()) {
    previous = picture;
    await page.waitForTimeout(300);
  }
  return picture;
}

/** Runs in the page, to borrow its PNG decoder. */
async function pixelsOf(base64) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, image.width, image.height).data;
}

/** The first preset, as it cools. A pixel that has not changed is left transparent. */
async function animation(site) {
  const page = await open(site, "", SIZE);
  const gif = gifenc.GIFEncoder();
  let palette;
  let previous;
  for (let frame = 1; frame <= FRAMES; frame++) {
    const png = await screenshotAt(page, (frame / FRAMES) ** 1.5);
    const pixels = await page.evaluate(pixelsOf, png.toString("base64"));
    palette ??= gifenc.quantize(pixels, TRANSPARENT);
    const indexes = gifenc.applyPalette(pixels, palette);
    const changes = indexes.map((index, pixel) => (index === previous?.[pixel] ? TRANSPARENT : index));
    gif.writeFrame(changes, SIZE.width, SIZE.height, {
      palette: previous ? undefined : Array.from({ length: 256 }, (_, index) => palette[index] ?? [0, 0, 0]),
      delay: frame < FRAMES ? FRAME_MS : LAST_FRAME_MS,
      transparent: true,
      transparentIndex: TRANSPARENT,
      dispose: KEEP_EARLIER_FRAME,
    });
    previous = indexes;
  }
  gif.finish();
  return gif.bytes();
}

/** The README's own model, solved. */
async function modelPicture(site) {
  const [energy] = codeBlocks("model", readFileSync(join(ROOT, "README.md"), "utf8"));
  const engine = await loadEngine();
  const link = await engine.toLink({ problem: { kind: "formula", energy } }).finally(engine.close);
  const page = await open(site, link, { width: 1100, height: 520 });
  return screenshotAt(page, 1, page.locator(".stage-picture"));
}

await main(async () => {
  const site = await openSite();
  try {
    for (const [name, make] of Object.entries({ "annealing.gif": animation, "model.png": modelPicture })) {
      const bytes = await make(site);
      writeFileSync(join(ROOT, "docs", name), bytes);
      console.log(`Wrote docs/${name} (${Math.round(bytes.length / 1000)} kB)`);
    }
  } finally {
    await site.close();
  }
});
