// The exact distribution on the page, and the views under Understand.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { thorough } from "../support/thorough.mjs";
import { importPage, loadEngine } from "./sources.mjs";
import { assertNear, eventually, useSite } from "./visitor.mjs";

const visit = useSite();
const engine = await loadEngine();
after(() => engine.close());
const { lastInEquilibrium, levelHolding } = await importPage(
  "panels/understand/departures",
  "picture/annotations",
);

const WELLS = {
  problem: { kind: "formula", energy: "(x^2 - 1)^2 + 0.3x", bounds: [[-2, 2]] },
  sweeps: 200,
  schedule: { kind: "constant", temperature: 0.6 },
  proposal: { kind: "drift", scale: 0.8, drift: 0.2 },
};

async function open(t, topic, changes = {}) {
  const view = { panel: "understand", topic, ...changes.view };
  return visit(t, { path: `#${await engine.toLink({ ...WELLS, ...changes, view })}` });
}

const numberIn = (text) => Number.parseFloat(text.replaceAll("−", "-"));

async function table({ page }) {
  const rows = await page.locator(".panel tbody tr").all();
  return Promise.all(rows.map((row) => row.locator("> *").allTextContents()));
}

/** Counts the pixels of the exact line's colour. */
const purple = ({ canvas }) =>
  canvas.evaluate((element) => {
    const { data } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
    return data.filter((red, at) => at % 4 === 0 && red === 0x7a && data[at + 1] === 0x2f).length;
  });

test("the outline's level encloses the fewest cells that hold the share", () => {
  const masses = Float64Array.of(0.05, 0.5, 0.15, 0.3);
  assert.deepEqual(
    [0.4, 0.7, 0.9].map((share) => levelHolding(masses, share)),
    [0.5, 0.3, 0.15],
  );
});

test("only a lasting and clear gap counts as leaving equilibrium", () => {
  const left = (...distances) =>
    lastInEquilibrium(distances.map((distance, sweep) => ({ sweep, distance, noise: 1 })))?.sweep;
  assert.equal(left(9, 0.5, 2, 0.9, 3, 4), 3);
  assert.equal(left(0.5, 0.5, 1.1, 1.2, 1.1), undefined);
  assert.equal(left(0.5, 3, 3, 0.5), undefined);
  assert.equal(left(9, 9, 9), undefined);
});

test("the exact line is drawn, can be switched off, and is withdrawn with a reason", async (t) => {
  const visitor = await open(t, "run");
  await eventually(async () => assert.ok((await purple(visitor)) > 100));
  await visitor.press("Exact");
  await eventually(async () => assert.equal(await purple(visitor), 0));
  await eventually(async () => assert.equal((await engine.fromLink(visitor.page.url())).view.exact, false));
  await visitor.press("Exact");

  await visitor.type("log(abs(x))");
  await visitor.sees("has no finite integral");
  await eventually(async () => assert.equal(await purple(visitor), 0));
  await visitor.press("Rastrigin in 10-D");
  await visitor.sees("no exact reference above 2 dimensions");
  assert.equal(await purple(visitor), 0);
});

test("the wells' table gives the engine's shares, and the charts read F and G", thorough, async (t) => {
  const visitor = await open(t, "equilibrium", { view: { pauseAt: 200 } });
  const { mean, wells } = await engine.exact(WELLS, 0.6);
  await visitor.sees("The chains match the exact distribution");
  for (const [at, [, , exact, chains]] of (await table(visitor)).entries()) {
    assertNear(numberIn(exact), 100 * wells[at].share, 0.06);
    assertNear(numberIn(chains), 100 * wells[at].share, 6);
  }
  assert.deepEqual(await visitor.accessibilityFaults(), []);

  for (const [topic, series] of [
    ["Mean energy", "Exact"],
    ["G(T)", "G(T)"],
  ]) {
    await visitor.press(topic);
    const reading = visitor.page.locator(".chart-reading", { hasText: series }).locator("b").first();
    await eventually(async () => assertNear(numberIn(await reading.textContent()), mean, 1e-3));
  }
});

