import assert from "node:assert/strict";
import { after, test } from "node:test";
import { loadEngine } from "../page/sources.mjs";
import { eventually, useSite } from "../page/visitor.mjs";
import { openArticle, scriptOf } from "../share/article.mjs";
import { findInGallery } from "../support/presets.mjs";
import { thorough } from "../support/thorough.mjs";

const visit = useSite();
const engine = await loadEngine();
after(() => engine.close());

const CITIES = 'name,x,y\n=1+1,0,0\n北京,40,30\n"Far, away",40,0\nD,0,30\n';
const TOUR = { problem: { kind: "tsp", data: CITIES }, chains: 2, sweeps: 50 };

test("a pasted file fetches the whole engine and opens, and a bad one names its line", async (t) => {
  const fetched = [];
  const prepare = (page) => page.on("request", (request) => fetched.push(request.url()));
  const visitor = await visit(t, { prepare });
  const engines = () => fetched.filter((address) => address.endsWith(".wasm")).length;
  assert.equal(engines(), 1);

  await visitor.paste("3 3\r\n1 2 5\r\n2 3 4\r\n1 3 -1\r\n");
  await visitor.sees("Largest cut");
  await visitor.slider("Sweep").fill("20");
  await visitor.finds(9, 0);
  assert.equal(engines(), 2);
  assert.deepEqual(await visitor.accessibilityFaults(), []);

  await visitor.paste(
    "NAME: short\nTYPE: TSP\nDIMENSION: 3\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 1 1\n",
  );
  assert.match(await visitor.page.getByRole("alert").textContent(), /line \d.*your scene is as it was/i);
  await visitor.finds(9, 0);
  await visitor.press("Undo");
  await visitor.sees("Each dot is a chain");
});

test("a failed download of the whole engine says so, and can be tried again", thorough, async (t) => {
  const visitor = await visit(t);
  await visitor.page.route("**/engine-*.wasm", (route) => route.abort());
  const card = await findInGallery(visitor, "Largest cut");
  await card.scrollIntoViewIfNeeded();
  await card.locator("..").getByText("No picture").waitFor();
  await card.click();
  await visitor.sees("could not be fetched");
  await visitor.page.unrouteAll();
  await visitor.press("Restart the engine");
  await visitor.sees("The two sides of chain 1");
});

test(
  "cities are added, dragged and removed on the canvas, and keep their names in the exports",
  thorough,
  async (t) => {
    const visitor = await visit(t, { path: `#${await engine.toLink(TOUR)}` });
    const rows = async () => (await visitor.field("The problem's file").inputValue()).trim().split("\n");
    const middle = await visitor.placeOn(visitor.canvas, 0.5);
    await visitor.page.mouse.click(...middle);
    await eventually(async () => assert.deepEqual(await rows(), [...CITIES.trim().split("\n"), "(5),20,15"]));
    await visitor.finish();
    await visitor.finds(150, 0);

    const higher = [middle[0], middle[1] - 100];
    await visitor.grab(middle, higher);
    await visitor.page.mouse.up();
    await eventually(async () => assert.ok((await rows()).at(-1).split(",")[2] > 18));
    await visitor.reaches(0);
    await visitor.page.mouse.click(...higher);
    await eventually(async () => assert.deepEqual(await rows(), CITIES.trim().split("\n")));
    await visitor.finish();
    await visitor.finds(140, 0);

    await visitor.press("Share");
    await visitor.press("Export");
    const table = String((await visitor.download("Download: Best state (CSV)")).bytes);
    for (const cell of [`"'=1+1"`, "北京", '"Far, away"'])
      assert.ok(
        [30, 40].some((leg) => table.includes(`,${cell},${leg},140`)),
        table,
      );
    const tour = String((await visitor.download("Download: Tour (TSPLIB)")).bytes);
    const order = tour
      .match(/TOUR_SECTION\n(.*)\n-1\nEOF/s)[1]
      .split("\n")
      .map((node) => node - 1);
    assert.equal(await engine.evaluate(TOUR, order), 140);
    assert.equal(String((await visitor.download("Download: Picture (PNG)")).bytes.subarray(1, 4)), "PNG");
  },
);

test("a click on the map keeps the table's other columns", thorough, async (t) => {
  const data = 'stop;note;y;x\nMill;"a;b";0;0\nQuay;;30;40\nInn;shut;0;40\nFord;;30;0\n';
  const visitor = await visit(t, { path: `#${await engine.toLink({ problem: { kind: "tsp", data } })}` });
  await visitor.page.mouse.click(...(await visitor.placeOn(visitor.canvas, 0.5)));
  await eventually(async () =>
    assert.equal(await visitor.field("The problem's file").inputValue(), `${data}(5);;15;20\n`),
  );
});

