import assert from "node:assert/strict";
import { test } from "node:test";
import { importPage } from "../page/sources.mjs";
import { layer, upTo } from "./made-up.mjs";

const { Framing, extentOf, isComparable, layOut, readShapes } = await importPage(
  "problems/model/picture/framing",
  "problems/model/picture/layout",
  "problems/model/picture/shapes",
);

const square = (low, high) => [
  [low, high],
  [low, high],
];
const holds = (frame, extent) =>
  frame.every(([low, high], at) => low <= extent[at][0] && high >= extent[at][1]);
const widthOf = ([[low, high]]) => high - low;

/** The frames of a run of 1,000 moments. */
function framesOf(framing, extentAt) {
  return upTo(1001).map((moment) => framing.update(extentAt(moment), moment / 1000));
}

function shapesOf(shape, ...places) {
  const { described, numbers } = layer(
    shape,
    places.map((at) => ({ at })),
  );
  return readShapes([described], Float64Array.from(numbers))[0].shapes;
}

test("a frame holds still while shapes jostle inside it", () => {
  const frames = framesOf(new Framing(square(0, 10), true), (moment) =>
    square(moment % 3, 10 - (moment % 5)),
  );
  assert.ok(frames.every((frame) => frame.flat().join() === "0,10,0,10"));
});

test("a shape outside the frame widens it at once, and it does not snap back", () => {
  const frames = framesOf(new Framing(square(0, 10), true), (moment) => square(0, moment === 100 ? 20 : 10));
  assert.ok(holds(frames[100], square(0, 20)));
  assert.ok(widthOf(frames[130]) >= 20);
  assert.ok(widthOf(frames[1000]) < 12);
});

test("a frame eases in on shapes that contract, and always holds them", () => {
  const extentAt = (moment) => (moment < 300 ? square(-4, 4) : square(1, 3));
  const frames = framesOf(new Framing(square(-4, 4), true), extentAt);
  for (const [moment, frame] of frames.entries()) {
    assert.ok(holds(frame, extentAt(moment)));
    assert.ok(moment === 0 || Math.abs(widthOf(frame) / widthOf(frames[moment - 1]) - 1) < 0.05);
  }
  assert.ok(widthOf(frames[1000]) < 2.2);
  assert.equal(widthOf(framesOf(new Framing(square(-4, 4), false), extentAt)[1000]), 8);
});

test("a jump to the end frames the end, and a rewind restores the first frame", () => {
  const framing = new Framing(square(-4, 4), true);
  assert.ok(widthOf(framing.update(square(1, 3), 1)) < 2.2);
  assert.deepEqual(framing.update(square(-3, 3), 0), square(-4, 4));
});

test("a single place, or no shape at all, still has a frame with an area", () => {
  for (const needed of [square(5, 5), square(1e20, 1e20), undefined]) {
    const frame = new Framing(needed ?? square(0, 0), true).update(needed, 1);
    assert.ok(frame.every(([low, high]) => high > low && Number.isFinite(high - low)));
  }
});

test("only comparable extents share a scale", () => {
  const sized = (width, height) => [
    [0, width],
    [0, height],
  ];
  const answers = [sized(8, 8), sized(12, 5), sized(9, 0), sized(60, 5), sized(1, 40)].map(isComparable);
  assert.deepEqual(answers, [true, true, true, false, false]);
});

test("shapes that are undefined, infinite or of no size are left out", () => {
  const indexes = (...given) => shapesOf(...given).map(({ index }) => index);
  assert.deepEqual(indexes("circle", [NaN, 0, 1], [0, 0, 1], [0, Infinity, 1], [0, 0, 0], [0, 0, -1]), [1]);
  assert.deepEqual(indexes("line", [0, 0, 1, NaN], [1, 1, 1, 1], [0, 0, 1e308, 0], [0, 0, 0, 1]), [3]);
  assert.deepEqual(indexes("rect", [0, 0, 0, 1], [0, 0, 1, 1]), [1]);
});

test("an extent has a circle's radius, either corner of a rectangle, and both ends of a line", () => {
  assert.deepEqual(extentOf(shapesOf("circle", [2, 2, 1])), square(1, 3));
  assert.deepEqual(extentOf(shapesOf("rect", [3, 1, -2, 2])), square(1, 3));
  assert.deepEqual(extentOf(shapesOf("line", [3, 1, 1, 3])), square(1, 3));
});

test("panels stay inside the room and apart, at any size", () => {
  const overlap = (one, other, start, length) =>
    Math.min(one[start] + one[length], other[start] + other[length]) - Math.max(one[start], other[start]);
  for (const [width, height] of [
    [320, 150],
    [340, 300],
    [340, 520],
    [900, 480],
    [1800, 300],
    [200, 200],
  ]) {
    for (const [wanted, isWide] of [
      [0, true],
      [1, false],
      [5, false],
      [5, true],
    ]) {
      const { large, small } = layOut({ left: 0, top: 0, width, height }, wanted, isWide, 1.5);
      const boxes = [large, ...small].map(({ whole }) => whole);
      assert.ok(small.length <= wanted && (small.length > 0 || wanted === 0 || width < 300));
      for (const [at, box] of boxes.entries()) {
        assert.ok(
          box.left >= 0 &&
            box.top >= 0 &&
            box.left + box.width < width + 1 &&
            box.top + box.height < height + 1,
        );
        for (const other of boxes.slice(at + 1)) {
          assert.ok(overlap(box, other, "left", "width") < 0 || overlap(box, other, "top", "height") < 0);
        }
      }
    }
  }
});
