import assert from "node:assert/strict";
import { test } from "node:test";
import { thorough } from "../support/thorough.mjs";
import { assertNear, eventually, useSite } from "./visitor.mjs";

const visit = useSite();

test("the charts and the counts tell of the run", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.press("Understand");
  await visitor.press("One sweep");
  await visitor.page.locator(".facts > div", { hasText: "Moves proposed1,024" }).waitFor();

  await visitor.finish();
  const charts = visitor.page.locator(".chart");
  const temperature = async () => Number(await charts.first().locator("b").textContent());
  assert.equal(await charts.count(), 3);
  await eventually(async () => assertNear(await temperature(), 0.1, 0.005));
  await visitor.page.mouse.move(...(await visitor.placeOn(charts.last().locator(".u-over"), 0.5)));
  await eventually(async () => assertNear(await temperature(), Math.sqrt(25 * 0.1), 0.1));
});

test("the schedule can be dragged, drawn on and moved by key", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.press("Tune");
  const area = visitor.page.locator(".schedule-area");
  await visitor.grab(
    await visitor.placeOn(visitor.slider("Temperature 0% of"), 0.5),
    await visitor.placeOn(area, 0, 0.25),
  );
  await visitor.page.mouse.up();
  await eventually(async () => assertNear(await visitor.temperature(), 10, 0.7));

  await visitor.page.mouse.click(...(await visitor.placeOn(area, 0.5, 0.9)));
  const added = visitor.page.locator(".schedule-handle").nth(1);
  assertNear(Number(await added.getAttribute("aria-valuetext")), 0.025, 0.003);
  await added.press("ArrowUp");
  const raised = Number(await added.getAttribute("aria-valuetext"));
  assert.ok(raised > 0.028);
  await visitor.slider("Sweep").fill("2000");
  await eventually(async () => assertNear(await visitor.temperature(), raised, 0.002));
  await added.press("Delete");
  assert.equal(await visitor.page.locator(".schedule-handle").count(), 2);
});

test(
  "every schedule, proposal and method that Tune offers is accepted by the engine",
  thorough,
  async (t) => {
    const visitor = await visit(t);
    await visitor.press("Tune");
    await visitor.enter("Sweeps", 20);
    for (const name of ["Schedule", "Proposal", "Method"]) {
      const options = visitor.page.getByRole("combobox", { name }).locator("option");
      for (const label of await options.allTextContents()) {
        await visitor.finish();
        await visitor.choose(name, label);
        await visitor.reaches(0);
      }
    }
    await visitor.enter("Chains", 1e9);
    assert.match(await visitor.page.getByRole("alert").textContent(), /chains/i);
    await visitor.press("Make everything automatic");
    await visitor.page.getByRole("alert").waitFor({ state: "detached" });
  },
);
