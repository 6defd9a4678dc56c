import assert from "node:assert/strict";
import { test } from "node:test";
import readQr from "jsqr";
import { removeNewApis } from "../support/oldest-browsers.mjs";
import { thorough } from "../support/thorough.mjs";
import { assertNear, eventually, useSite } from "./visitor.mjs";

const visit = useSite();

/** The red, green, blue and alpha of an element as the screen shows it, with anything that lies over it. */
async function pixelsOf(locator) {
  const png = (await locator.screenshot()).toString("base64");
  const { width, height, data } = await locator.evaluate(async (_, bytes) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${bytes}`)).blob());
    const pen = new OffscreenCanvas(300, 300).getContext("2d");
    pen.drawImage(image, 0, 0, 300, 300);
    return { width: 300, height: 300, data: pen.getImageData(0, 0, 300, 300).data.join() };
  }, png);
  return [Uint8ClampedArray.from(data.split(","), Number), width, height];
}

test(
  "a presentation is large, sharp and true to the pointer, and its link can be scanned",
  thorough,
  async (t) => {
    const viewport = { width: 1920, height: 1080 };
    const visitor = await visit(t, { viewport, colorScheme: "dark", prepare: removeNewApis });
    const { page } = visitor;
    await visitor.press("Present to a room");
    await visitor.drawn();
    const boxOf = (selector) => page.locator(selector).first().boundingBox();
    await eventually(async () => {
      assert.ok((await boxOf(".gauge-value")).height > 32);
      assertNear(await visitor.canvas.evaluate(({ width }) => width), (await boxOf("canvas")).width, 2);
    });
    const slider = await boxOf(".param");
    assert.ok(slider.y + slider.height <= 1080);

    // The keys put the probe on the centre of the plot, so the pointer must read the same there.
    await visitor.canvas.press("0");
    await page.locator(".probe-values").waitFor();
    const centre = await boxOf(".probe");
    await visitor.canvas.blur();
    for (const value of (await visitor.probe([centre.x, centre.y])).slice(0, 2)) assertNear(value, 0, 0.05);

    await visitor.press("Share");
    await visitor.press("QR code");
    const scanned = readQr(...(await pixelsOf(page.getByRole("img", { name: "QR code" }))));
    assert.equal(scanned?.data, await visitor.field("Link").inputValue());
    assert.deepEqual(await visitor.accessibilityFaults(), []);

    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    assert.deepEqual(await visitor.accessibilityFaults(), []);
    await page.keyboard.press("Escape");
    await visitor.formula.waitFor();
  },
);
