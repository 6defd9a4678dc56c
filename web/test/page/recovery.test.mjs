// Workers that crash, go silent or take too long, and scenes that would.

import assert from "node:assert/strict";
import { test } from "node:test";
import { formula, linkTo } from "../support/links.mjs";
import { openPreset } from "../support/presets.mjs";
import { thorough } from "../support/thorough.mjs";
import { holdCallsFromLoad, releaseCalls } from "./held-calls.mjs";
import { eventually, useSite } from "./visitor.mjs";

const visit = useSite();
const side = [-1, 1];

/** Each runs in a worker. The second asks about a contest that there is not, which makes Go panic. */
const MISHAPS = {
  "an uncaught error": () => void setTimeout(() => reportError(new Error("out of memory"))),
  "a panic": () => self.onmessage({ data: { type: "call", id: -1, method: "judge", args: [-1] } }),
  "a silent end": () => self.close(),
  "an endless loop": () =>
    void setTimeout(() => {
      for (;;);
    }),
};

/** A worker that is struck may be gone before it can answer. */
const strike = ({ page }, mishap) =>
  Promise.allSettled(page.workers().map((worker) => worker.evaluate(mishap)));

for (const [name, mishap] of Object.entries(MISHAPS)) {
  const options = name === "an uncaught error" ? {} : thorough;
  test(`after ${name} in the workers, the run carries on to the same bits`, options, async (t) => {
    const path = linkTo({ problem: formula("x^2 + y^2 + 5", side, side), view: { pauseAt: 700 } });
    const [visitor, untouched] = [await visit(t, { path }), await visit(t, { path })];
    await visitor.reaches(700);
    await strike(visitor, mishap);
    await visitor.press("Play");
    await untouched.press("Play");
    const answers = [];
    for (const each of [visitor, untouched]) {
      await each.button("Play again").waitFor();
      answers.push(await each.page.locator(".best").textContent());
    }
    assert.equal(answers[0], answers[1]);
    assert.equal(await visitor.page.locator(".notice").count(), 0);
  });
}

test("a silent worker's best is not shown under a new formula", thorough, async (t) => {
  const visitor = await visit(t);
  await strike(visitor, MISHAPS["a silent end"]);
  await visitor.formula.fill("x^2 + y^2 + 500");
  await visitor.sees("Still computing");
  assert.equal(await visitor.page.locator(".best-value").isVisible(), false);
  await visitor.finds(500, 1);
  await visitor.page.locator(".best-value").waitFor();
});

test("workers that keep crashing are not restarted for ever", thorough, async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  await page.context().route("**/worker-*.js", async (route) => {
    const response = await route.fetch();
    const fault =
      'addEventListener("message", ({ data }) => data.method && reportError(new Error("no memory")));';
    await route.fulfill({ response, body: `${fault}\n${await response.text()}` });
  });
  await strike(visitor, MISHAPS["an uncaught error"]);
  await visitor.press("Play");
  await visitor.button("Restart the engine").waitFor();
  await page.context().unrouteAll();
  await visitor.press("Restart the engine");
  await page.getByRole("alert").waitFor({ state: "detached" });
  await visitor.finish();
});

/** Notes the name of every call that the page makes of its workers. */
const noteCalls = (page) =>
  page.addInitScript(() => {
    window.calls = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (request.method) window.calls.push(request.method);
      post.call(this, request);
    };
  });

const bowl = formula("x^2 + y^2", side, side);
const COSTLY = {
  memory: { problem: formula("x^2", side, side, side, side), chains: 1e6, sweeps: 1 },
  time: { problem: bowl, sweeps: 1e8 },
  pause: { problem: bowl, sweeps: 1e8, view: { speed: "crawl", pauseAt: 1e8 } },
  panel: { problem: bowl, sweeps: 1e8, view: { speed: "crawl", panel: "understand", topic: "equilibrium" } },
  code: { problem: formula(Array.from({ length: 1400 }, (_, i) => `sin(${i}x)`).join("+"), side) },
  text: { problem: formula(`${"x+".repeat(199_000)}x`, side) },
};

