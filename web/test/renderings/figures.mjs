// Makes exported figures in Chromium, from a playground that has no page around it.
import { join } from "node:path";
import { build } from "esbuild";
import { WEB } from "../../scripts/command.mjs";
import { goGlue } from "../../scripts/go-glue.mjs";
import { loadMessages } from "../page/sources.mjs";
import { openSite } from "../support/browser.mjs";

const SOURCE = `
export { makeSvg } from "./features/share/exports/svg";
export { createFigure } from "./features/share/exports/figure";
export { outsideDraft } from "./model/draft";
export { Playground } from "./model/playground";
export { drawLayer } from "./render/layer";
export { PALETTES } from "./render/palette";
export { svgOf, svgPen } from "./render/svg/pen";
export { createWords } from "./text/words";`;

/** Runs in the page, and leaves there the functions that the tests call. */
async function setUp(messages) {
  const { makeSvg, createFigure, outsideDraft, Playground, PALETTES, createWords } = globalThis.modules;
  const engine = await (await import("./anneal.js")).load();
  const reference = await engine.reference();

  async function open(scene) {
    const first = outsideDraft(scene, []);
    const playground = new Playground({
      engine,
      reference,
      presets: [],
      first,
      autoplay: false,
      isEmbedded: false,
    });
    const { player, viewport, sceneLoader } = playground;
    const isReady = () =>
      viewport.hasShown(first.scene) &&
      player.result.value?.sweep === scene.view.pauseAt &&
      (!scene.view.path || player.result.value.path?.sweeps[0] === 0);
    while (!isReady()) {
      const failure = player.failure.value ?? sceneLoader.refusal.value?.error;
      if (failure) throw failure;
      await new Promise(requestAnimationFrame);
    }
    return playground;
  }

  // Whichever fonts the machine has, every character is half an em wide, and a PNG has no text.
  Object.assign(CanvasRenderingContext2D.prototype, {
    measureText(text) {
      return { width: ([...text].length * Number(/([\d.]+)px/.exec(this.font)[1])) / 2 };
    },
    fillText() {},
    strokeText() {},
  });

  globalThis.drawFigure = async ({ scene, theme = "light" }, surface) => {
    const playground = await open(scene);
    try {
      const context = { playground, words: createWords(() => messages), palette: PALETTES[theme] };
      const result = playground.player.result.value;
      const figure = await createFigure(context, result.scene, surface);
      await figure.draw(result);
      return { png: figure.pen.canvas.toDataURL(), svg: await (await makeSvg(context, surface)).text() };
    } finally {
      playground.close();
    }
  };

  async function pixelsOf(address, size) {
    const image = Object.assign(new Image(), { src: address });
    await image.decode();
    const { width, height } = size ?? image;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, width, height);
    pen.drawImage(image, 0, 0, width, height);
    return pen.getImageData(0, 0, width, height);
  }

  globalThis.largestDifference = async (one, other, block) => {
    const first = await pixelsOf(one);
    const second = await pixelsOf(other, first);
    const sums = new Float64Array(4 * first.width * first.height);
    first.data.forEach((level, at) => {
      const [x, y] = [(at >> 2) % first.width, Math.floor((at >> 2) / first.width)];
      sums[4 * (Math.floor(y / block) * first.width + Math.floor(x / block)) + (at % 4)] +=
        level - second.data[at];
    });
    return sums.reduce((largest, sum) => Math.max(largest, Math.abs(sum)), 0) / block ** 2;
  };
}

export async function openFigures() {
  const { outputFiles } = await build({
    stdin: { contents: SOURCE, resolveDir: join(WEB, "src") },
    bundle: true,
    globalName: "modules",
    external: ["node:*"],
    plugins: [goGlue],
    logLevel: "error",
    write: false,
  });
  const { browser, url, close } = await openSite();
  try {
    const page = await browser.newPage();
    await page.route(`${url}blank`, (route) =>
      route.fulfill({ contentType: "text/html", body: "<!doctype html>" }),
    );
    await page.goto(`${url}blank`);
    await page.addScriptTag({ content: outputFiles[0].text });
    await page.evaluate(setUp, await loadMessages("en"));
    return {
      page,
      close,
      /** The address of a PNG without its text, and the contents of an SVG. */
      draw: (picture, surface) => page.evaluate((args) => drawFigure(...args), [picture, surface]),
      /** Of two images, in the mean of one channel over any square of `block` pixels, from 0 to 255. */
      largestDifference: (one, other, block = 1) =>
        page.evaluate((args) => largestDifference(...args), [one, other, block]),
    };
  } catch (error) {
    await close();
    throw error;
  }
}

export const addressOf = (svg) => `data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`;