test("the best state is copied with the file's own names", thorough, async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  async function copied(problem, best) {
    const visitor = await visit(t, { path: `#${await engine.toLink({ problem, sweeps: 50 })}`, permissions });
    await visitor.finish();
    await visitor.finds(best, 0);
    await visitor.page.locator(".best-label button").click();
    await visitor.sees("Copied");
    return (await visitor.page.evaluate(() => navigator.clipboard.readText())).split("\n").slice(1);
  }
  const names = ["=1+1", "北京", "Far, away", "D"];
  const order = (await copied(TOUR.problem, 140)).map((name) => names.indexOf(name));
  assert.deepEqual(order.toSorted(), [0, 1, 2, 3]);
  assert.equal(await engine.evaluate(TOUR, order), 140);
  const qubo = { kind: "qubo", data: "i j w\nAnn Ann -1\nAnn Bo 2\n" };
  assert.deepEqual(await copied(qubo, -1), ["Ann = 1", "Bo = 0"]);
});

test("a lattice's field is a slider in an embed, in Chinese", thorough, async (t) => {
  const schedule = { kind: "constant", temperature: 1 };
  const view = { panel: "understand", topic: "energy" };
  const link = await engine.toLink({
    problem: { kind: "ising", size: 4 },
    chains: 8,
    sweeps: 200,
    schedule,
    view,
  });
  const tag = `<anneal-playground link="${link}" lang="zh" panels="understand"></anneal-playground>`;
  const visitor = await openArticle(visit, t, (site) => scriptOf(site) + tag);
  await visitor.sees("磁化强度");
  await visitor.slider("参数 外场").fill("0.5");
  await visitor.finds(-2 * 16 - 0.5 * 16, 0);
});

test("the transition matrix, weighed by each state's probability, is symmetric", thorough, async (t) => {
  const problem = { kind: "bits", n: 2, energy: "x1 + 2*x2" };
  const scene = {
    problem,
    schedule: { kind: "constant", temperature: 1 },
    view: { panel: "understand", topic: "balance" },
  };
  const visitor = await visit(t, { path: `#${await engine.toLink(scene)}` });
  const cells = () => visitor.page.locator(".matrix td").allTextContents();
  await eventually(async () => assert.deepEqual((await cells()).slice(0, 4), ["75", "18", "6.8", ""]));
  await visitor.page.getByLabel("Weigh each row").check();
  const flows = await cells();
  assert.deepEqual(
    flows,
    flows.map((_, at) => flows[4 * (at % 4) + (at >> 2)]),
  );
  assert.deepEqual(await visitor.accessibilityFaults(), []);
});

test("every discrete kind can be raced, tuned and linked with its race", async () => {
  const graph = { kind: "maxcut", data: "4 4\n1 2 1\n2 3 1\n3 4 1\n1 4 1\n" };
  const bits = { kind: "bits", n: 5, energy: "sum(i=1..n, (-1)^i*x[i])" };
  for (const [problem, proposal, lowest] of [
    [TOUR.problem, "two-opt", 140],
    [graph, "flip-each", -4],
    [bits, "flip", -3],
  ]) {
    const race = { entrants: [{ proposal }, { method: "population" }], evaluations: 20_000, runs: 8 };
    const { bestSeen, standings } = await engine.race({ problem }, race);
    assert.equal(bestSeen, lowest);
    for (const { runs } of standings)
      assert.ok(runs.every(({ evaluations }) => evaluations > 18_000 && evaluations <= 20_000));
    assert.equal((await engine.fromLink(await engine.toLink({ problem, view: { race } }))).view.race.runs, 8);
    assert.equal(
      (await engine.tune({ problem }, { evaluations: 20_000, runs: 8 })).confirmation.bestSeen,
      lowest,
    );
  }
});

test("undo may remove a city while it is being dragged", thorough, async (t) => {
  const visitor = await visit(t, { path: `#${await engine.toLink(TOUR)}` });
  const middle = await visitor.placeOn(visitor.canvas, 0.5);
  await visitor.page.mouse.click(...middle);
  const field = visitor.field("The problem's file");
  await eventually(async () => assert.match(await field.inputValue(), /\(5\)/));
  await visitor.finish();
  await visitor.finds(150, 0);
  await visitor.grab(middle, [middle[0], middle[1] - 100]);
  await visitor.page.keyboard.press("Control+z");
  await visitor.reaches(0);
  await visitor.finish();
  await visitor.finds(140, 0);
  await visitor.page.mouse.move(middle[0], middle[1] - 120);
  // An error in painting these frames fails the visit.
  await visitor.frames(3);
});
