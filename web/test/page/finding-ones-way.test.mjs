// Which topics are offered and where, the findings below the picture, and how a race ends.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { thorough } from "../support/thorough.mjs";
import { eachTopic, openTopic } from "../support/topics.mjs";
import { importPage, loadEngine } from "./sources.mjs";
import { eventually, useSite } from "./visitor.mjs";

const visit = useSite();
const engine = await loadEngine();
after(() => engine.close());

const side = [-2, 2];
const WELLS = { kind: "formula", energy: "(x^2 - 1)^2 + 0.3x", bounds: [side] };
const SMALL = { chains: 64, sweeps: 100 };
const ENDS_HOT = { problem: WELLS, ...SMALL, schedule: { kind: "geometric", from: 10, to: 5 } };

const open = async (t, scene, page = "") => visit(t, { path: `${page}#${await engine.toLink(scene)}` });
const linked = ({ page }) => engine.fromLink(page.url());

test("every topic has one place, and long decimals are rounded", async () => {
  const { ALL_TOPICS, TABS, topicsOf, withShortNumbers } = await importPage(
    "model/topics",
    "shell/places",
    "text/numbers",
  );
  assert.deepEqual(Object.keys(TABS).flatMap(topicsOf).sort(), ALL_TOPICS.toSorted());
  for (const [text, short] of [
    ["x = -3.141592653589793.", "x = -3.14159."],
    ["0.30000000000000004, 1.2345678901234e-12", "0.3, 1.23457e-12"],
    ["1700000000.1234567", "1700000000.1"],
    ["1.000000001 0.000000000012345 9007199254740991", "1.000000001 0.000000000012345 9007199254740991"],
  ])
    assert.equal(withShortNumbers(text), short);
});

test(
  "a link's panel and topic lead to their content, and only what applies is offered",
  thorough,
  async (t) => {
    const visitor = await open(t, { problem: WELLS, ...SMALL, start: [1 / 3], view: { panel: "explore" } });
    const start = visitor.field("All chains start at");
    assert.equal(await start.inputValue(), "0.333333");
    await start.focus();
    assert.equal(await start.inputValue(), String(1 / 3));
    await openTopic(visitor, "balance");
    await eventually(async () => {
      const { view, start } = await linked(visitor);
      assert.deepEqual([view.panel, view.topic, start], ["understand", "balance", [1 / 3]]);
    });
    await visitor.press("Do the flows balance?");
    await visitor.page.locator(".panel .section").first().waitFor({ state: "detached" });

    async function offered(scene) {
      await visitor.paste(JSON.stringify({ ...SMALL, ...scene }));
      await eventually(async () => assert.deepEqual((await linked(visitor)).problem, scene.problem));
      const labels = [];
      for await (const label of eachTopic(visitor)) {
        labels.push(label);
        assert.doesNotMatch(await visitor.page.locator("main").innerText(), /no exact|\d{12}/i);
      }
      return labels.filter((label) => label.endsWith("?"));
    }
    const [run, energy] = ["What has happened so far?", "How does the mean change with T?"];
    assert.deepEqual(await offered({ problem: { kind: "ising", size: 8, coupling: 1, field: 0 } }), [
      run,
      energy,
    ]);
    assert.deepEqual(
      await offered({ problem: { ...WELLS, bounds: [side, side, side] }, method: "gradient" }),
      [run, "Would a simpler method do?", "Do the flows balance?"],
    );
    await openTopic(visitor, "settings");
    await visitor.field("Seed").waitFor();
    assert.equal(
      await visitor.page.locator(".panel select").count(),
      1,
      "descent has no schedule or proposal",
    );
  },
);

test("a move past a constraint is not said to leave the bounds", thorough, async (t) => {
  const problem = { kind: "formula", energy: "x^2\nsubject to abs(x) <= 1", bounds: [[-100, 100]] };
  const settings = {
    schedule: { kind: "constant", temperature: 1 },
    proposal: { kind: "uniform", scale: 20 },
  };
  const view = { panel: "understand", topic: "move" };
  const visitor = await open(t, { problem, ...SMALL, ...settings, start: [0], view });
  await eventually(async () => {
    await visitor.press("Next move");
    assert.equal(
      await visitor.page.locator(".verdict").textContent(),
      "Rejected: it would break a constraint",
    );
  });
});

