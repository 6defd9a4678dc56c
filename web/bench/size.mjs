import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { WEB } from "../scripts/command.mjs";

/** All that the page fetches until it is annealing. */
export async function measureSize({ browser, url }) {
  const context = await browser.newContext();
  const fetched = new Set();
  context.on("request", (request) => fetched.add(request.url().slice(url.length)));
  const page = await context.newPage();
  await page.goto(`${url}dist/index.html`);
  const timeline = await page.getByRole("slider", { name: "Sweep" }).first().elementHandle();
  await page.waitForFunction((slider) => Number(slider.value) > 300, timeline);
  await context.close();
  const sizes = [...fetched].map((path) => brotliCompressSync(readFileSync(join(WEB, path))).length);
  const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
  return [["First load, compressed with brotli", `${kilobytes.toFixed(0)} kB`]];
}
