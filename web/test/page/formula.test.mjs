import assert from "node:assert/strict";
import { test } from "node:test";
import { thorough } from "../support/thorough.mjs";
import { openTopic } from "../support/topics.mjs";
import { holdCalls, releaseCalls, untilCallIsHeld } from "./held-calls.mjs";
import { assertNear, eventually, useSite } from "./visitor.mjs";

const visit = useSite();

test("a typed formula is typeset and minimised, and undo and redo move between formulas", async (t) => {
  const visitor = await visit(t);
  const first = await visitor.formula.inputValue();
  await visitor.type("(x - 1)^2/2 + sqrt(y^2 + 9)");
  assert.equal(await visitor.page.locator("math mfrac, math msqrt").count(), 2);
  await visitor.finish();
  await visitor.finds(3);

  await visitor.formula.press("Control+z");
  assert.equal(await visitor.formula.inputValue(), first);
  await visitor.page.getByRole("heading", { name: "Rastrigin" }).waitFor();
  await visitor.formula.press("Control+Shift+z");
  assert.match(await visitor.formula.inputValue(), /sqrt/);
});

test("a mistake is underlined, and the last good scene carries on, sliders and all", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.type("x^2 + y^2 + A");
  await visitor.slider("Sweep").fill("900");
  await visitor.formula.fill("x^2 + y^2 + A + * 3");
  assert.equal(await visitor.underlined(), "*");
  await visitor.sees("Still running the last formula");
  await visitor.press("One sweep");
  await visitor.reaches(901);

  await visitor.enter("Value of A", 4);
  await visitor.reaches(0);
  await visitor.finish();
  await visitor.finds(4);
  assert.equal(await visitor.formula.getAttribute("aria-invalid"), "true");
});

test("a formula that is undefined everywhere says so", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.formula.fill("0/0");
  assert.match(await visitor.page.locator(".fault").textContent(), /undefined/);
});

test("new names become sliders or unknowns, and can be removed again", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.formula.fill("(x - a)^2 + (rate - 2)^2 + b + c");
  await visitor.press("Make rate an unknown");
  await visitor.button("Make rate a slider").waitFor({ state: "detached" });
  await visitor.press("Make each a slider");
  await visitor.page.getByRole("img", { name: "over x and rate" }).waitFor();
  await visitor.finish();
  await visitor.finds(2);

  await visitor.type("(x - a)^2 + b");
  await visitor.press("Remove the slider c");
  await visitor.press("Dimension, scale and goal");
  await visitor.press("Remove the unknown rate");
  await visitor.page.getByRole("img", { name: "along x" }).waitFor();
  assert.equal(await visitor.page.getByRole("slider", { name: "Parameter" }).count(), 2);
});

test("a slider's range can be edited, and a value typed outside it widens it", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.press("Edit the range of A");
  await visitor.enter("Greatest value of A", 4);
  assert.equal(await visitor.field("Value of A").inputValue(), "4");
  await visitor.enter("Value of A", 50);
  assert.equal(await visitor.slider("Parameter A").getAttribute("max"), "50");
  await visitor.enter("Value of A", "many");
  await visitor.sees("Type a number.");
});

test("bounds confine the search, and bad ones are refused with a way back", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.type("x^2 + y^2");
  await visitor.enter("Lower bound of x", 9);
  await visitor.sees("last settings that worked");
  await visitor.press("Undo the change");
  await visitor.enter("Lower bound of x", 2);
  await visitor.finish();
  await visitor.finds(4, 0.01);
});

test("a formula in n runs from 1 to 100 dimensions", thorough, async (t) => {
  const visitor = await visit(t);
  await openTopic(visitor, "problem");
  await visitor.press("Dimension, scale and goal");
  await visitor.enter("Dimension n", 101);
  await visitor.sees("from 1 to 100");
  await visitor.enter("Dimension n", 100);
  await visitor.sees("from 100 dimensions");
  await visitor.choose("Vertical axis", "x77");
  await visitor.sees("A slice along x1 and x77");
  await visitor.enter("Dimension n", 1);
  await visitor.page.getByRole("img", { name: "Curve of the formula along x" }).waitFor();
});

test("a maximised formula is shown and copied in the user's own sign", thorough, async (t) => {
  const visitor = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await visitor.type("7 - x^2 - y^2");
  await visitor.press("Dimension, scale and goal");
  await visitor.page.getByLabel("Maximise the formula").check();
  await visitor.sees("Highest found");
  await visitor.finish();
  await visitor.finds(7);
  const [x, y, value] = await visitor.probe(await visitor.placeOn(visitor.canvas, 0.3));
  assert.ok(Math.abs(7 - x * x - y * y - value) < 1e-3);

  await visitor.press("Copy the best value and its coordinates");
  await eventually(async () => {
    const copied = await visitor.page.evaluate(() => navigator.clipboard.readText());
    assert.match(copied, /^f = (7|6\.999\d+)\nx = \S+\ny = \S+$/);
  });
});

test("a landscape is painted before its run has started, and taken back if the run is refused", async (t) => {
  const visitor = await visit(t);
  const { page, canvas } = visitor;
  const greenAt = (across) =>
    canvas.evaluate((element, share) => {
      const place = [share * element.width, element.height / 2];
      const levels = element.getContext("2d").getImageData(...place, 24, 24).data;
      return levels.filter((_, at) => at % 4 === 1).sort()[288];
    }, across);
  const slope = async () => (await greenAt(0.7)) - (await greenAt(0.2));
  async function typeHeld(formula) {
    await holdCalls(page, "start");
    await visitor.formula.fill(formula);
  }

  await visitor.type("x");
  await eventually(async () => assert.ok((await slope()) > 50));
  await typeHeld("-x");
  await eventually(async () => assert.ok((await slope()) < -50));
  await releaseCalls(page);
  await visitor.finish();
  await visitor.finds(-5.12);

  await typeHeld("x + log(-1 - y^2)");
  await eventually(async () => assertNear(await slope(), 0, 20));
  await releaseCalls(page);
  await visitor.sees("Still running the last formula");
  await eventually(async () => assert.ok((await slope()) < -50));
});

test("a model that is typed on while it opens still sheds the preset's slider", thorough, async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  await holdCalls(page, "start");
  await visitor.formula.fill("unknown k in 1..9\nminimize k");
  await untilCallIsHeld(page);
  await visitor.formula.fill("unknown k in 1..9\nminimize k + 1");
  await releaseCalls(page);
  await visitor.finds(2);
  await visitor.field("Value of A").waitFor({ state: "detached" });
});
