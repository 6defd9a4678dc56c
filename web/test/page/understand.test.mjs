// The exact distribution on the page, and the views under Understand.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openPreset } from "../support/presets.mjs";
import { thorough } from "../support/thorough.mjs";
import { openTopic } from "../support/topics.mjs";
import { importPage, loadEngine } from "./sources.mjs";
import { assertNear, eventually, useSite } from "./visitor.mjs";

const visit = useSite();
const engine = await loadEngine();
after(() => engine.close());
const { digitsToTellApart, lastInEquilibrium, densityThreshold, traceCsv } = await importPage(
  "features/share/exports/formats",
  "text/numbers",
  "features/understand/departures",
  "render/landscape/annotations",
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
    [0.4, 0.7, 0.9].map((share) => densityThreshold(masses, share)),
    [0.5, 0.3, 0.15],
  );
});

test("only a lasting and clear gap counts as leaving equilibrium", () => {
  const verdictOn = (distance) => (distance <= 1 ? "agrees" : distance <= 1.5 ? "unclear" : "differs");
  const left = (...distances) =>
    lastInEquilibrium(distances.map((distance, sweep) => ({ sweep, verdict: verdictOn(distance) })))?.sweep;
  assert.equal(left(9, 0.5, 2, 0.9, 3, 4), 3);
  assert.equal(left(0.5, 0.5, 1.1, 1.2, 1.1), undefined);
  assert.equal(left(0.5, 3, 3, 0.5), undefined);
  assert.equal(left(9, 9, 9), undefined);
});

test("the exact line is drawn, can be switched off, and has no switch where there is none", async (t) => {
  const visitor = await open(t, "run");
  await eventually(async () => assert.ok((await purple(visitor)) > 100));
  await visitor.press("Exact");
  await eventually(async () => assert.equal(await purple(visitor), 0));
  await eventually(async () => assert.equal((await engine.fromLink(visitor.page.url())).view.exact, false));
  await visitor.press("Exact");

  await visitor.type("log(abs(x))");
  await visitor.page.locator(".exact-caption").waitFor({ state: "hidden" });
  await eventually(async () => assert.equal(await purple(visitor), 0));
  await openPreset(visitor, "Rastrigin in 10-D");
  await visitor.sees("from 10 dimensions");
  assert.equal(await visitor.button("Exact").count(), 0);
  assert.equal(await visitor.page.locator(".exact-caption").count(), 0);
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
    ["energy", "Exact"],
    ["one-step", "G(T)"],
  ]) {
    await openTopic(visitor, topic);
    const reading = visitor.page.locator(".chart-reading", { hasText: series }).locator("b").first();
    await eventually(async () => assertNear(numberIn(await reading.textContent()), mean, 1e-3));
  }
});

const PARABOLA = {
  problem: { kind: "formula", energy: "x^2", bounds: [[-10, 10]] },
  chains: 1024,
  sweeps: 1000,
  schedule: { kind: "geometric", from: 2, to: 1e-4 },
  proposal: "auto",
};

/** The numbers in the first chart's legend, and the line under the first axis that has one. */
async function legend({ page }) {
  const values = await page.locator(".chart").first().locator(".chart-reading b").allTextContents();
  const place = await page.locator(".chart-across").first().textContent();
  return { values: values.map(numberIn), place, at: numberIn(place.split("=").at(-1)) };
}

/** Points at a fraction of the first chart's width, and waits for the reading to move there. */
async function pointAt(visitor, across) {
  const before = (await legend(visitor)).place;
  await visitor.page.mouse.move(...(await visitor.placeOn(visitor.page.locator(".u-over").first(), across)));
  await eventually(async () => assert.notEqual((await legend(visitor)).place, before));
}

test("the mean energy is read at the temperature printed beside it", thorough, async (t) => {
  const visitor = await open(t, "energy", { ...PARABOLA, view: { pauseAt: 238 } });
  // F(T) is T/2, and each number has four digits.
  const exactIsHalfOfT = () =>
    eventually(async () => {
      const { values, at } = await legend(visitor);
      assertNear(values[0] / at, 0.5, 1e-3 / 2);
      return { at, chains: values[1] };
    });
  const live = await engine.start(PARABOLA);
  const { temperature, energies } = await live.seek(238);
  const now = await exactIsHalfOfT();
  assertNear(now.at / temperature, 1, 5e-4);
  assertNear(now.chains / (energies.reduce((sum, energy) => sum + energy) / energies.length), 1, 5e-4);

  await pointAt(visitor, 0.87);
  const hot = await exactIsHalfOfT();
  assertNear(hot.chains / hot.at, 0.5, 0.1);
  await pointAt(visitor, 0.23);
  assert.ok(Number.isNaN((await exactIsHalfOfT()).chains), "the chains have not been this cold");
});

