import assert from "node:assert/strict";
import { test } from "node:test";
import { importPage } from "./sources.mjs";

const {
  between,
  chooseScale,
  FOR_CURVES,
  FOR_MAPS,
  fractionOf,
  levelsOf,
  placesOf,
  roundestIn,
  ticksOf,
  traceContours,
} = await importPage("picture/axis", "picture/energy-scale", "picture/contours", "picture/chains");

const CELLS = 120;

/** Values at the centres of a grid over the square from −reach to reach. */
function sample(energy, reach) {
  const at = (cell) => reach * ((2 * (cell + 0.5)) / CELLS - 1);
  return Float64Array.from({ length: CELLS ** 2 }, (_, cell) =>
    energy(at(cell % CELLS), at(Math.floor(cell / CELLS))),
  );
}

function goldsteinPrice(x, y) {
  const first = 1 + (x + y + 1) ** 2 * (19 - 14 * x + 3 * x * x - 14 * y + 6 * x * y + 3 * y * y);
  return first * (30 + (2 * x - 3 * y) ** 2 * (18 - 32 * x + 12 * x * x + 48 * y - 36 * x * y + 27 * y * y));
}

test("wells at 3, 30, 84 and 840 get different colours under a peak of a million", () => {
  const scale = chooseScale(sample(goldsteinPrice, 2), FOR_MAPS);
  assert.ok(scale.high > 9e5);
  const [first, ...rest] = [3, 30, 84, 840].map(scale.fractionOf);
  rest.reduce((lower, higher) => {
    assert.ok(higher - lower > 0.06, `${lower} and ${higher} look alike`);
    return higher;
  }, first);
});

test("a pole does not flatten the rest of the picture", () => {
  const scale = chooseScale(
    sample((x, y) => Math.sin(3 * x) - 1 / (x * x + y * y), 2),
    FOR_MAPS,
  );
  assert.ok(scale.fractionOf(0.5) - scale.fractionOf(-1.5) > 0.1);
});

test("a curve keeps its true shape unless that would hide its wells", () => {
  const isLinear = (energy) => chooseScale(sample(energy, 5), FOR_CURVES).isLinear;
  assert.ok([(x) => x * x, (x) => -Math.exp(-10 * x * x), Math.floor].every(isLinear));
  assert.ok(!isLinear((x) => Math.exp(x * x)));
});

const LANDSCAPES = {
  plane: (x, y) => x + y,
  "six decades": goldsteinPrice,
  "far from zero": (x, y) => x * x + y * y - 1e9,
  tiny: (x, y) => 1e-200 * (x * x + y * y) ** 3,
  "wider than a double": (x) => 8e307 * x,
  flat: () => 7,
  "half undefined": (x) => Math.sqrt(x),
  "all undefined": () => Number.NaN,
  "mostly a plateau": (x) => Math.max(0, x - 1),
};

for (const [name, energy] of Object.entries(LANDSCAPES)) {
  test(`the scale of a landscape that is ${name} covers it, with rising levels`, () => {
    const energies = sample(energy, 2);
    const scale = chooseScale(energies, FOR_MAPS);
    const fractions = energies.filter(Number.isFinite).map(scale.fractionOf);
    assert.ok(fractions.every((fraction) => fraction >= 0 && fraction <= 1));
    assert.ok(Math.abs(scale.fractionOf(scale.energyAt(0.3)) - 0.3) < 1e-6);
    const levels = levelsOf(scale, 9);
    assert.ok(levels.length >= 4, `only ${levels}`);
    assert.ok(levels.every((level, index) => index === 0 || level > levels[index - 1]));
    assert.ok(levels[0] >= scale.low && levels.at(-1) <= scale.high);
  });
}

test("a contour of the distance from the centre is a whole circle", () => {
  const heights = Float32Array.from(sample(Math.hypot, CELLS / 2));
  const [line] = traceContours(heights, CELLS, [40]);
  let length = 0;
  for (let at = 0; at < line.length; at += 4) {
    assert.ok(Math.abs(Math.hypot(line[at] - CELLS / 2, line[at + 1] - CELLS / 2) - 40) < 0.01);
    length += Math.hypot(line[at + 2] - line[at], line[at + 3] - line[at + 1]);
  }
  assert.ok(Math.abs(length - 80 * Math.PI) < 0.1);
});

test("no contour runs along the edge of an undefined region or of the picture", () => {
  const heights = Float32Array.from(sample((x) => (x < 0 ? Number.NaN : 5), 1));
  assert.deepEqual(traceContours(heights, CELLS, [1, 9]), [[], []]);
});

test("a saddle's contours pass on the side that its centre is not", () => {
  const heights = Float32Array.of(4, 0, 0, 4);
  assert.deepEqual(traceContours(heights, 2, [1, 3]), [
    [1.25, 0.5, 1.5, 0.75, 0.75, 1.5, 0.5, 1.25],
    [1.5, 1.25, 1.25, 1.5, 0.5, 0.75, 0.75, 0.5],
  ]);
});

test("ticks are round and inside their axis", () => {
  assert.deepEqual(ticksOf({ range: [-0.05, 0.3], log: false }, 4), [0, 0.1, 0.2, 0.3]);
  assert.deepEqual(ticksOf({ range: [0.01, 10], log: true }, 4), [0.01, 0.1, 1, 10]);
  assert.deepEqual(ticksOf({ range: [1, 30], log: true }, 6), [1, 2, 5, 10, 20]);
  assert.ok(ticksOf({ range: [-4.5, 4.5], log: false }, 3).length > 1);
  assert.equal(roundestIn(0.123, 0.178), 0.15);
  assert.equal(roundestIn(-1300, -800), -1000);
});

test("the middle of a logarithmic axis is the geometric mean", () => {
  const span = { range: [0.01, 100], log: true };
  assert.ok(Math.abs(between(span, 0.5) - 1) < 1e-12);
  assert.ok(Math.abs(fractionOf(span, 10) - 0.75) < 1e-12);
});

test("a trail joins consecutive states, and a rejected move adds no place", () => {
  const plot = { xOf: (states, at) => states[at], yOf: (states, at) => states[at + 1] };
  const trail = { states: [0, 0, 1, 2, 1, 2, 0, 0], energies: [0, 3, 3, 0] };
  assert.deepEqual(placesOf(plot, trail).flat(), [0, 0, 1, 2, 0, 0]);
});
