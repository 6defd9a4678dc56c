// Prints the figures of docs/performance.md, from one run in Chromium.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { WEB } from "../scripts/command.mjs";
import { openSite } from "../test/support/browser.mjs";
import { measureExact } from "./exact.mjs";

/** All that the page fetches until it is annealing. */
async function firstLoadKilobytes({ browser, url }) {
  const context = await browser.newContext();
  const fetched = new Set();
  context.on("request", (request) => fetched.add(request.url().slice(url.length)));
  const page = await context.newPage();
  await page.goto(`${url}dist/index.html`);
  const timeline = await page.getByRole("slider", { name: "Sweep" }).first().elementHandle();
  await page.waitForFunction((slider) => Number(slider.value) > 300, timeline);
  await context.close();
  const sizes = [...fetched].map((path) => brotliCompressSync(readFileSync(join(WEB, path))).length);
  return sizes.reduce((sum, size) => sum + size) / 1000;
}

const site = await openSite({ folder: WEB });
try {
  const page = await site.browser.newPage();
  await page.goto(`${site.url}package.json`);
  const rows = await page.evaluate(
    async (url) => (await import(`${url}bench/measure.mjs`)).measure(`${url}dist/anneal.js`),
    site.url,
  );
  rows.push(
    await page.evaluate(
      async (url) => (await import(`${url}bench/race.mjs`)).measureRace(`${url}dist/anneal.js`),
      site.url,
    ),
  );
  rows.push(
    ...(await page.evaluate(async (url) => {
      const { load } = await import(`${url}dist/anneal.js`);
      return (await import(`${url}bench/tours.mjs`)).measureTours(await load());
    }, site.url)),
  );
  console.log(`Chromium ${site.browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  console.log("| Measure | Figure |\n|---|---|");
  for (const [label, ratio] of rows) console.log(`| ${label} | ${ratio.toFixed(2)}× |`);
  for (const [label, time] of await measureExact(page, `${site.url}dist/anneal.js`)) {
    console.log(`| ${label} | ${time} |`);
  }
  const spins = await page.evaluate(async (url) => {
    const engine = await (await import(`${url}dist/anneal.js`)).load();
    return (await import(`${url}bench/spins.mjs`)).measureSpins(engine);
  }, site.url);
  for (const [label, figure] of spins) console.log(`| ${label} | ${figure} |`);
  console.log(`| First load, compressed with brotli | ${(await firstLoadKilobytes(site)).toFixed(0)} kB |`);
} finally {
  await site.close();
}
