// Strokes become points, the points a formula, and the engine's values of that are what was drawn.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { importPage, loadEngine } from "../page/sources.mjs";
import { assertNear } from "../page/visitor.mjs";

const page = await importPage(
  "features/sketch/points",
  "features/sketch/scene",
  "model/draft",
  "model/editor",
  "problems/common/generators",
);
const { FIRST_SKETCH, LEVEL, pointsOf, problemOf, seededIntegers, setPoints, withStroke } = page;
const engine = await loadEngine();
after(() => engine.close());

const XS = Array.from({ length: 1001 }, (_, index) => index / 10);
const heightsOf = (points, xs = XS) => engine.tabulate({ problem: problemOf(points) }, xs);

/** A stroke along `height`, in either direction. */
function trace(height, from = 0, to = 100) {
  const steps = 4 * Math.abs(to - from);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const x = from + ((to - from) * step) / steps;
    return [x, height(x)];
  });
}

/** How often a list of heights turns from falling to rising or back. */
function turnsIn(heights) {
  const signs = [...heights]
    .map((height, index) => height - heights[index - 1])
    .filter((change) => Math.abs(change) > 1e-9)
    .map(Math.sign);
  return signs.filter((sign, index) => index > 0 && sign !== signs[index - 1]).length;
}

const bump = (x, centre, width) => Math.exp(-(((x - centre) / width) ** 2));
const twoWells = (x) => 85 - 50 * bump(x, 30, 15) - 70 * bump(x, 75, 5);

test("a shaky stroke keeps its wells and their depths, and gains none", async () => {
  const random = seededIntegers(1);
  const shaky = (x) => twoWells(x) + (random(201) - 100) / 100;
  for (const stroke of [trace(shaky), trace(shaky, 100, 0)]) {
    const heights = await heightsOf(withStroke(LEVEL, stroke));
    assert.equal(turnsIn(heights), 3);
    assertNear(Math.min(...heights.subarray(0, 500)), 35, 1.5);
    assertNear(Math.min(...heights.subarray(500)), 15, 1.5);
    // A point is a whole number, so on a steep side the curve may be one column off.
    XS.forEach((x, index) => {
      const near = [x - 1, x, x + 1].map(twoWells);
      assert.ok(heights[index] > Math.min(...near) - 2.5 && heights[index] < Math.max(...near) + 2.5, `${x}`);
    });
  }
});

test("whatever is scribbled, the curve never leaves the heights of the points beside it", async () => {
  const random = seededIntegers(2);
  let points = LEVEL;
  for (let round = 0; round < 20; round++) {
    const place = () => [random(1200) / 10 - 10, random(1200) / 10 - 10];
    points = withStroke(points, Array.from({ length: 1 + random(12) }, place));
    assert.deepEqual(pointsOf(problemOf(points)), points);
    const heights = await heightsOf(points);
    for (const [x, y] of points) assertNear(heights[10 * x], y, 1e-9);
    assert.equal(turnsIn(heights), turnsIn(points.map(([, y]) => y)));
    points.slice(1).forEach(([right], index) => {
      assert.equal(turnsIn(heights.subarray(10 * points[index][0], 10 * right + 1)), 0);
    });
  }
});

test("the curve has no corners", async () => {
  const points = withStroke(LEVEL, trace(twoWells));
  for (const [x] of points.slice(1, -1)) {
    const [before, at, beyond] = await heightsOf(points, [x - 1e-5, x, x + 1e-5]);
    assertNear((at - before) / 1e-5, (beyond - at) / 1e-5, 1e-3);
  }
});

test("where a stroke doubles back, its last pass counts", async () => {
  const points = withStroke(LEVEL, [...trace(() => 80), ...trace(() => 20, 100, 50)]);
  assert.deepEqual([...(await heightsOf(points, [25, 75]))], [80, 20]);
});

test("a stroke that stops short leaves the rest, unless it all but reaches the side", async () => {
  const low = () => 20;
  assert.deepEqual([...(await heightsOf(withStroke(LEVEL, trace(low, 40, 60)), [25, 50, 75]))], [50, 20, 50]);
  assert.ok((await heightsOf(withStroke(LEVEL, trace(low, 5, 95)))).every((height) => height === 20));
});

test("a tap, or a drag straight down, pulls the curve to where it ends", async () => {
  const dragged = [50, 30, 10].map((y, step) => [44 + step / 2, y]);
  for (const stroke of [[[45, 10]], dragged]) {
    const heights = await heightsOf(withStroke(LEVEL, stroke));
    assert.deepEqual([heights[250], heights[450], heights[650], turnsIn(heights)], [50, 10, 50, 1]);
  }
});

test("even the busiest sketch has a short link", async () => {
  const random = seededIntegers(3);
  const zigzag = Array.from({ length: 101 }, (_, x) => [x, 60 * (x % 2) + random(40)]);
  const points = withStroke(LEVEL, zigzag);
  assert.equal(points.length, 101);
  assert.ok((await engine.toLink({ ...FIRST_SKETCH.scene, problem: problemOf(points) })).length < 1000);
});

test("a formula is a sketch for as long as only its points are edited", () => {
  const problem = problemOf(LEVEL);
  const edited = (from, to) => pointsOf({ ...problem, energy: problem.energy.replace(from, to) });
  assert.deepEqual(edited("Y = [50", "Y=[ 12.5")[0], [0, 12.5]);
  for (const [from, to] of [
    ["Y = [50", "Y = ["],
    ["Y = [50", "Y = [500"],
    ["Y = [50, ", "Y = ["],
    ["10, 20", "20, 10"],
    [", 100]", ", 99]"],
    [/$/, " + x"],
  ]) {
    assert.equal(edited(from, to), undefined, to);
  }
});

test("a stroke is one step of undo, keeps the user's settings, and lends the rest", () => {
  const editor = new page.Editor(page.draftOf({ problem: FIRST_SKETCH.scene.problem, chains: 7 }), []);
  setPoints(editor, LEVEL);
  setPoints(editor, LEVEL);
  assert.deepEqual(editor.scene.value.schedule, FIRST_SKETCH.scene.schedule);
  editor.type("x^2");
  assert.deepEqual([editor.scene.value.chains, editor.scene.value.schedule], [7, undefined]);
  editor.history.undo();
  editor.history.undo();
  assert.equal(editor.history.canUndo.value, false);
});

test("the first sketch has an exact distribution all along its schedule, and anneals to its deepest well", async () => {
  const { scene } = FIRST_SKETCH;
  const { mean } = await engine.exactCurve(scene, [scene.schedule.from, 8, scene.schedule.to]);
  assert.ok(mean.every(Number.isFinite));
  assertNear((await engine.run({ ...scene, chains: 32 })).best.state[0], 83, 0.1);
});
