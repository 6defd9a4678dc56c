import assert from "node:assert/strict";
import { test } from "node:test";
import { loadEngine } from "./sources.mjs";
import { eventually, useSite } from "./visitor.mjs";

const visit = useSite();

async function visitScene(t, scene) {
  const engine = await loadEngine();
  const link = await engine.toLink(scene);
  engine.close();
  return visit(t, { path: `#${link}` });
}

const report = (visitor) => visitor.page.getByRole("region", { name: "Search harder" });

test("a search escapes the page's wrong well, and its winner is one link and one step of undo", async (t) => {
  const problem = { kind: "formula", energy: "-(x^2 - 1)^2 - 0.3*x", bounds: [[-2, 2]], maximize: true };
  const stuck = { problem, chains: 4, sweeps: 50, start: [1], method: "greedy" };
  const visitor = await visitScene(t, { ...stuck, proposal: { kind: "gaussian", scale: 0.01 } });
  await visitor.finish();
  await visitor.finds(-0.2941);

  await visitor.button("Search harder").dblclick();
  await visitor.sees(/Best found: 0\.3054\d* · (\d+) of \1 independent runs agree/);
  await visitor.sees("Agreement is evidence, not proof");
  assert.deepEqual(await visitor.accessibilityFaults(), []);

  await visitor.press("Show the best run");
  await visitor.finds(0.30543, 1e-5);
  const engine = await loadEngine();
  t.after(() => engine.close());
  await eventually(async () => {
    const linked = await engine.fromLink(visitor.page.url());
    assert.ok(linked.polish && linked.view.automatic.includes("polish"));
    assert.ok(Math.abs((await engine.run(linked)).best.energy + 0.305428483743916) < 1e-12);
  });

  await visitor.press("Undo");
  await visitor.finish();
  await visitor.finds(-0.2941);
  await visitor.sees("Best found");
});

test("a search can be stopped, never calls an infeasible state an answer, and goes with its problem", async (t) => {
  const energy = "unknown a in 1..3\nsubject to a >= k";
  const params = { k: { value: 4, min: 1, max: 5, step: 1 } };
  const visitor = await visitScene(t, { problem: { kind: "formula", energy, params } });
  await visitor.press("Search harder");
  await visitor.sees(/None of \d+ independent runs met every constraint/);
  await visitor.press("Stop searching");
  await visitor.sees("That does not prove that no state can.");
  assert.doesNotMatch(await report(visitor).textContent(), /Best/);

  await visitor.enter("Value of k", 3);
  await report(visitor).waitFor({ state: "detached" });
  await visitor.press("Search harder");
  await visitor.sees("Found a state that meets every constraint.");
  await visitor.press("Close the search");
  await report(visitor).waitFor({ state: "detached" });
});
