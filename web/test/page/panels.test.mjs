import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { assertNear, eventually, useSite } from "./visitor.mjs";

const visit = useSite();

async function facts({ page }) {
  const rows = await page
    .locator(".facts > div")
    .evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.textContent)));
  return Object.fromEntries(rows);
}

test("the charts, the counts and the followed chain's move tell of the run", async (t) => {
  const visitor = await visit(t);
  await visitor.press("Understand");
  await visitor.page.getByLabel("Follow a chain").check();
  const verdicts = new Set();
  for (let sweep = 1; sweep <= 12; sweep++) {
    await visitor.press("One sweep");
    await eventually(async () =>
      assert.equal((await facts(visitor)).Proposed, (1024 * sweep).toLocaleString("en-US")),
    );
    await eventually(async () => {
      const move = await facts(visitor);
      const [rise, allowance] = [move["Rise in energy"], move.Allowance].map((text) =>
        Number(text.replaceAll("−", "-")),
      );
      const verdict = await visitor.page.locator(".verdict").textContent();
      assert.equal(verdict.startsWith("Accepted"), rise <= allowance);
      verdicts.add(verdict);
    });
  }
  assert.ok(verdicts.size > 1);

  await visitor.finish();
  const charts = visitor.page.locator(".chart");
  const temperature = async () => Number(await charts.first().locator("b").textContent());
  assert.equal(await charts.count(), 3);
  await eventually(async () => assertNear(await temperature(), 0.1, 0.005));
  await visitor.page.mouse.move(...(await visitor.placeOn(charts.last().locator(".u-over"), 0.5)));
  await eventually(async () => assertNear(await temperature(), Math.sqrt(25 * 0.1), 0.1));
});

test("the schedule can be dragged, drawn on and moved by key", async (t) => {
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
  assertNear(Number(await added.getAttribute("aria-valuenow")), 0.025, 0.003);
  await added.press("ArrowUp");
  const raised = Number(await added.getAttribute("aria-valuenow"));
  assert.ok(raised > 0.028);
  await visitor.slider("Sweep").fill("2000");
  await eventually(async () => assertNear(await visitor.temperature(), raised, 0.002));
  await added.press("Delete");
  assert.equal(await visitor.page.locator(".schedule-handle").count(), 2);
});

test("every schedule and proposal that Tune offers is accepted by the engine", async (t) => {
  const visitor = await visit(t);
  await visitor.press("Tune");
  await visitor.enter("Sweeps", 20);
  for (const name of ["Schedule", "Proposal"]) {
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
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing in the ${colorScheme} theme, in any panel or with an error showing`, async (t) => {
    const visitor = await visit(t, { colorScheme });
    await visitor.page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
    assert.equal(await visitor.page.locator(".anneal").getAttribute("data-theme"), colorScheme);
    await visitor.press("Edit the range of A");
    await visitor.formula.fill("x + p + q");
    await visitor.sees("Still running");
    for (const panel of ["Explore", "Understand", "Tune"]) {
      await visitor.press(panel);
      const { violations } = await visitor.page.evaluate(() => axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => [id, nodes[0].html]),
        [],
      );
    }
  });
}
