// Prints the figures of docs/performance.md, from one run in Chromium.
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { WEB } from "../scripts/command.mjs";
import { openSite } from "../test/support/browser.mjs";
import { measureExact } from "./exact.mjs";

function firstLoadKilobytes() {
  const dist = join(WEB, "dist");
  const files = readdirSync(dist).filter((name) => /^(index\.html|main-|worker-|engine-)/.test(name));
  return files.reduce(
    (sum, name) => sum + brotliCompressSync(readFileSync(join(dist, name))).length / 1000,
    0,
  );
}

const site = await openSite({ folder: WEB });
try {
  const page = await site.browser.newPage();
  await page.goto(`${site.url}package.json`);
  const rows = await page.evaluate(
    async (url) => (await import(`${url}bench/measure.mjs`)).measure(`${url}dist/anneal.js`),
    site.url,
  );
  console.log(`Chromium ${site.browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  console.log("| Measure | Figure |\n|---|---|");
  for (const [label, ratio] of rows) console.log(`| ${label} | ${ratio.toFixed(2)}× |`);
  for (const [label, time] of await measureExact(page, `${site.url}dist/anneal.js`)) {
    console.log(`| ${label} | ${time} |`);
  }
  console.log(`| First load, compressed with brotli | ${firstLoadKilobytes().toFixed(0)} kB |`);
} finally {
  await site.close();
}
