import assert from "node:assert/strict";
import { test } from "node:test";
import { openPreset } from "../support/presets.mjs";
import { thorough } from "../support/thorough.mjs";
import { useSite } from "./visitor.mjs";

const visit = useSite();

test("it says that it is loading, then why it could not, and a retry works", async (t) => {
  let refuse;
  const refused = new Promise((resolve) => {
    refuse = resolve;
  });
  const prepare = (page) =>
    page.context().route("**/*.wasm", (route) => refused.then(() => route.fulfill({ status: 404 })));
  const visitor = await visit(t, { prepare, loads: false });
  await visitor.sees("Warming up");
  refuse();
  assert.match(await visitor.page.getByRole("alert").textContent(), /could not start.*Check your connection/);

  await visitor.page.context().unrouteAll();
  await visitor.press("Try again");
  await visitor.sees("Lowest found");
});

test("it runs when storage throws, and offers the text when the clipboard is denied", thorough, async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const deny = () => {
        throw new DOMException("Denied", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get: deny });
      navigator.clipboard.writeText = async () => deny();
    });
  const visitor = await visit(t, { prepare });
  await visitor.press("Use the dark theme");
  await visitor.button("Use the light theme").waitFor();
  await visitor.press("Copy the best value and its coordinates");
  await visitor.sees("The clipboard is blocked");
  const selected = await visitor.page.evaluate(() => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value.slice(selectionStart, selectionEnd);
  });
  assert.match(selected, /^f = \S+\nx = \S+\ny = \S+$/);
});

test("the chosen theme is remembered", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.press("Use the dark theme");
  await visitor.page.reload();
  await visitor.button("Use the light theme").waitFor();
});

test("when the worker's script cannot be fetched, a retry still runs in a worker", thorough, async (t) => {
  const prepare = (page) => page.context().route("**/worker-*.js", (route) => route.abort());
  const visitor = await visit(t, { prepare, loads: false });
  await visitor.sees("did not start");
  await visitor.page.context().unrouteAll();
  await visitor.press("Try again");
  await visitor.drawn();
  assert.ok(visitor.page.workers().length > 0);
});

/** For each part that is fetched on demand: its file, the button that asks for it, and the words then shown. */
const PARTS = {
  "a panel": ["tune", "Tune", "Try again", "Cooling schedule"],
  "the Share dialog": ["dialog", "Share", "Try again", "Copy the link"],
  "a discrete picture": ["stage", "Largest cut", "Try again", "The two sides of chain 1"],
  "the gallery": ["gallery", "Gallery", "Try again", "Sketch your own"],
  Chinese: ["zh", "中文", "重试", "Rastrigin 函数"],
};

for (const [part, [file, opener, retry, arrived]] of Object.entries(PARTS)) {
  test(`${part} that cannot be fetched says so, and comes at a later try`, thorough, async (t) => {
    const visitor = await visit(t);
    const { page } = visitor;
    await page.route(`**/${file}-*.js`, (route) => route.abort());
    await (file === "stage" ? openPreset(visitor, opener) : visitor.press(opener));
    await visitor.button(retry).first().waitFor();
    assert.deepEqual(await visitor.accessibilityFaults(), []);

    await page.unrouteAll();
    await visitor.button(retry).first().click();
    await visitor.sees(arrived);
    assert.equal(await page.getByRole("alert").count(), 0);
  });
}

test("the message of a missing Share dialog can be dismissed", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.page.route("**/dialog-*", (route) => route.abort());
  await visitor.press("Share");
  await visitor.press("Dismiss");
  await visitor.page.getByRole("alert").waitFor({ state: "detached" });
  await visitor.page.unrouteAll();
  await visitor.press("Share");
  await visitor.sees("Copy the link");
});

test(
  "a slow download for a discrete problem neither holds up nor replaces a later choice",
  thorough,
  async (t) => {
    const visitor = await visit(t);
    const { page } = visitor;
    const held = new Promise((hold) => page.route("**/engine-*.wasm", hold));
    await openPreset(visitor, "Largest cut");
    const download = await held;
    await visitor.press("Undo");
    await visitor.type("x^2 + y^2 + 5");
    await Promise.all([page.waitForEvent("requestfinished"), download.continue()]);
    await visitor.finish();
    await visitor.finds(5);
  },
);

test("with storage full, keeping a scene says that it failed, and the rest works", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.type("x^2 + y^2 + 5");
  await visitor.page.evaluate(() => {
    for (let length = 2 ** 24; length >= 1; length /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(length));
      } catch {
        // Less may still fit.
      }
    }
  });
  await visitor.press("Use the dark theme");
  await visitor.button("Use the light theme").waitFor();
  await visitor.press("Share");
  await visitor.page.getByRole("dialog").getByText("Files", { exact: true }).click();
  await visitor.enter("A name for this scene", "bowl");
  await visitor.sees("storage is blocked or full");
  const { bytes } = await visitor.download("Save as a file");
  assert.equal(JSON.parse(bytes).problem.energy, "x^2 + y^2 + 5");
});

test("during a flurry of edits the page never goes back, and it ends on the last", thorough, async (t) => {
  const visitor = await visit(t, { reducedMotion: "no-preference" });
  await visitor.choose("Speed", "Flat out");
  await visitor.type("x^2 + y^2");
  await visitor.finds(0);
  const shown = await visitor.page.locator(".best").evaluateHandle((readout) => {
    const values = [];
    const note = () => values.push(Number(readout.querySelector(".best-value").textContent));
    new MutationObserver(note).observe(readout, { subtree: true, characterData: true, childList: true });
    return values;
  });
  // Each edit lifts the floor above the whole of the bowl before it.
  for (let edit = 1; edit <= 40; edit++) await visitor.formula.fill(`x^2 + y^2 + ${1000 * edit}`);
  await visitor.finds(40_000, 0.1);
  const edits = (await shown.jsonValue()).map((value) => Math.floor(value / 1000));
  assert.deepEqual(
    edits,
    edits.toSorted((one, other) => one - other),
  );
  assert.equal(edits.at(-1), 40);
  assert.equal(await visitor.page.locator(".fault, .notice").count(), 0);
});
