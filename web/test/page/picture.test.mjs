import assert from "node:assert/strict";
import { test } from "node:test";
import { importPage } from "./sources.mjs";

const {
  between,
  chooseScale,
  FOR_CURVES,
  FOR_MAPS,
  fractionOf,
  PixelLayer,
  levelsOf,
  placesOf,
  roundestIn,
  ticksOf,
  traceContours,
} = await importPage(
  "util/axis",
  "model/energy-scale",
  "render/landscape/contours",
  "render/landscape/chains",
  "render/layer",
);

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

test("a fit's valley keeps its colours under a wall of a hundred decades", () => {
  const error = (a, b) =>
    Math.hypot(...[0, 10, 30].map((t) => a * Math.exp(-b * t) - 5 * Math.exp(-0.2 * t)));
  const scale = chooseScale(sample(error, 10), FOR_MAPS);
  assert.ok(scale.high > 1e100);
  assert.ok(scale.fractionOf(10) - scale.fractionOf(1) > 0.15);
  assert.ok(Math.abs(scale.energyAt(scale.fractionOf(10)) - 10) < 1e-9);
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

const [COLUMNS, ROWS, RATIO] = [80, 60, 2];

/** What `mark` covers of a clear layer: its area and its centre, in CSS pixels. */
function coverOf(mark) {
  const data = new Uint8ClampedArray(4 * COLUMNS * ROWS);
  const layer = new PixelLayer({ data, width: COLUMNS, height: ROWS });
  layer.clear(0, RATIO);
  mark(layer);
  let [area, x, y] = [0, 0, 0];
  for (let pixel = 0; pixel < COLUMNS * ROWS; pixel++) {
    const part = data[4 * pixel + 3] / 255 / RATIO ** 2;
    area += part;
    x += (part * ((pixel % COLUMNS) + 0.5)) / RATIO;
    y += (part * (Math.floor(pixel / COLUMNS) + 0.5)) / RATIO;
  }
  return { area, x: x / area, y: y / area };
}

test("a layer's marks have their true area and centre, and stop at its edge", () => {
  const square = { side: 4, pixels: new Uint32Array(16).fill(0xff_00_00_00) };
  // A line overshoots each end by a quarter of its width, along its longer direction.
  const marks = [
    [(layer) => layer.line(5, 10.2, 25, 10.2, 2), 2 * 21, 15, 10.2],
    [(layer) => layer.line(25, 25, 10, 5, 2), 2 * 25 * (21 / 20), 17.5, 15],
    [(layer) => layer.line(-1e12, 7, 1e12, 7, 1), 40, 20, 7],
    [(layer) => layer.line(5, 12.3, 35, 12.3, 0.5), 15, 20, 12.3],
    [(layer) => layer.line(0, 5, 0, 15, 2), 11, 0.5, 10],
    [(layer) => layer.spot(12.3, 9.6, 4, "round"), 16 * Math.PI, 12.3, 9.6],
    [(layer) => layer.spot(40, 30, 3, "square"), 9, 38.5, 28.5],
    [(layer) => layer.stamp(square, 7, 21), 4, 7, 21],
  ];
  for (const [mark, area, x, y] of marks) {
    const found = coverOf(mark);
    const isRight = Math.abs(found.area / area - 1) < 0.01 && Math.hypot(found.x - x, found.y - y) < 0.05;
    assert.ok(isRight, `${mark}: ${JSON.stringify(found)}`);
  }
  for (const beyond of [-50, 1e12, Number.NaN]) {
    const { area } = coverOf((layer) => {
      layer.line(beyond, 5, beyond, 20, 1);
      layer.spot(beyond, 5, 2, "round");
      layer.stamp(square, beyond, 5);
    });
    assert.equal(area, 0, `at ${beyond}`);
  }
});
