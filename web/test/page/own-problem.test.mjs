// A visitor types their own problem over a preset, and comes back to it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { formula, linkTo } from "../support/links.mjs";
import { openPreset } from "../support/presets.mjs";
import { thorough } from "../support/thorough.mjs";
import { holdCallsFromLoad, releaseCalls, untilCallIsHeld } from "./held-calls.mjs";
import { importPage } from "./sources.mjs";
import { eventually, useSite } from "./visitor.mjs";

const { decodeLink } = await importPage("bridge/link");
const visit = useSite();
const side = [-5, 5];

/** Waits until the address holds a scene for which a check passes. */
const addressHolds = ({ page }, check) => eventually(() => check(decodeLink(page.url())));

test("new unknowns replace the preset's unknowns and sliders, in one step of undo", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.formula.fill("(p-1)^2 + q^2 + r^2 + s^2 + u^2 + w^2");
  await visitor.press("Make each an unknown");
  await addressHolds(visitor, ({ problem }) => {
    assert.deepEqual([problem.names, problem.params], [[..."pqrsuw"], undefined]);
  });
  await visitor.press("Undo");
  await visitor.button("Make each an unknown").waitFor();
  await visitor.slider("Parameter A").waitFor();
});

test("a new problem is asked about a name that was the preset's slider, and about x", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.formula.fill("(A - 3)^2 + (b - 2)^2");
  await visitor.press("Make b an unknown");
  await visitor.press("Make A an unknown");
  await addressHolds(visitor, ({ problem }) =>
    assert.deepEqual([problem.names, problem.params], [["b", "A"], undefined]),
  );
  await visitor.formula.fill("x^2 + y^2");
  await visitor.press("Make each an unknown");
  await addressHolds(visitor, ({ problem }) => assert.deepEqual(problem, formula("x^2 + y^2", side, side)));
});

test("a formula typed over a maximised preset can be minimised at once", thorough, async (t) => {
  const visitor = await visit(t);
  await openPreset(visitor, "Three hills");
  await visitor.sees("Highest found");
  await visitor.type("(x - 1)^2 + (y - 2)^2");
  await visitor.press("Minimise it instead");
  await visitor.sees("Lowest found");
});

test("an ambiguous scene that opens over another replaces it, and outlasts a reload", thorough, async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  await addressHolds(visitor, assert.ok);
  await visitor.paste(JSON.stringify({ title: "Mine", problem: formula("LOG(100) + LOG(10) + x^2", side) }));
  await visitor.press("log10");
  assert.equal(await page.locator(".best-value").count(), 0);
  await page.waitForFunction(() => history.state?.unfinished?.scene.problem.energy.startsWith("log10"));
  await page.reload();
  await visitor.press("log10");
  await visitor.sees("Mine");
  await visitor.finds(3, 0.1);
});

test("an unknown that the formula does not use is named, and can be removed", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.type("(y - 1)^2");
  await visitor.sees("Not in the formula: x.");
  await visitor.press("Remove from the unknowns");
  await addressHolds(visitor, ({ problem }) => assert.deepEqual(problem.names, ["y"]));
});

const WEIGHTS = [23, 31, 29, 44, 53, 38, 63, 85, 89, 82, 12, 7];
const VALUES = [92, 57, 49, 68, 60, 43, 67, 84, 87, 72, 70, 41];
const ROOM = 200;

const knapsack = (items, last) => `w = [${WEIGHTS.slice(0, items).join(", ")}]
v = [${VALUES.slice(0, items).join(", ")}]
C = ${ROOM}
sum(i=1..${last}, v[i]*x[i]) - 100*max(0, sum(i=1..${last}, w[i]*x[i]) - C)`;

/** The most that the first items can be worth in some room. */
function bestLoad(items, room) {
  if (room < 0) return Number.NEGATIVE_INFINITY;
  if (items === 0) return 0;
  return Math.max(
    bestLoad(items - 1, room),
    VALUES[items - 1] + bestLoad(items - 1, room - WEIGHTS[items - 1]),
  );
}

for (const [items, last] of [
  [12, "n"],
  [12, "len(w)"],
  [5, "n"],
]) {
  test(
    `a knapsack of ${items} items summed to ${last} is solved whole over the preset`,
    thorough,
    async (t) => {
      const visitor = await visit(t);
      await openPreset(visitor, "Knapsack");
      await eventually(async () => assert.match(await visitor.formula.inputValue(), /load/));
      await visitor.formula.fill(knapsack(items, last));
      await addressHolds(visitor, ({ problem }) =>
        assert.deepEqual([problem.n, problem.params], [items, undefined]),
      );
      await visitor.slider("Sweep").press("End");
      await visitor.finds(bestLoad(items, ROOM), 0);
    },
  );
}

test("a smaller size that the user chose stays, and is pointed out", thorough, async (t) => {
  const problem = { kind: "bits", n: 8, energy: knapsack(12, "n"), maximize: true };
  const visitor = await visit(t, { path: linkTo({ problem }), loads: false });
  await visitor.sees("w has 12 entries, but n is 8");
  await visitor.type(`${problem.energy} + 1`);
  await addressHolds(visitor, ({ problem }) =>
    assert.deepEqual([problem.energy.at(-1), problem.n], ["1", 8]),
  );
  await visitor.press("Use them all");
  await addressHolds(visitor, ({ problem }) => assert.equal(problem.n, 12));
});

