// Prints the figures of docs/performance.md, from one run in Chromium: node web/bench/main.mjs [PART...]
import { cpus } from "node:os";
import { Failure, main, WEB } from "../scripts/command.mjs";
import { importPage } from "../test/page/sources.mjs";
import { openSite } from "../test/support/browser.mjs";
import { measureNative } from "./native.mjs";
import { measurePage } from "./page.mjs";
import { measureSize } from "./size.mjs";

/** Calls a module's `measure(load, input)` in a tab of its own, which takes its engines with it as it closes. */
const inBrowser =
  (module, input) =>
  async ({ browser, url }) => {
    const page = await browser.newPage();
    await page.goto(`${url}package.json`);
    const rows = await page.evaluate(
      async ([url, module, input]) => {
        const { load } = await import(`${url}dist/anneal.js`);
        return (await import(`${url}bench/${module}`)).measure(load, input);
      },
      [url, module, await input?.()],
    );
    await page.close();
    return rows;
  };

const presets = async () =>
  (await importPage("problems/catalogue")).CATALOGUE.map(({ id, scene }) => ({ id, scene }));

/** Each returns rows of a label and a figure. */
const PARTS = {
  formulas: inBrowser("formulas.mjs"),
  native: measureNative,
  spins: inBrowser("spins.mjs"),
  tours: inBrowser("tours.mjs"),
  models: inBrowser("models.mjs"),
  race: inBrowser("race.mjs"),
  scaling: inBrowser("scaling.mjs"),
  exact: inBrowser("exact.mjs", presets),
  page: measurePage,
  size: measureSize,
};

await main(async () => {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
  const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown)
    throw new Failure(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(" ")}`);

  const site = await openSite({ folder: WEB });
  try {
    console.log(`Chromium ${site.browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
    console.log("| Measure | Figure |\n|---|---|");
    for (const name of chosen) {
      for (const [label, figure] of await PARTS[name](site)) console.log(`| ${label} | ${figure} |`);
    }
  } finally {
    await site.close();
  }
});