test("the inspector's numbers give its verdicts, and it leaves the run as it was", thorough, async (t) => {
  const visitor = await open(t, "move");
  const live = await engine.start(WELLS);
  await live.watch([0]);
  const verdicts = new Set();
  for (let move = 0; move < 8; move++) {
    await live.advance(1);
    const { tried, verdict } = await live.inspect(0);
    await visitor.press("Next move");
    await eventually(async () => assertNear(numberIn((await table(visitor))[0][2]), tried[0], 1e-3));
    verdicts.add(verdict);
    if (verdict === "outside") continue;
    const lines = await visitor.page.locator(".reckoning math").all();
    const [rise, temperature, hastings, chance, draw] = await Promise.all(
      lines.map(async (line) => numberIn(await line.locator("mn").last().textContent())),
    );
    assertNear(chance, Math.min(1, hastings * Math.exp(-rise / temperature)), 0.01);
    assert.equal(
      (await visitor.page.locator(".verdict").textContent()).startsWith("Accepted"),
      draw <= chance,
    );
  }
  assert.ok(verdicts.has("accepted") && verdicts.has("rejected"));
  assert.deepEqual(await visitor.accessibilityFaults(), []);
  await visitor.finish();
  await visitor.finds((await live.seek(200)).best.energy, 1e-6);
});

test("flows balance between picked regions, and an uncorrected drift breaks the match", async (t) => {
  const visitor = await open(t, "balance", { view: { speed: "fast" } });
  await visitor.press("Pick B");
  await visitor.grab(
    await visitor.placeOn(visitor.canvas, 0.7, 0.6),
    await visitor.placeOn(visitor.canvas, 0.9, 0.6),
  );
  await visitor.page.mouse.up();
  const [low, high] = await Promise.all(
    ["Least", "Greatest"].map((end) => visitor.field(`${end} x in B`).inputValue()),
  );
  assert.ok(low > 0.3 && high > 1.3 && high < 2, `B is from ${low} to ${high}`);

  await visitor.press("Play");
  await visitor.button("Play again").waitFor();
  await visitor.sees("The flows are equal");
  await visitor.sees("The chains match");
  assert.deepEqual(await visitor.accessibilityFaults(), []);
  await visitor.page.getByLabel("Hastings correction").uncheck();
  await visitor.sees("in balance with the wrong distribution");
  await visitor.finish();
  await eventually(async () => {
    const [, exact, chains] = (await table(visitor))[1].map(numberIn);
    assert.ok(chains > 1.5 * exact);
  });
  await visitor.sees("do not match");
});

test("gradient descent wins on a smooth bowl, and can be watched", thorough, async (t) => {
  const visitor = await open(t, "baselines");
  await visitor.press("Try a smooth bowl");
  await eventually(async () => {
    const [anneal, , gradient, random] = (await table(visitor)).map(([, average]) => numberIn(average));
    assert.ok(gradient >= 0 && gradient < anneal && anneal < random);
  });
  await visitor.press("Gradient");
  await visitor.sees("do not share one temperature");
});

test("a finding's remedy clears it, and the minima are listed", thorough, async (t) => {
  const schedule = { kind: "geometric", from: 10, to: 5 };
  const visitor = await open(t, "run", { schedule, proposal: "auto", sweeps: 1000 });
  await visitor.finish();
  await visitor.press("Cool further");
  await visitor.button("Pause").click();
  await visitor.finish();
  await visitor.sees("Where the chains ended");
  assertNear(numberIn((await table(visitor))[0][0]), -1.036, 0.01);
  assert.equal(await visitor.button("Cool further").count(), 0);
});

test("the page follows the browser's language, words errors in it, and remembers a switch", async (t) => {
  const visitor = await visit(t, { locale: "zh-TW" });
  await visitor.field("公式").fill("sin(x");
  await visitor.sees("没有闭合");
  assert.equal(await visitor.page.locator("html").getAttribute("lang"), "zh-Hans");
  await visitor.press("English");
  await visitor.sees("to close the");
  await visitor.page.reload();
  await visitor.sees("Lowest found");
});
