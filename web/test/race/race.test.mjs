import assert from "node:assert/strict";
import { after, test } from "node:test";
import { importPage, loadEngine } from "../page/sources.mjs";
import { eventually, useSite } from "../page/visitor.mjs";
import { thorough } from "../support/thorough.mjs";

const visit = useSite();
const engine = await loadEngine();
after(() => engine.close());

const side = [-5, 5];
const problem = {
  kind: "formula",
  energy: "10cos(2pi*x) + 10cos(2pi*y) - x^2 - y^2",
  bounds: [side, side],
  maximize: true,
};
const quench = {
  chains: 4,
  schedule: { kind: "formula", formula: '0 # ";=1+1,é' },
  proposal: { kind: "gaussian", scale: [0.01, 0.02] },
};
const race = { entrants: [quench, {}], evaluations: 30_000, runs: 8 };

async function open(t, terms) {
  const view = { panel: "tune", topic: "race", race: { ...race, ...terms } };
  return visit(t, { path: `#${await engine.toLink({ problem, ...quench, sweeps: 100, view })}` });
}

const linked = ({ page }) => engine.fromLink(page.url());

test("a link's race waits to be started, and its results stay with their scene", async (t) => {
  const visitor = await open(t);
  const { page } = visitor;
  await visitor.enter("True maximum", 20);
  await eventually(async () => assert.equal((await linked(visitor)).view.race.minimum, -20));
  assert.equal(await page.locator(".panel :is(progress, table)").count(), 0);

  await page.locator(".race-entrant summary").last().click();
  await visitor.enter("Chains", 0);
  await visitor.sees(/B · Chains.*not in the range/);
  assert.ok(await visitor.button("Start the race").isDisabled());
  await visitor.enter("Chains", 32);
  await visitor.press("Start the race");
  await visitor.sees("B ends with better values than A.");
  await visitor.sees(/Target \(given\)\s*20/);
  assert.deepEqual(await visitor.accessibilityFaults(), []);

  const { bytes } = await visitor.download("Download the runs (CSV)");
  const rows = bytes.toString().trim().split("\r\n").slice(1);
  const { standings } = await engine.race({ problem }, { ...race, entrants: [quench, { chains: 32 }] });
  assert.deepEqual(
    rows.map((row) => row.split(",").slice(1, 3).map(Number)),
    standings.flatMap(({ runs }) => runs.map(({ seed, best }) => [seed, -best])),
  );
  assert.ok(
    rows[0].includes(String.raw`,"{""kind"":""formula"",""formula"":""0 # \""\u003b=1+1,\u00e9""}",`),
  );

  await visitor.type("-x^2 - y^2");
  await page.locator(".panel table").first().waitFor({ state: "detached" });
  await eventually(async () => {
    const { problem: edited, view } = await linked(visitor);
    assert.deepEqual([edited.energy, view.race.minimum, view.race.runs], ["-x^2 - y^2", undefined, 8]);
  });
});

test("tuning can be cancelled, and its winner adopted", thorough, async (t) => {
  const visitor = await open(t, { evaluations: 1e8 });
  await visitor.press("Search for settings");
  await visitor.press("Cancel");
  await visitor.enter("Evaluations a run", 10_000);
  await visitor.press("Search for settings");
  await visitor.sees("Better settings were found");
  await visitor.press("Use these settings");
  await eventually(async () => {
    const { evaluations } = await engine.run(await linked(visitor));
    assert.ok(evaluations > 9000 && evaluations <= 10_000);
  });
  await visitor.sees("B is in use");
  await visitor.sees("Better settings were found");
  await visitor.press("Undo");
  await visitor.button("Use these settings").waitFor();
});

test("a race carries on behind another panel, and says so if an edit stops it", thorough, async (t) => {
  const entrants = [{ ...quench, schedule: { kind: "constant", temperature: 0 } }, {}];
  const visitor = await open(t, { entrants, evaluations: 1e7, runs: 500 });
  await visitor.press("Start the race");
  await visitor.press("Settings");
  await visitor.field("Seed").waitFor();
  await visitor.press("Race");
  await visitor.button("Cancel").waitFor();

  await visitor.press("Settings");
  await visitor.enter("Seed", 5);
  await visitor.press("Race");
  await visitor.sees("It was stopped before the end");

  await visitor.enter("Evaluations a run", 30_000);
  await visitor.enter("Runs each", 8);
  await visitor.press("Start the race");
  await visitor.press("Settings");
  await visitor.press("Race");
  await visitor.sees("B ends with better values than A.");
  assert.equal(await visitor.page.getByText("It was stopped").count(), 0);
});

test("undo leaves a race's set-up alone, and each opened scene has its own", thorough, async (t) => {
  const visitor = await visit(t);
  const shows = (runs) =>
    eventually(async () => assert.equal(await visitor.field("Runs each").inputValue(), runs));
  async function undoTo(seed) {
    await visitor.press("Undo");
    await eventually(async () => assert.equal((await linked(visitor)).seed, seed));
  }
  async function reseed(old) {
    await visitor.press("New seed");
    await eventually(async () => assert.notEqual((await linked(visitor)).seed, old));
    return (await linked(visitor)).seed;
  }
  await visitor.press("Tune");
  await visitor.press("Race");
  await visitor.enter("Runs each", 9);
  await eventually(async () => assert.equal((await linked(visitor)).view.race.runs, 9));
  const { seed } = await linked(visitor);
  await reseed(seed);
  await undoTo(seed);
  assert.equal(await visitor.field("Runs each").inputValue(), "9");

  const edited = await reseed(seed);
  await visitor.paste(JSON.stringify({ problem, view: { panel: "tune", topic: "race" } }));
  await shows("");
  await visitor.enter("Runs each", 11);
  await eventually(async () => assert.equal((await linked(visitor)).view.race.runs, 11));
  await undoTo(edited);
  await shows("9");
  await visitor.press("Redo");
  await shows("11");
});

