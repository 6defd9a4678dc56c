import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openEasel } from "./easel.mjs";
import { drawn, layer, undrawn, upTo } from "./made-up.mjs";

const easel = await openEasel();
after(() => easel.close());

const [RED, GREEN] = ["#ff0000", "#00ff00"];
const inColour = (shape, colour, at, more) =>
  layer(shape, [{ at, colour: 0 }], { colours: [colour], ...more });
const isIn = ({ left, top, width, height }, { x, y }) =>
  x >= left && x <= left + width && y >= top && y <= top + height;
const textsIn = (box, { texts }) => texts.filter((text) => isIn(box, text));
const wordsIn = (box, painted) => textsIn(box, painted).map(({ text }) => text);
const near = (actual, expected, within) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);

function queens(side) {
  const squares = upTo(side * side).map((at) => [at % side, Math.floor(at / side), 1, 1]);
  const dark = squares.filter(([x, y]) => (x + y) % 2 === 0).map((at) => ({ at }));
  const pieces = upTo(side).map((x) => ({ at: [x + 0.5, ((3 * x) % side) + 0.5] }));
  return drawn(
    [layer("rect", dark, { moves: false }), layer("text", pieces, { texts: ["♛"] })],
    [0, side, 0, side],
  );
}

test("y is up, and a circle is round even in a long frame", async () => {
  const layers = [inColour("circle", RED, [2, 1, 1]), inColour("circle", GREEN, [58, 4, 1])];
  const { large } = await easel.paint(drawn(layers, [0, 60, 0, 5]));
  const [low, high] = [await easel.find(RED, large.picture), await easel.find(GREEN, large.picture)];
  near(low.width, low.height, 1);
  assert.ok(low.left < high.left && low.top > high.bottom);
});

test("a Gantt chart of 60 by 5 fills the room, and has axes", async () => {
  const painted = await easel.paint(drawn([inColour("rect", RED, [0, 0, 60, 5])], [0, 60, 0, 5]));
  const { picture } = painted.large;
  const { width, height } = await easel.find(RED, picture);
  assert.ok(width > 0.9 * picture.width && height > 0.85 * picture.height);
  assert.ok(["30", "60", "5"].every((tick) => wordsIn(picture, painted).includes(tick)));
});

test("a shape outside the frame is shown whole, and an undefined one changes nothing", async () => {
  const circles = layer(
    "circle",
    [
      [9, 9, 1],
      [NaN, 1e9, 1],
    ].map((at) => ({ at, colour: 0 })),
    { colours: [RED] },
  );
  const { large } = await easel.paint(drawn([circles], [0, 1, 0, 1]));
  const { width, height } = await easel.find(RED, large.picture);
  near(width, height, 1);
  near(height / large.picture.height, 0.2, 0.03);
});

test("the nearer sphere hides the further, whichever layer it is in", async () => {
  const [close, far] = [inColour("sphere", RED, [0.3, 0.2, 1, 1]), inColour("sphere", GREEN, [0, 0, 0, 1])];
  for (const layers of [
    [close, far],
    [far, close],
  ]) {
    const { left, top, width, height } = (await easel.paint(drawn(layers, [-1, 1, -1, 1]))).large.picture;
    const [red, green] = await easel.page.evaluate(
      (place) => [...pen.getImageData(...place, 1, 1).data],
      [left + width / 2, top + height / 2],
    );
    assert.ok(red > 200 && green < 100);
  }
});

test("the best comes first among the small pictures, and each is labelled", async () => {
  const run = drawn([inColour("circle", RED, [0, 0, 1])], [-1, 1, -1, 1], {
    sign: -1,
    violations: [0, 4, 0, 0, 0],
  });
  const painted = await easel.paint(run, { wanted: 2 });
  assert.deepEqual(
    [painted.large, ...painted.small].map(({ label }) => wordsIn(label, painted).join(": ")),
    ["Chain 3: −13", "Best so far: −7", "Chain 1: −11", "Chain 2: violation 4", "Chain 4: −14"],
  );
  for (const { picture } of painted.small) assert.ok(await easel.find(RED, picture));
  assert.equal((await easel.paint(run, { wanted: 99 })).large.chain, 0);
});

test("a chess piece fills its square and stays text", async () => {
  for (const side of [8, 20]) {
    const painted = await easel.paint(queens(side));
    const pieces = textsIn(painted.large.picture, painted);
    assert.deepEqual(
      pieces.map(({ text }) => text.replace("\uFE0E", "")),
      Array(side).fill("♛"),
    );
    near((pieces[0].size * side) / painted.large.picture.height, 0.92, 0.1);
  }
  const painted = await easel.paint(
    drawn([layer("text", [{ at: [0, 0] }], { texts: ["♟♥🙂"] })], [-1, 1, -1, 1]),
  );
  assert.equal(wordsIn(painted.large.picture, painted).at(-1), "♟\uFE0E♥\uFE0E🙂");
});

