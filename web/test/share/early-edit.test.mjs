import assert from "node:assert/strict";
import { test } from "node:test";
import { holdCallsFromLoad, releaseCalls } from "../page/held-calls.mjs";
import { eventually, useSite } from "../page/visitor.mjs";
import { thorough } from "../support/thorough.mjs";

const visit = useSite();

test("an edit made before an embed's first run has opened is reported as a change", thorough, async (t) => {
  async function prepare(page) {
    // The scene is checked before it is shown, so it is the run that is held back, and not the engine.
    await holdCallsFromLoad(page, "start");
    await page.addInitScript(() => {
      window.events = [];
      for (const type of ["anneal-ready", "anneal-change"]) addEventListener(type, () => events.push(type));
    });
  }
  const visitor = await visit(t, { path: "lessons.html#mean-energy", prepare, loads: false });
  await visitor.enter("Value of a", 0.5);
  await releaseCalls(visitor.page);
  await eventually(async () =>
    assert.deepEqual(await visitor.page.evaluate(() => events), ["anneal-ready", "anneal-change"]),
  );
});