test("finished results outlast a cancelled race, an edit and another topic", thorough, async (t) => {
  const entrants = [{ ...quench, schedule: { kind: "constant", temperature: 0 } }, {}];
  const visitor = await open(t, { entrants });
  const { page } = visitor;
  const tables = () => page.locator(".panel table").allTextContents();
  const note = page.getByText("have changed since these results");
  await visitor.button("Start the race").dblclick();
  await visitor.sees("B ends with better values than A.");
  const finished = await tables();

  await visitor.enter("Evaluations a run", 1e7);
  await visitor.enter("Runs each", 500);
  await visitor.press("Start the race");
  await visitor.press("Cancel");
  await visitor.press("Settings");
  await visitor.press("Race");
  await note.waitFor();
  assert.deepEqual(await tables(), finished);
  await visitor.enter("Evaluations a run", race.evaluations);
  await visitor.enter("Runs each", race.runs);
  await note.waitFor({ state: "detached" });

  await visitor.type("-x^2 - y^2");
  await eventually(async () => assert.deepEqual(await tables(), []));
  await visitor.press("Undo");
  await eventually(async () => assert.deepEqual(await tables(), finished));
});

test("a double click removes one entrant", thorough, async (t) => {
  const visitor = await open(t, { entrants: [{}, {}, {}, {}] });
  await visitor.page.locator(".race-entrant summary").first().click();
  await visitor.button("Remove A").dblclick({ delay: 50 });
  assert.equal(await visitor.page.locator(".race-entrant").count(), 3);
});

test("an entrant that fails more often is never shown as cheaper", thorough, async (t) => {
  // Random search mostly comes close enough to the bottom, and descent always does.
  const entrants = [{ method: "random" }, { method: "gradient" }];
  const terms = { entrants, evaluations: 20_000, runs: 100, minimum: 0, tolerance: 1.5e-4 ** 2 / 4 };
  const bowl = { kind: "formula", energy: "(x - 0.5)^2", bounds: [[0, 1]] };
  const view = { panel: "tune", topic: "race", race: terms };
  const visitor = await visit(t, { path: `#${await engine.toLink({ problem: bowl, view })}` });
  await visitor.press("Start the race");
  const cells = visitor.page.locator(".panel table").first().locator("td:last-child");
  await cells.first().waitFor();
  const figures = (await cells.allTextContents()).map((text) => text.split(" ")[0]);
  const { standings } = await engine.race({ problem: bowl }, terms);
  const [sometimes, always] = standings.map(({ perRun: [share] }) => share);
  assert.ok(sometimes > 0 && sometimes < 1 && always === 1);
  assert.deepEqual(figures, [`${standings[0].needed[0] / 1000}K`, "20K"]);
});

test("a race loses the steps that no longer fit the problem", async () => {
  const { Viewport, describedCoordinates, signal } = await importPage(
    "model/viewport",
    "model/edits",
    "../node_modules/@preact/signals-core",
  );
  async function runOf(scene) {
    const description = await engine.describe(scene);
    return { scene, description, coordinates: describedCoordinates(scene, description) };
  }
  const run = signal(await runOf({ problem }));
  const viewport = new Viewport(run);
  viewport.show({ race });
  run.value = await runOf({ problem: { ...problem, bounds: [side, side, side] } });
  assert.deepEqual(viewport.shared.value.race.entrants[0], { ...quench, proposal: "gaussian" });
});

/** Races two sizes of population on a model, and returns the panel's text and the CSV. */
async function raceOnModel(t, energy) {
  const schedule = { kind: "geometric", from: 1, to: 0.01 };
  const entrants = [4, 16].map((chains) => ({ chains, schedule }));
  const view = { panel: "tune", topic: "race", race: { entrants, evaluations: 20_000, runs: 8 } };
  const path = `#${await engine.toLink({ problem: { kind: "formula", energy }, chains: 4, view })}`;
  const visitor = await visit(t, { path });
  await visitor.press("Start the race");
  const csv = (await visitor.download("Download the runs (CSV)")).bytes.toString();
  const text = await visitor.page.locator(".panel").innerText();
  assert.doesNotMatch(text + csv, /NaN|Infinity|∞|e\+?308/);
  return { text, csv };
}

test("a race on a puzzle shows how many runs have solved it", async (t) => {
  const { text } = await raceOnModel(
    t,
    "unknown q in permutation(6)\nsubject to abs(q[i] - q[j]) != j - i for i=1..6, j=i+1..6",
  );
  assert.match(text, /Target\s*A feasible state[\s\S]*Runs that have succeeded/);
  assert.doesNotMatch(text, /True minimum|Median run/);
});

test("a race in which no run is feasible says so, and exports no value", async (t) => {
  const { text, csv } = await raceOnModel(t, "unknown k in 1..3\nmaximize k\nsubject to k >= 5");
  assert.match(text, /No run met every constraint[\s\S]*infeasible/);
  assert.match(csv, /^A,\d+,,0,,0,/m);
});