test("a finding leaves the picture as it is, in Present too, and its remedy can be undone", async (t) => {
  const visitor = await open(t, ENDS_HOT);
  const { page } = visitor;
  await visitor.press("Present to a room");
  await visitor.drawn();
  const picture = () => page.locator(".stage-picture").boundingBox();
  await visitor.sees("exact");
  const before = await picture();
  await visitor.finish();
  await visitor.press("Why?");
  await visitor.sees("The run ended at a temperature of 5");
  assert.deepEqual(await picture(), before);
  assert.ok((await page.locator(".finding-bar").boundingBox()).y >= before.y + before.height);
  assert.deepEqual(await visitor.accessibilityFaults(), []);
  await page.keyboard.press("Escape");
  await page.locator(".finding-reason").waitFor({ state: "detached" });

  await visitor.button("Cool further").dblclick();
  await eventually(async () => assert.ok((await linked(visitor)).schedule.to < 1));
  await visitor.finish();
  await visitor.press("Undo the change");
  await eventually(async () => assert.equal((await linked(visitor)).schedule.to, 5));
  await visitor.finish();
  await visitor.press("Dismiss this finding");
  await page.locator(".view-caption").waitFor();
});

test("an embed offers a remedy only to a reader who may make that change", thorough, async (t) => {
  const slope = { problem: { ...WELLS, energy: "x" }, ...SMALL };
  for (const [scene, options, remedies] of [
    [ENDS_HOT, "", ["Cool further"]],
    [ENDS_HOT, "?controls=play,timeline,best", []],
    [slope, "", []],
    [slope, "?controls=play,timeline,best,formula", ["Widen the bounds"]],
  ]) {
    const visitor = await open(t, scene, `embed.html${options}`);
    await visitor.finish();
    await visitor.button("Why?").waitFor();
    assert.deepEqual(await visitor.page.locator(".finding-bar .button").allTextContents(), remedies);
  }
});

test(
  "a race's winner is taken over with its budget, in one step of undo, and equals have none",
  thorough,
  async (t) => {
    const stuck = { method: "greedy", chains: 2, proposal: { kind: "gaussian", scale: 1e-4 } };
    const race = { entrants: [stuck, {}], evaluations: 30_000, runs: 8 };
    const scene = {
      problem: WELLS,
      start: [1],
      ...stuck,
      sweeps: 10,
      view: { panel: "tune", topic: "race", race },
    };
    const visitor = await open(t, scene);
    const { standings } = await engine.race(scene, race);
    await visitor.press("Start the race");
    await visitor.sees("B wins");
    await visitor.sees("100% of B's runs reached the target, against 0% of A's.");
    await visitor.button("Use these settings").dblclick();
    await visitor.sees("B is in use");
    await eventually(async () => {
      const { method, chains, sweeps, view } = await linked(visitor);
      assert.deepEqual([method, sweeps], ["anneal", standings[1].runs[0].sweeps]);
      assert.ok(view.automatic.includes("schedule"));
      const { evaluations } = await engine.run({ problem: WELLS, start: [1], chains, sweeps });
      assert.ok(Math.abs(evaluations / race.evaluations - 1) < 0.02, `${evaluations} evaluations`);
    });
    await visitor.press("Undo");
    await visitor.button("Use these settings").waitFor();
    assert.ok(await visitor.button("Undo").isDisabled());

    const equals = { ...race, entrants: [{}, {}] };
    await visitor.paste(JSON.stringify({ problem: WELLS, view: { ...scene.view, race: equals } }));
    await eventually(async () => assert.equal((await linked(visitor)).start, undefined));
    await visitor.press("Start the race");
    await visitor.sees("No winner is clear");
    assert.equal(await visitor.button("Use these settings").count(), 0);
  },
);