for (const [cause, scene] of Object.entries(COSTLY)) {
  test(`a link that is costly in its ${cause} opens idle`, cause === "memory" ? {} : thorough, async (t) => {
    for (const file of ["", "embed.html"]) {
      const path = `${file}${linkTo({ title: "Heavy", ...scene })}`;
      const visitor = await visit(t, {
        path,
        prepare: noteCalls,
        loads: false,
        reducedMotion: "no-preference",
      });
      await visitor.sees(/about [\d,]+ MB of memory and [\d,]+ \w+ of computing/);
      await visitor.sees("Heavy");
      const calls = await visitor.page.evaluate(() => window.calls);
      assert.deepEqual(
        calls.filter((method) => !["reference", "describe", "landscape"].includes(method)),
        [],
      );
      assert.ok(visitor.page.url().endsWith(path));
    }
  });
}

test("an endless run at a slow speed is not costly", thorough, async (t) => {
  const visitor = await visit(t, {
    path: linkTo({ problem: bowl, sweeps: 1e8, view: { speed: "trot", pauseAt: 9 } }),
  });
  await visitor.reaches(9);
});

test(
  "a costly scene asks again after an edit, and runs with its view once agreed to",
  thorough,
  async (t) => {
    const view = { speed: "crawl", panel: "understand", topic: "equilibrium", pauseAt: 3 };
    const problem = { ...bowl, energy: "a*x^2 + y^2", params: { a: 1 } };
    const visitor = await visit(t, { path: linkTo({ problem, sweeps: 1e8, view }), loads: false });
    await visitor.button("Run it").waitFor();
    await visitor.enter("Value of a", 2);
    await visitor.page.waitForFunction(() => history.state?.unfinished);
    assert.ok(await visitor.button("Run it").isVisible());
    await visitor.press("Undo");
    await visitor.press("Run it");
    await visitor.reaches(3);
    assert.equal(await visitor.page.getByRole("combobox", { name: "Speed" }).inputValue(), "crawl");
  },
);

test("undo does not start an edit of a costly scene that was never agreed to", thorough, async (t) => {
  const visitor = await visit(t, { path: linkTo(COSTLY.memory), loads: false });
  await visitor.button("Run it").waitFor();
  await visitor.formula.fill("x^2 + 7");
  await openPreset(visitor, "Double well");
  await visitor.drawn();
  await visitor.press("Undo");
  await visitor.button("Run it").waitFor();
  await visitor.press("Share");
  await visitor.sees("Run it, and it can be shared");
});

test("a long sweep can be stopped, which ends its worker", thorough, async (t) => {
  const problem = formula("sum(i=1..9000, erf(x + i*y))", side, side);
  const scene = {
    problem,
    chains: 9000,
    sweeps: 1000,
    start: [0, 0],
    schedule: { kind: "constant", temperature: 1 },
    proposal: "gaussian",
  };
  const prepare = (page) =>
    page.context().route("**/worker-*.js", async (route) => {
      // Without SIMD the interpreter runs, and one such sweep takes minutes.
      const response = await route.fetch();
      await route.fulfill({ response, body: `WebAssembly.Module = undefined;\n${await response.text()}` });
    });
  const visitor = await visit(t, {
    path: linkTo({ ...scene, view: { pauseAt: 5, exact: false } }),
    prepare,
    loads: false,
  });
  await visitor.press("Run it");
  await visitor.sees("Still computing");
  const workers = visitor.page.workers();
  await visitor.press("Stop");
  await visitor.sees("Stopped");
  await eventually(() => assert.ok(workers.some((worker) => !visitor.page.workers().includes(worker))));
  await openPreset(visitor, "Double well");
  await visitor.drawn();
  assert.equal(await visitor.page.locator(".notice").count(), 0);
});

test("playback waits for the first picture", thorough, async (t) => {
  const prepare = (page) => holdCallsFromLoad(page, "landscape");
  const visitor = await visit(t, { prepare, loads: false, reducedMotion: "no-preference" });
  await visitor.page.locator(".best-value").waitFor();
  await visitor.frames(30);
  assert.equal(await visitor.sweep(), 0);
  await releaseCalls(visitor.page);
  await eventually(async () => assert.ok((await visitor.sweep()) > 0));
});
