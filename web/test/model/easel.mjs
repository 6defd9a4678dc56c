// Runs the painter alone on a real canvas in Chromium.
import { join } from "node:path";
import { build } from "esbuild";
import { WEB } from "../../scripts/command.mjs";
import { goGlue } from "../../scripts/go-glue.mjs";
import { openSite } from "../support/browser.mjs";

const MODULES = [
  "problems/model/screen",
  "problems/model/picture/painter",
  "problems/model/en-on-demand",
  "render/palette",
  "text/words",
];

/** Runs in the page. It leaves `paintAgain` and `pen` there, and returns the arrangement and the texts painted. */
function paintInPage([{ description, result }, { theme = "light", wanted, ...size }]) {
  const { Screen, ModelPainter, PALETTES, createWords, pictureWords } = globalThis.modules;
  const surface = { width: 800, height: 500, ratio: 1, ...size };
  const canvas = document.createElement("canvas");
  canvas.style.width = `${surface.width}px`;
  document.body.replaceChildren(canvas);
  const pen = canvas.getContext("2d", { alpha: false });
  const screen = new Screen(pen);
  const painter = new ModelPainter(description);
  const words = createWords(() => pictureWords);
  const moment = { painter, result, wanted, surface, palette: PALETTES[theme], words, isMoving: false };
  globalThis.pen = pen;
  globalThis.paintAgain = (change, now) => screen.paint({ ...moment, ...change }, now);

  const texts = [];
  pen.fillText = (text, x, y, ...rest) => {
    texts.push({ text, x, y, size: Number(pen.font.match(/([\d.]+)px/)[1]), ink: pen.fillStyle });
    CanvasRenderingContext2D.prototype.fillText.call(pen, text, x, y, ...rest);
  };
  const arrangement = screen.paint(moment, 0);
  delete pen.fillText;
  return { ...arrangement, texts };
}

export async function openEasel() {
  const { outputFiles } = await build({
    stdin: {
      contents: MODULES.map((path) => `export * from "./${path}";`).join("\n"),
      resolveDir: join(WEB, "src"),
    },
    bundle: true,
    globalName: "modules",
    external: ["node:*"],
    plugins: [goGlue],
    logLevel: "error",
    write: false,
  });
  const { browser, close } = await openSite();
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });
  return {
    page,
    close,
    paint: (run, options = {}) => page.evaluate(paintInPage, [run, options]),

    /** The box around the pixels of one colour, within a box. Undefined if there are none. */
    find: (colour, box) =>
      page.evaluate(
        ([wanted, { left, top, width, height }]) => {
          const { data } = pen.getImageData(left, top, width, height);
          const levels = [1, 3, 5].map((at) => Number.parseInt(wanted.slice(at, at + 2), 16));
          const found = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
          for (let pixel = 0; pixel < width * height; pixel++) {
            if (levels.some((level, channel) => data[4 * pixel + channel] !== level)) continue;
            const [x, y] = [left + (pixel % width), top + Math.floor(pixel / width)];
            found.left = Math.min(found.left, x);
            found.right = Math.max(found.right, x + 1);
            found.top = Math.min(found.top, y);
            found.bottom = Math.max(found.bottom, y + 1);
          }
          const size = { width: found.right - found.left, height: found.bottom - found.top };
          return size.width > 0 ? { ...found, ...size } : undefined;
        },
        [colour, box],
      ),
  };
}
