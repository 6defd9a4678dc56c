import assert from "node:assert/strict";
import { test } from "node:test";
import { importPage } from "../page/sources.mjs";
import { layer, upTo } from "./made-up.mjs";

const page = await importPage(
  "problems/model/picture/colours",
  "problems/model/picture/layer-styles",
  "problems/model/picture/shapes",
  "render/palette",
);
const { ColourScales, PALETTES, RAMP, categoryColour, contrast, quotedColour, readableOn, scaleColour } =
  page;
const NAMES = "red orange yellow green teal blue purple pink brown grey black white".split(" ");

for (const [theme, palette] of Object.entries(PALETTES)) {
  const named = NAMES.map((name) => quotedColour(name, palette));
  const categories = upTo(10).map((value) => categoryColour(value, palette));

  test(`any text is readable on any ground in the ${theme} theme`, () => {
    for (const ground of [palette.paper, "#777777", ...named, ...categories, ...RAMP]) {
      for (const wanted of [palette.ink, ...named]) {
        assert.ok(contrast(readableOn(ground, wanted), ground) >= 4.5, `${wanted} on ${ground}`);
      }
    }
    assert.equal(readableOn(palette.paper, palette.ink), palette.ink);
  });

  test(`names and whole numbers each have a colour of their own in the ${theme} theme`, () => {
    assert.equal(new Set(named).size, NAMES.length);
    assert.equal(quotedColour("constructor", palette), palette.faintInk);
    assert.ok(contrast(quotedColour("black", palette, "line"), palette.paper) > 10);
    const scale = { whole: true, low: -4, high: 5 };
    assert.equal(new Set(upTo(10).map((step) => scaleColour(scale, step - 4, palette))).size, 10);
  });

  test(`layers with no colour differ, and still ones are quiet, in the ${theme} theme`, () => {
    const layers = [false, false, true, true].map((moves) => ({ shape: "rect", moves }));
    const colours = page.layerStyles(layers, new ColourScales(), palette).map((style) => style.colourOf());
    assert.equal(new Set(colours).size, 4);
    assert.deepEqual(
      colours.map((colour) => contrast(colour, palette.paper) > 2),
      [false, false, true, true],
    );
  });
}

test("real numbers, and too many whole ones, take a ramp whose lightness rises", () => {
  for (const whole of [true, false]) {
    const colours = [-5, 0, 100, 200].map((value) =>
      scaleColour({ whole, low: 0, high: 100 }, value, PALETTES.light),
    );
    assert.deepEqual(colours, [RAMP[0], RAMP[0], RAMP.at(-1), RAMP.at(-1)]);
  }
  const lightness = RAMP.map((colour) => contrast(colour, "#000000"));
  assert.deepEqual(
    lightness,
    lightness.toSorted((one, other) => one - other),
  );
});

test("a scale widens for the colours that it meets, and never narrows", () => {
  const scales = new ColourScales();
  for (const colours of [[2, 6, NaN], [3]]) {
    const rows = colours.map((colour) => ({ at: [0, 0], colour }));
    const { described, numbers } = layer("point", rows, {
      scale: { label: "c", whole: true, low: 1, high: 4 },
    });
    scales.widen(page.readShapes([described], Float64Array.from(numbers)));
  }
  assert.deepEqual(scales.all, [{ label: "c", whole: true, low: 1, high: 6 }]);
});
