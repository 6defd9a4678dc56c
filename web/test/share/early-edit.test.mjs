import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, useSite } from "../page/visitor.mjs";
import { thorough } from "../support/thorough.mjs";

const visit = useSite();

test("an edit made before an embed's first run has opened is reported as a change", thorough, async (t) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  async function prepare(page) {
    // The scene is checked before it is shown, so it is the run that is held back, and not the engine.
    await page.exposeFunction("mayStart", () => released);
    await page.addInitScript(() => {
      window.events = [];
      for (const type of ["anneal-ready", "anneal-change"]) addEventListener(type, () => events.push(type));
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (...message) {
        if (message[0].method === "start") mayStart().then(() => post.apply(this, message));
        else post.apply(this, message);
      };
    });
  }
  const visitor = await visit(t, { path: "lessons.html#mean-energy", prepare, loads: false });
  await visitor.enter("Value of a", 0.5);
  release();
  await eventually(async () =>
    assert.deepEqual(await visitor.page.evaluate(() => events), ["anneal-ready", "anneal-change"]),
  );
});
