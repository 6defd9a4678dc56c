import assert from "node:assert/strict";
import { test } from "node:test";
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

test("when the workers die, the scene survives and can be restarted", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.workers = [];
      window.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          window.workers.push(this);
        }
      };
    });
  const visitor = await visit(t, { prepare });
  await visitor.type("x^2 + y^2 + 5");
  await visitor.choose("Speed", "30 sweeps/s");
  await visitor.press("Play");
  await visitor.page.evaluate(() => {
    for (const worker of window.workers)
      worker.dispatchEvent(new ErrorEvent("error", { message: "out of memory" }));
  });
  await visitor.press("Restart the engine");
  await visitor.page.getByRole("alert").waitFor({ state: "detached" });
  await visitor.finish();
  await visitor.finds(5);
});

test("after a flurry of edits the page shows the last one", thorough, async (t) => {
  const visitor = await visit(t, { reducedMotion: "no-preference" });
  await visitor.choose("Speed", "Flat out");
  await visitor.formula.fill("");
  await visitor.formula.pressSequentially("(x - 1)^2 + (y + 2)^2 + 123456");
  await visitor.finds(123456);
  assert.equal(await visitor.page.locator(".fault, .notice").count(), 0);
});