test("a text is light on a dark shape and dark on a light one, in either theme", async () => {
  const cells = layer(
    "rect",
    [0, 1].map((x) => ({ at: [x, 0, 1, 1], colour: x })),
    { colours: ["#102030", "#f0f0d0"] },
  );
  const numbers = layer(
    "text",
    [0, 1].map((x) => ({ at: [x + 0.5, 0.5], text: x })),
  );
  for (const theme of ["light", "dark"]) {
    const painted = await easel.paint(drawn([cells, numbers], [0, 2, 0, 1]), { theme });
    assert.deepEqual(
      textsIn(painted.large.picture, painted).map(({ ink }) => ink > "#80"),
      [true, false],
    );
  }
});

test("hostile text is painted as it is, on one line of a limited length", async () => {
  const texts = ["<img src=x onerror=alert(1)>", "a\nb\u202Ec", "w".repeat(1e5)];
  const scale = { label: `<b>${"x".repeat(1e5)}`, whole: true, low: 1, high: 2 };
  const rows = upTo(3).map((text) => ({ at: [0, text ** 1.5], text, colour: 1 }));
  const painted = await easel.paint(drawn([layer("text", rows, { texts, scale })], [-1, 1, 0, 3]));
  assert.deepEqual(wordsIn(painted.large.picture, painted).slice(-3), [
    texts[0],
    "a b c",
    `${"w".repeat(59)}…`,
  ]);
  assert.ok(painted.texts.every(({ text }) => text.length <= 60));
});

test("the legend has each whole colour, the ends of a ramp, and counts of the named ones", async () => {
  const point = (colour) => [{ at: [0, 0], colour }];
  const layers = [
    layer("point", point(2), { scale: { label: "c[i]", whole: true, low: 1, high: 3 } }),
    layer("point", point(9.5), { scale: { label: "heat", whole: false, low: 0, high: 1 } }),
    inColour("line", "red", [0, 0, 1, 1]),
  ];
  const painted = await easel.paint(drawn(layers, [0, 1, 0, 1]));
  assert.deepEqual(
    painted.texts.slice(-8).map(({ text }) => text),
    ["c[i] =", "1", "2", "3", "heat =", "0", "9.5", "Lines: 1"],
  );
});

test("a still layer is painted once, and again when a slider moves it", async () => {
  const run = queens(30);
  await easel.paint(run);
  const fillsFor = (result) =>
    easel.page.evaluate((given) => {
      const { prototype } = CanvasRenderingContext2D;
      const { fillRect } = prototype;
      let fills = 0;
      prototype.fillRect = function (...box) {
        fills++;
        fillRect.apply(this, box);
      };
      paintAgain({ result: given, isMoving: true }, 0);
      prototype.fillRect = fillRect;
      return fills;
    }, result);
  assert.ok((await fillsFor(run.result)) < 10);
  run.result.drawings[0].numbers[2] = 0.5;
  assert.ok((await fillsFor(run.result)) > 450);
});

test("with no drawing, single unknowns and a grid show their values", async () => {
  const declared = [
    { name: "r", low: 0, high: 10 },
    { name: "s", kind: "whole", shape: [2, 3], low: 1, high: 9 },
  ];
  const run = undrawn(declared, ({ name }, place, chain) => (name === "r" ? 2.5 + chain : place + chain + 2));
  const wordsOf = async (wanted) => {
    const painted = await easel.paint(run, { wanted });
    return wordsIn(painted.large.picture, painted).join(" ");
  };
  assert.equal(await wordsOf(1), "r 3.5 3 4 5 6 7 8 s[1..2, 1..3]");
  assert.equal(await wordsOf(-1), "r 1.5 1 2 3 4 5 6 s[1..2, 1..3]");
});

test("2,000 unknowns of any shape are painted, or counted as left out, on a phone too", async () => {
  const range = { low: 1, high: 2000 };
  const shaped = [
    { kind: "permutation", shape: [2000] },
    { shape: [2000] },
    { kind: "whole", shape: [10, 10, 20] },
  ];
  for (const size of [{}, { width: 340, height: 280 }]) {
    for (const array of shaped) {
      const { large } = await easel.paint(
        undrawn([{ name: "a", ...range, ...array }], (_, place) => place + 1),
        size,
      );
      assert.ok(await easel.find(array.shape.length > 1 ? "#4550c4" : "#e9edf3", large.picture));
    }
    const singles = upTo(2000).map((at) => ({ name: `a${at}`, ...range }));
    const { texts } = await easel.paint(
      undrawn(singles, () => 1),
      size,
    );
    const shown = texts.filter(({ text }) => /^a\d/.test(text)).length;
    assert.ok(
      texts.some(({ text }) => text.endsWith(`not drawn: ${(2000 - shown).toLocaleString("en-US")}`)),
    );
  }
});

test("names at whole coordinates share one size, and a container hides nothing", async () => {
  const texts = ["north", "the far south", "east"];
  const names = layer(
    "text",
    [
      [0, 9],
      [1, 0],
      [9, 4],
    ].map((at, text) => ({ at, text })),
    { texts },
  );
  const layers = [inColour("circle", RED, [5, 5, 1]), layer("circle", [{ at: [5, 5, 4] }]), names];
  const painted = await easel.paint(drawn(layers, [0, 9, 0, 9]));
  assert.deepEqual(
    textsIn(painted.large.picture, painted).map(({ size }) => size),
    [15, 15, 15],
  );
  assert.ok(await easel.find(RED, painted.large.picture));
});