test("G(T) and F(T) are read at the temperature printed beside them", thorough, async (t) => {
  const proposal = { kind: "gaussian", scale: 0.3 };
  const scene = { ...PARABOLA, schedule: { kind: "constant", temperature: 0.2 }, proposal };
  const visitor = await open(t, "one-step", scene);
  await eventually(async () => assert.deepEqual((await legend(visitor)).values.map(Math.sign), [1, 1]));
  for (const across of [0.19, 0.44, 0.77]) {
    await pointAt(visitor, across);
    await eventually(async () => {
      const { values, at } = await legend(visitor);
      assertNear(values[0], await engine.oneStep(scene, 0.2, at), 1e-3);
      assertNear(values[1] / at, 0.5, 1e-3 / 2);
    });
  }
});

test("an average over sweeps is named by all of them, in the charts and in the CSV", thorough, async (t) => {
  const visitor = await open(t, "run", { ...PARABOLA, view: { pauseAt: 238 } });
  await visitor.sees("Over sweeps 233 to 236");

  const result = await engine.run(PARABOLA);
  const [header, , second] = traceCsv(result).split("\r\n");
  assert.equal(header, "first_sweep,last_sweep,mean_temperature,mean_energy,variance,acceptance,best");
  assert.deepEqual(second.split(",", 4).map(Number), [
    5,
    8,
    result.trace.temperature[1],
    result.trace.mean[1],
  ]);
});

test("numbers that are compared get the digits that tell them apart", () => {
  assert.equal(digitsToTellApart(0.0304, 0.0301, 2), 3);
  assert.equal(digitsToTellApart(0.04, 0.03, 2), 2);
  assert.equal(digitsToTellApart(1, 1, 3), 3);
});

/** The move on show: its place in the run, and its first coordinate before and after. */
async function shownMove(visitor, place) {
  await visitor.page.locator(".move-place", { hasText: place }).waitFor();
  const [, from, tried] = (await table(visitor))[0].map(numberIn);
  const isAccepted = (await visitor.page.locator(".verdict").textContent()).startsWith("Accepted");
  return { from, tried, outcome: isAccepted ? tried : from };
}

test("Next move shows every move of a sweep, however fast it is pressed", thorough, async (t) => {
  const visitor = await open(t, "move", { proposal: "auto" });
  const live = await engine.start({ ...WELLS, proposal: "auto" });
  await live.watch([0]);
  const [{ states, tried }] = (await live.advance(6)).trails;
  assert.equal(tried.length, 12);
  async function assertShows(index) {
    const move = await shownMove(visitor, `Sweep ${1 + (index >> 1)}, move ${1 + (index % 2)} of 2.`);
    assertNear(move.from, states[index], 1e-3);
    assertNear(move.tried, tried[index], 1e-3 * Math.max(1, Math.abs(tried[index])));
  }
  for (let index = 0; index < 6; index++) {
    await visitor.press("Next move");
    await assertShows(index);
  }
  await visitor.button("Next move").evaluate((button) => {
    for (let press = 0; press < 5; press++) button.click();
  });
  await assertShows(10);
  await visitor.reaches(5);
});

test("at the end of a held run the chain goes on at the held temperature", thorough, async (t) => {
  const schedule = { kind: "geometric", from: 10, to: 0.01 };
  const visitor = await open(t, "move", { schedule, view: { pauseAt: 100 } });
  await visitor.reaches(100);
  await visitor.slider("drag to hold").press("PageDown");
  await visitor.button("Release").waitFor();
  await visitor.finish();
  const held = await visitor.temperature();
  let last = await shownMove(visitor, "Sweep 200.");
  for (const sweep of [201, 202, 203]) {
    await visitor.press("Next move");
    const move = await shownMove(visitor, `Sweep ${sweep}. The run has ended`);
    assertNear(move.from, last.outcome, 1e-3);
    last = move;
  }
  assert.equal(numberIn(await visitor.page.locator(".reckoning mn").nth(1).textContent()), held);
  assert.deepEqual([await visitor.temperature(), await visitor.sweep()], [held, 200]);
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
  const counts = await visitor.page.locator(".facts dd").allTextContents();
  const verdict = await visitor.page.locator(".verdict").first().textContent();
  const [forward, backward, difference, allowed] = [...counts, ...verdict.match(/\d[\d,]*/g)].map((count) =>
    Number(count.replaceAll(",", "")),
  );
  assert.equal(difference, Math.abs(forward - backward));
  assert.ok(difference <= allowed);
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
  await visitor.button("Gradient").and(visitor.page.locator('[aria-pressed="true"]')).waitFor();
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