test("automatic settings stay automatic after a reload and after Back", thorough, async (t) => {
  const problem = { ...formula("A*((x-1)^2 + (y-2)^2)", side, side), params: { A: 1e9 } };
  const visitor = await visit(t, { path: linkTo({ problem }) });
  const startsNear = (temperature) =>
    addressHolds(visitor, ({ schedule }) =>
      assert.ok(Math.abs(Math.log10(schedule.points[0][1] / temperature)) < 1),
    );
  await startsNear(2e10);
  await visitor.page.reload();
  await visitor.enter("Value of A", 1e-6);
  await startsNear(2e-5);
  await visitor.page.goBack();
  await eventually(async () => assert.equal(Number(await visitor.field("Value of A").inputValue()), 1e9));
  await visitor.enter("Value of A", 1);
  await startsNear(20);
});

test("a hold can still be released after a reload", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.slider("drag to hold").press("ArrowLeft");
  await addressHolds(visitor, ({ schedule }) => assert.equal(schedule.kind, "points"));
  await visitor.page.reload();
  await visitor.page.getByRole("button", { name: /Release|held by hand/ }).click();
  await addressHolds(visitor, ({ schedule }) => assert.equal(schedule.kind, "geometric"));
});

test("a formula that awaits its names outlasts a reload, and Back passes over it", thorough, async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  await addressHolds(visitor, assert.ok);
  const preset = await visitor.formula.inputValue();
  await visitor.formula.fill("k*x^2 + y^2");
  await page.waitForFunction(() => history.state?.unfinished);
  await page.reload();
  await visitor.press("Make k a slider");
  await addressHolds(visitor, ({ problem }) => assert.equal(problem.energy, "k*x^2 + y^2"));
  await page.goBack();
  await eventually(async () => assert.equal(await visitor.formula.inputValue(), preset));
});

test("a link brings its own speed and panel, and a preset leaves them", thorough, async (t) => {
  const view = { speed: "crawl", panel: "tune", exact: false };
  const visitor = await visit(t, { path: linkTo({ problem: formula("x^2", side), view }) });
  await openPreset(visitor, "Double well");
  await addressHolds(visitor, ({ problem, view }) => {
    assert.deepEqual([problem.energy, view.speed, view.panel], ["(x^2 - a)^2", "crawl", "tune"]);
  });
  await visitor.page.goto(visitor.site + linkTo({ problem: formula("x^4", side) }));
  await addressHolds(visitor, ({ problem, view }) => {
    assert.deepEqual([problem.energy, Object.keys(view)], ["x^4", ["automatic"]]);
  });
});

test("a panel that is opened while a link is loading stays open", thorough, async (t) => {
  const prepare = (page) => holdCallsFromLoad(page, "start");
  const visitor = await visit(t, { path: linkTo({ problem: formula("x^2", side) }), prepare, loads: false });
  await untilCallIsHeld(visitor.page);
  await visitor.press("Tune");
  await releaseCalls(visitor.page);
  await visitor.drawn();
  assert.equal(await visitor.button("Tune").getAttribute("aria-expanded"), "true");
});

test("a link whose # was escaped opens its scene", thorough, async (t) => {
  const link = linkTo({ title: "Escaped", problem: formula("x^2", side) }).slice(1);
  for (const start of ["?lang=en%23", "?%2523", "embed.html?loop=true%23"]) {
    const visitor = await visit(t, { path: start + link });
    await visitor.sees("Escaped");
    assert.match(visitor.page.url(), /#v1\./);
  }
});

test("a typed formula with two meanings is asked about", async (t) => {
  const visitor = await visit(t);
  await visitor.formula.fill("LOG(1000) + x^2 + y^2");
  await visitor.button("ln").waitFor();
  await visitor.press("log10");
  await eventually(async () => assert.equal(await visitor.formula.inputValue(), "log10(1000) + x^2 + y^2"));
  await visitor.finds(3, 0.5);
});

test("a stored scene with such a formula opens whole, in the page and in an embed", thorough, async (t) => {
  const problem = {
    ...formula("A + x^2 - Acos(2πx) + LOG(1)", side),
    params: { A: { value: 10, min: 0, max: 20 } },
  };
  const settings = { chains: 50, sweeps: 300, seed: 4, schedule: { kind: "geometric", from: 9, to: 0.01 } };
  const stored = { version: 1, revision: 1, title: "Kept", problem, ...settings, view: { pauseAt: 299 } };
  for (const file of ["", "embed.html"]) {
    const visitor = await visit(t, { path: file + linkTo(stored), loads: false });
    await visitor.sees("Kept");
    await visitor.slider("Parameter A").waitFor();
    await visitor.button("arccos").waitFor();
    await visitor.press("A cos");
    await visitor.press("ln");
    await visitor.reaches(299);
    await visitor.finds(0);
  }
});

test("a coordinate that equal bounds fix is not drawn", thorough, async (t) => {
  const visitor = await visit(t, { path: linkTo({ problem: formula("(x-1)^2 + (y-2)^2", [3, 3], side) }) });
  await visitor.page.getByRole("img", { name: "Curve of the formula along y" }).waitFor();
  await visitor.page.mouse.click(...(await visitor.placeOn(visitor.canvas, 0.5)));
  await addressHolds(visitor, ({ start }) => assert.equal(start[0], 3));
  await visitor.finish();
  await visitor.finds(4);
});
