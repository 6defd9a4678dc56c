// Tries a distributed site in Chromium.
import assert from "node:assert/strict";
import { assertSolved, SCENE } from "./outside.mjs";

/** A fresh tab, and the list of its script errors and missing files. */
export async function openTab(t, browser) {
  const page = await browser.newPage();
  t.after(() => page.close());
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.context().on("response", (response) => {
    if (response.status() >= 400 && !response.url().endsWith("/favicon.ico")) faults.push(response.url());
  });
  return { page, faults };
}

/** Runs the scene in an open page, with the bridge of the site at `url`. */
export async function assertBridgeRuns(page, url) {
  const { backend, best } = await page.evaluate(
    async ([bridge, scene]) => (await (await import(bridge)).load()).run(scene),
    [`${url}anneal.js`, SCENE],
  );
  assert.equal(backend, "simd");
  assertSolved(best.state[0]);
}

/** Opens a page that plays by itself, and waits for its run to move. */
export async function assertPlays(t, browser, address) {
  const { page, faults } = await openTab(t, browser);
  await page.goto(address);
  const timeline = await page.getByRole("slider", { name: "Sweep" }).first().elementHandle();
  await page.waitForFunction((slider) => Number(slider.value) > 0, timeline);
  assert.deepEqual(faults, []);
}
