import assert from "node:assert/strict";
import { test } from "node:test";
import { formula, linkTo } from "../support/links.mjs";
import { openPreset } from "../support/presets.mjs";
import { thorough } from "../support/thorough.mjs";
import { openTopic } from "../support/topics.mjs";
import { assertNear, eventually, useSite } from "./visitor.mjs";

const visit = useSite();

/** The canvas's colours in a short row of pixels that starts at a place in the window. */
function coloursAt(visitor, place, count = 1) {
  return visitor.canvas.evaluate(
    (canvas, [x, y, count]) => {
      const { left, top } = canvas.getBoundingClientRect();
      const at = [(x - left) * devicePixelRatio, (y - top) * devicePixelRatio].map(Math.round);
      const { data } = canvas.getContext("2d").getImageData(...at, count, 1);
      return Array.from({ length: count }, (_, pixel) => [...data.slice(4 * pixel, 4 * pixel + 3)]);
    },
    [...place, count],
  );
}

const brightness = ([red, green, blue]) => red + green + blue;
const isChain = ([red, green, blue]) => red > 240 && green < 150 && blue < 100;

for (const ratio of [1, 1.5, 2]) {
  test(
    `at pixel ratio ${ratio} the canvas is sharp, and a click starts the chains under the pointer`,
    thorough,
    async (t) => {
      const visitor = await visit(t, { deviceScaleFactor: ratio });
      const place = (await visitor.placeOn(visitor.canvas, 0.7, 0.3)).map(Math.round);
      const [x, y, value] = await visitor.probe(place);
      const wave = (at) => at * at - 10 * Math.cos(2 * Math.PI * at);
      assertNear(value, 20 + wave(x) + wave(y), 1e-3);
      assert.ok(x > 2 && y > 1);
      const [pixels, width] = await visitor.canvas.evaluate((canvas) => [canvas.width, canvas.clientWidth]);
      assert.equal(pixels, Math.round(width * ratio));

      await visitor.page.mouse.click(...place);
      await visitor.finds(value);
      await openTopic(visitor, "problem");
      assert.equal(await visitor.field("All chains start at").inputValue(), `${x}, ${y}`);
    },
  );
}

test("the well, its chains and the undefined region are drawn where they are", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.type("(x - 2)^2 + (y - 3)^2 + 0*sqrt(y + 2)");
  await visitor.finish();
  const [near, far] = [
    await visitor.placeOn(visitor.canvas, 0.6, 0.3),
    await visitor.placeOn(visitor.canvas, 0.15, 0.55),
  ];
  const [[x0, y0], [x1, y1]] = [await visitor.probe(near), await visitor.probe(far)];
  const placeOf = (x, y) => [
    near[0] + ((x - x0) / (x1 - x0)) * (far[0] - near[0]),
    near[1] + ((y - y0) / (y1 - y0)) * (far[1] - near[1]),
  ];

  await eventually(async () => {
    const [[well], [slope]] = [await coloursAt(visitor, placeOf(2.4, 3)), await coloursAt(visitor, far)];
    assert.ok(brightness(well) + 200 < brightness(slope));
    assert.ok((await coloursAt(visitor, placeOf(1.96, 3), 6)).some(isChain));
    const hatching = (await coloursAt(visitor, placeOf(0, -4), 20)).map(brightness);
    assert.ok(hatching.includes(765) && hatching.some((value) => value < 700));
  });
  await visitor.page.mouse.move(...placeOf(0, -4));
  await visitor.sees("undefined here");
});

test(
  "zooming keeps the point under the pointer, dragging carries it, and fit goes back",
  thorough,
  async (t) => {
    const visitor = await visit(t);
    const [here, there] = [
      await visitor.placeOn(visitor.canvas, 0.7, 0.3),
      await visitor.placeOn(visitor.canvas, 0.4, 0.6),
    ];
    const [before, [x, y]] = [await visitor.probe(there), await visitor.probe(here)];
    await visitor.page.mouse.wheel(0, -700);
    await eventually(async () => assert.ok((await visitor.probe(there))[0] > before[0] + 1));
    assertNear((await visitor.probe(here))[0], x, 0.03);

    await visitor.grab(here, there);
    await visitor.page.mouse.up();
    const carried = await visitor.probe(there);
    assertNear(carried[0], x, 0.03);
    assertNear(carried[1], y, 0.03);
    assert.equal(await visitor.button("Undo").isDisabled(), true);

    await visitor.press("Fit the bounds");
    assert.deepEqual(await visitor.probe(there), before);
  },
);

test("a preset about a circle draws it round", thorough, async (t) => {
  const visitor = await visit(t);
  await openPreset(visitor, "Ring");
  const [x, y] = await visitor.placeOn(visitor.canvas, 0.5);
  await eventually(async () => {
    const [from, to] = [await visitor.probe([x, y]), await visitor.probe([x + 150, y - 150])];
    assertNear(to[0] - from[0], to[1] - from[1], 0.02);
  });
});

test("the keyboard pans and starts the chains, along a logarithmic axis too", thorough, async (t) => {
  const problem = {
    ...formula("(a - 10)^2 + log(2*k)^2", [0, 20], [0.01, 10]),
    names: ["a", "k"],
    log: [false, true],
  };
  const visitor = await visit(t, { path: linkTo({ problem }) });
  await visitor.page.getByRole("img", { name: "over a and k" }).waitFor();
  await openTopic(visitor, "problem");
  await visitor.canvas.press("ArrowRight");
  await visitor.canvas.press("Enter");
  const start = await visitor.field("All chains start at").inputValue();
  const [a, k] = start.split(",").map(Number);
  assertNear(a, 12, 0.03);
  assertNear(k, Math.sqrt(0.01 * 10), 0.003);
});

test("on a phone nothing overflows, a pinch zooms and a tap starts the chains", thorough, async (t) => {
  const visitor = await visit(t, { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  const [x, y] = await visitor.placeOn(visitor.canvas, 0.5);
  const touch = await visitor.page.context().newCDPSession(visitor.page);
  const fingers = (gap) => [-gap, gap].map((offset) => ({ x: x + offset, y }));
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
  for (const gap of [40, 60, 80])
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(gap) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await eventually(async () => assert.ok(await visitor.button("Fit the bounds").isEnabled()));
  await visitor.page.touchscreen.tap(x, y);
  await visitor.sees("Start them at random instead");

  for (const panel of ["Help", "Understand", "Tune"]) {
    await visitor.button(panel).tap();
    assert.equal(await visitor.page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
});
