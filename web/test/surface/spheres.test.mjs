// Where the shapes of a drawing with spheres are in space.
import assert from "node:assert/strict";
import { test } from "node:test";
import { layer } from "../model/made-up.mjs";
import { importPage } from "../page/sources.mjs";

const { BallFraming, Projector, readShapes, solidsOf } = await importPage(
  "problems/model/picture/shapes",
  "problems/model/solid/framing",
  "problems/model/solid/painter",
  "render/surface/camera",
);

/** Each layer is a shape's name and the numbers of each shape. */
function read(...given) {
  const layers = given.map(([shape, ...rows]) =>
    layer(
      shape,
      rows.map((at) => ({ at })),
    ),
  );
  const numbers = Float64Array.from(layers.flatMap((each) => each.numbers));
  const style = { colourOf: () => "#ff0000", opacity: 1 };
  return readShapes(
    layers.map(({ described }) => described),
    numbers,
  ).map((each) => ({ ...each, style }));
}

test("a text or a line's end at a sphere's x and y takes its z, unless that is ambiguous", () => {
  const [, lines, texts, points] = read(
    ["sphere", [1, 2, 3, 1], [4, 5, -6, 1], [7, 7, 1, 1], [7, 7, 2, 1]],
    ["line", [1, 2, 4, 5], [1, 2, 0, 0]],
    ["text", [4, 5], [4, 5.001], [7, 7]],
    ["point", [1, 2]],
  );
  const depths = ({ shapes }) => shapes.flatMap(({ z, z2 }) => [z, z2]);
  assert.deepEqual(depths(lines), [3, -6, 3, 0]);
  assert.deepEqual(depths(texts), [-6, -6, 0, 0, 0, 0]);
  assert.deepEqual(depths(points), [0, 0]);
});

test("seen from the front, x is to the right, y is up and z is nearer", () => {
  const layers = read(["sphere", [1, 0, 0, 0.5], [0, 1, 0, 0.5], [0, 0, 1, 0.5]]);
  const { balls } = solidsOf(layers, { centre: [0, 0, 0], radius: 2 }, 100);
  const projector = new Projector([0, 0], [200, 200], 100);
  assert.deepEqual(
    balls.map(({ centre, radius }) => [...projector.place(centre), projector.depth(centre) + 0, radius]),
    [
      [250, 200, 0, 0.25],
      [200, 150, 0, 0.25],
      [200, 200, 0.5, 0.25],
    ],
  );
});

test("the frame holds every shape as they move, and closes in on a cluster", () => {
  const framing = new BallFraming(undefined, true);
  let frame;
  for (let moment = 0; moment <= 100; moment++) {
    const spread = 0.5 + 4 * Math.exp(-moment / 10);
    const spheres = [0, 1, 2, 3, 4].map((at) => [
      ...[1, 2, 3].map((side) => 10 * side + spread * Math.sin(side * (at + 1) + moment)),
      0.3,
    ]);
    frame = framing.update(read(["sphere", ...spheres]), moment / 100);
    for (const sphere of spheres) {
      const offset = frame.centre.map((part, side) => sphere[side] - part);
      assert.ok(Math.hypot(...offset) + 0.3 <= frame.radius + 1e-9);
    }
  }
  assert.ok(frame.radius < 1.5);
  assert.equal(new BallFraming(undefined, true).update(read(["sphere", [0, 0, Number.NaN, 1]]), 0).radius, 1);
});
