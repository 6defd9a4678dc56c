// What number fields and formula fields do with what is typed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { thorough } from "../support/thorough.mjs";
import { importPage } from "./sources.mjs";
import { eventually, useSite } from "./visitor.mjs";

const visit = useSite();
const { parseCandidates, splitNumbers } = await importPage("text/numbers");

const MEANINGS = [
  ["30,000", [30_000]],
  ["30 000", [30_000]],
  ["３０，０００", [30_000]],
  ["1,234,567.5", [1_234_567.5]],
  ["1.234,5", [1234.5]],
  ["1.500", [1.5]],
  ["1,5", [1.5]],
  ["−0,001", [-0.001]],
  ["0。5", [0.5]],
  [" .5e-3 ", [0.0005]],
  ["1,500", [1500, 1.5]],
  ["-12,345", [-12_345, -12.345]],
  ["10²", []],
  ["1 5", []],
  ["1,2,3", []],
];

test("a number is read as it was typed, in every way that it can be", () => {
  for (const [text, meanings] of MEANINGS) assert.deepEqual(parseCandidates(text), meanings, text);
});

test("a list is parted at a comma only where that cannot be within a number", () => {
  for (const text of ["1, 5", "1 5", "1;5", "(1,5)", "[1, 5]", "1，5", "（1、5）", "1, 5,"]) {
    assert.deepEqual(splitNumbers(text), { parts: ["1", "5"], ambiguous: undefined }, text);
  }
  for (const text of ["0.5,0.5", "1,-2", "1,2,3"])
    assert.equal(splitNumbers(text).ambiguous, undefined, text);
  for (const [text, ambiguous] of [
    ["1,5", "1,5"],
    ["2, 1,500", "1,500"],
    ["(0,5; 1,5)", "0,5"],
  ]) {
    assert.equal(splitNumbers(text).ambiguous, ambiguous);
  }
});

test("a field takes 30,000, and names both meanings of 1,500", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.press("Tune");
  await visitor.enter("Sweeps", "30,000");
  await visitor.sees("of 30,000");
  await visitor.enter("Value of A", "1,500");
  await visitor.sees("“1,500” could be 1500 or 1.5");
  await visitor.enter("Value of A", "1,5");
  await eventually(async () => assert.equal(await visitor.field("Value of A").inputValue(), "1.5"));

  await visitor.press("Start and view");
  const start = visitor.page.getByPlaceholder("random");
  await start.fill("1,5");
  await start.press("Enter");
  await visitor.sees("“1,5” could be one number or several");
});

test("no field is autocorrected, where autocorrect is a boolean property", thorough, async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      Object.defineProperty(HTMLElement.prototype, "autocorrect", {
        set(isOn) {
          this.setAttribute("autocorrect", isOn ? "on" : "off");
        },
      });
    });
  const visitor = await visit(t, { prepare });
  for (const field of [visitor.formula, visitor.field("Value of A")]) {
    assert.equal(await field.getAttribute("autocorrect"), "off");
  }
});
