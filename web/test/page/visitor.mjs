// Drives the built page in Chromium by its labels, as a visitor would.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { after, before } from "node:test";
import { setTimeout as delay } from "node:timers/promises";
import { openSite } from "../support/browser.mjs";
import { textField } from "./text-field.mjs";

const PATIENCE_MS = 45_000;

/** Retries an assertion until it holds. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await delay(20);
    }
  }
}

/**
 * Opens the site for one test file and returns `visit(test, options)`. The page opens paused, as it
 * does for anyone who prefers reduced motion, unless the options say otherwise. `prepare` runs
 * before the page at `path` loads. Any uncaught error in the page fails the test.
 */
export function useSite(hosting) {
  let site;
  before(async () => {
    site = await openSite(hosting);
  });
  after(() => site.close());

  return async function visit(test, { path = "", prepare, loads = true, ...options } = {}) {
    const defaults = { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" };
    const context = await site.browser.newContext({ ...defaults, ...options });
    const page = await context.newPage();
    const errors = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => errors.push(error.message));
    test.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    await prepare?.(page, site.url);
    await page.goto(new URL(path, site.url).href);
    const visitor = new Visitor(page, site.url);
    if (loads) await visitor.drawn();
    return visitor;
  };
}

export class Visitor {
  /** `page` may also be a frame. */
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.canvas = page.locator("canvas").first();
    this.formula = this.field("Formula");
  }

  drawn() {
    return this.canvas.and(this.page.locator('[style*="opacity: 1"]')).waitFor();
  }

  /** Presses a button, and returns the name and the bytes of the file that it downloads. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  /** Pastes outside any field. A spreadsheet's clipboard also holds a picture of the cells. */
  paste(text, { withPicture = false } = {}) {
    return this.page.evaluate(
      ([content, hasPicture]) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", content);
        if (hasPicture) clipboardData.items.add(new File(["PNG"], "image.png", { type: "image/png" }));
        document.body.dispatchEvent(
          new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
        );
      },
      [text, withPicture],
    );
  }

  /** What axe-core finds on the page as it stands. */
  async accessibilityFaults() {
    await this.page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
    const { violations } = await this.page.evaluate(() => axe.run());
    return violations.map(({ id, nodes }) => [id, nodes[0].html]);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name) {
    return textField(this.page.getByRole("textbox", { name, exact: true }));
  }

  slider(name) {
    return this.page.getByRole("slider", { name });
  }

  press(name) {
    return this.button(name).click();
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  async enter(name, text) {
    await this.field(name).fill(String(text));
    await this.field(name).press("Enter");
  }

  choose(name, label) {
    return this.page.getByRole("combobox", { name }).selectOption({ label });
  }

  /** Types a formula, and waits until the page has taken it. */
  async type(formula) {
    const typeset = this.page.locator(".typeset");
    const old = await typeset.textContent();
    await this.formula.fill(formula);
    await eventually(async () => assert.notEqual(await typeset.textContent(), old));
  }

  /** The text that is underlined as an error. */
  async underlined() {
    const marks = this.page.locator(".cm-lintRange-error");
    await marks.first().waitFor();
    return (await marks.allTextContents()).join("");
  }

  async sweep() {
    return Number(await this.slider("Sweep").first().inputValue());
  }

  async temperature() {
    return numberIn(await this.slider("drag to hold").getAttribute("aria-valuetext"));
  }

  async best() {
    return numberIn(await this.page.locator(".best-value").textContent());
  }

  reaches(sweep) {
    return eventually(async () => assert.equal(await this.sweep(), sweep));
  }

  finds(value, within = 1e-3) {
    return eventually(async () => assertNear(await this.best(), value, within));
  }

  async finish() {
    await this.drawn();
    await this.slider("Sweep").first().press("End");
    await this.button("Play again").waitFor();
  }

  /** A place in the window, given as fractions of an element's width and height. */
  async placeOn(locator, across, down = 0.5) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    return [x + across * width, y + down * height];
  }

  /** Presses at one place and moves to another, without letting go. */
  async grab(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 4 });
  }

  /** The canvas, once it has drawn whatever was due. */
  async picture() {
    await this.frames(2);
    return this.canvas.evaluate((canvas) => canvas.toDataURL());
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** The coordinates and the value that the page shows under a place in the window. */
  async probe(place) {
    const values = this.page.locator(".probe-values");
    await this.page.mouse.move(0, 0);
    await values.waitFor({ state: "detached" });
    await eventually(async () => {
      await this.page.mouse.move(...place);
      assert.ok(await values.isVisible());
    });
    const lines = await values.locator("> *").allTextContents();
    return lines.map((line) => numberIn(line.split("=").at(-1)));
  }
}

export function numberIn(text) {
  return Number(text.replaceAll("−", "-"));
}

export function assertNear(actual, expected, within) {
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not within ${within} of ${expected}`);
}
