// Compares the chief pictures with those in stored/. After a change that is meant, build, renew them, and look at each:
//
//   cd web && RENEW=1 node --test test/renderings/renderings.test.mjs
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { addressOf, openFigures } from "./figures.mjs";
import { PICTURES } from "./scenes.mjs";

const SURFACE = { width: 460, height: 360, ratio: 1 };
const IMAGE = /data:image\/png;base64,[^"]*/g;
/** Out of 255, over squares of 8 pixels. Edges are smoothed differently, and a dot in pixels is snapped to one. */
const SAME_PICTURE = 16;

let figures;
before(async () => {
  figures = await openFigures();
});
after(() => figures.close());

/** Browsers compress images and spell font families in their own ways. */
const marksOf = (svg) =>
  svg
    .replace(IMAGE, "")
    .replace(/ font-family="[^"]*"/g, "")
    .split(/\r?\n|(?<=>)(?=<)/);

async function assertSame(svg, stored) {
  const [got, wanted] = [marksOf(svg), marksOf(stored)];
  for (let at = 0; at < Math.max(got.length, wanted.length); at++) {
    assert.equal(got[at], wanted[at], `This mark differs:\n  drawn:  ${got[at]}\n  stored: ${wanted[at]}`);
  }
  const storedImages = stored.match(IMAGE);
  for (const [at, image] of (svg.match(IMAGE) ?? []).entries()) {
    assert.ok((await figures.largestDifference(image, storedImages[at])) <= 1, `Image ${at + 1} differs`);
  }
}

for (const [name, { scene, theme }] of Object.entries(PICTURES)) {
  test(`the picture "${name}" is as stored, and its SVG looks like its PNG`, async () => {
    const { png, svg } = await figures.draw({ scene: { seed: 1, title: name, ...scene }, theme }, SURFACE);
    const file = new URL(`stored/${name}.svg`, import.meta.url);
    if (process.env.RENEW) await writeFile(file, svg);
    await assertSame(svg, await readFile(file, "utf8"));

    const withoutText = svg.replace(/<text .*?<\/text>/g, "");
    const difference = await figures.largestDifference(png, addressOf(withoutText), 8);
    assert.ok(difference < SAME_PICTURE, `They differ by ${difference}`);
  });
}

test("a user's text stays text, and the file needs nothing from outside", async () => {
  const title = `<script>a</script> & "b" ]]> \u0001 温度`;
  const { svg } = await figures.draw({ scene: { ...PICTURES.map.scene, title } }, { ...SURFACE, width: 900 });
  const found = await figures.page.evaluate((text) => {
    const file = new DOMParser().parseFromString(text, "image/svg+xml");
    return {
      strays: file.querySelectorAll("parsererror, script").length,
      texts: [...file.querySelectorAll("title, text")].map((each) => each.textContent),
      links: [...file.querySelectorAll("image, use")].map((each) => each.href.baseVal),
    };
  }, svg);
  assert.equal(found.strays, 0);
  assert.equal(found.texts.filter((text) => text === title.replace("\u0001", "\ufffd")).length, 2);
  assert.ok(found.links.length > 0 && found.links.every((link) => /^(#|data:)/.test(link)));
});

test("a crowd too large for vector marks becomes an image, and what SVG lacks is refused", async () => {
  const drawSpots = (count) =>
    figures.page.evaluate((spots) => {
      const pen = modules.svgPen(200, 200);
      modules.drawLayer(pen, "red", (layer) => {
        for (let at = 0; at < spots; at++) layer.spot(at % 200, Math.floor(at / 200), 0.5, "round");
      });
      return modules.svgOf(pen, 1, "").match(/<circle|<image/g);
    }, count);
  assert.deepEqual(await drawSpots(3), Array(3).fill("<circle"));
  assert.deepEqual(await drawSpots(30_000), ["<image"]);
  await assert.rejects(
    figures.page.evaluate(() => modules.svgPen(1, 1).stroke(new Path2D())),
    /Path2D cannot be drawn in SVG/,
  );
});
