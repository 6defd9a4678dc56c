import assert from "node:assert/strict";
import { after, test } from "node:test";
import { loadEngine } from "../page/sources.mjs";
import { assertNear, eventually, numberIn, useSite } from "../page/visitor.mjs";
import { thorough } from "../support/thorough.mjs";
import { eachTopic } from "../support/topics.mjs";
import { AS_FORMULA, decayTable, LINE } from "./scenes.mjs";

const visit = useSite();
const engine = await loadEngine();
after(() => engine.close());

const PLAYING = { reducedMotion: "no-preference", permissions: ["clipboard-read", "clipboard-write"] };
/** The least-squares slope of LINE without its outlier, and with it. */
const SLOPE = { clean: 60.8 / 30, withOutlier: 2.92 };

async function open(t, scene, page = "") {
  return visit(t, { path: `${page}#${await engine.toLink(scene)}`, ...PLAYING });
}

/** Waits until the run has ended with this value for an unknown. */
function answers({ page }, name, value, within = 0.005) {
  const row = page.locator(".stage-aside:has(.take-away) > table tr", {
    has: page.locator(`var:text-is("${name}")`),
  });
  return eventually(async () =>
    assertNear(numberIn(await row.locator("td").first().textContent()), value, within),
  );
}

/** Waits for the address to hold a scene that passes a check. */
function stores({ page }, check) {
  return eventually(async () => check((await engine.fromLink(page.url())).problem));
}

function pasteCells(visitor, text) {
  return visitor.field("Paste cells here").evaluate((field, cells) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", cells);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

test("the entrance fits an example, and then a pasted table to a typed model", async (t) => {
  const visitor = await visit(t, PLAYING);
  await visitor.button("Fit your data").dblclick();
  await answers(visitor, "w", 3.1, 0.03);
  await pasteCells(visitor, decayTable(40));
  await visitor.sees("rows in use: 40");

  await visitor.field("Model").fill("y = a*exp(-k*x");
  await visitor.page.locator(".sidebar .fault", { hasText: 'expected ")"' }).waitFor();
  await visitor.field("Model").fill("y = a*exp(-k*x) + c");
  await answers(visitor, "k", 0.7, 0.03);

  await visitor.press("JavaScript");
  const code = await visitor.page.evaluate(() => navigator.clipboard.readText());
  assertNear(new Function(`${code}; return y(1);`)(), 5 * Math.exp(-0.7) + 1, 0.05);
  const { bytes } = await visitor.download("Save as CSV");
  assertNear(Number(/^k,([^,]+)/m.exec(bytes.toString())[1]), 0.7, 0.03);
});

test("a row is left out and put back by keyboard or pointer, through undo and a reload", async (t) => {
  const visitor = await open(t, { problem: LINE });
  const { page, canvas } = visitor;
  // Its error is above 1, so the value is shown to one decimal.
  await answers(visitor, "a", SLOPE.withOutlier, 0.05);
  await visitor.sees("Rows that lack a value: 1 (lines 8)");

  for (let row = 0; row < 6; row++) await canvas.press("ArrowRight");
  const outlier = await visitor.placeOn(page.locator(".probe"), 0);
  await page.mouse.dblclick(...outlier);
  await answers(visitor, "a", SLOPE.clean);
  await stores(visitor, ({ omit, data }) => assert.deepEqual([omit, data], [[7, 9], LINE.data]));

  await page.reload();
  await answers(visitor, "a", SLOPE.clean);
  await visitor.press("Put back line 7");
  await stores(visitor, ({ omit }) => assert.deepEqual(omit, [9]));
  await visitor.press("Undo");
  await answers(visitor, "a", SLOPE.clean);

  await canvas.press("ArrowRight");
  await canvas.press("Enter");
  await visitor.enter("Leave out a line", 4);
  await stores(visitor, ({ omit }) => assert.deepEqual(omit, [2, 4, 7, 9]));

  // Line 4 is still within the axes, where it is a cross.
  await canvas.press("ArrowRight");
  await canvas.press("ArrowRight");
  await page.locator(".probe-values", { hasText: "puts it back" }).waitFor();
  await canvas.press("Enter");
  await stores(visitor, ({ omit }) => assert.deepEqual(omit, [2, 7, 9]));
});

test("a total that is put back stays in after a reload", async (t) => {
  const problem = { kind: "fit", data: "name,x,y\nA,1,1\nB,2,2\nC,3,3\nTotal,4,8", model: "y = a*x" };
  const visitor = await open(t, { problem });
  await answers(visitor, "a", 1);
  await visitor.press("Put back line 5");
  await stores(visitor, ({ omit }) => assert.deepEqual(omit, []));
  await visitor.page.reload();
  await answers(visitor, "a", 46 / 30);
});

test("a range that binds has a remedy, and ranges, weights and lines go with what they referred to", async (t) => {
  const visitor = await open(t, { problem: { ...LINE, omit: [7, 9], sigma: "dy", ranges: { b: [-5, 5] } } });
  await visitor.enter("Lower bound of a", 0);
  await visitor.enter("Upper bound of a", 1.5);
  await answers(visitor, "a", 1.5);
  await visitor.press("Remove the range");
  await stores(visitor, ({ ranges }) => assert.deepEqual(ranges, { b: [-5, 5] }));

  await visitor.field("Model").fill("y = a*x");
  await stores(visitor, ({ ranges, model }) => assert.deepEqual([ranges, model], [undefined, "y = a*x"]));
  await visitor.page.getByText("Edit the table").click();
  await visitor.field("The table's text").fill("x,y\n1,3\n2,6\n3,9");
  await answers(visitor, "a", 3);
  assert.equal(await visitor.page.locator(".fault, .notice").count(), 0);
});

test("a range and the weights come back when their names are retyped, unless they were cleared", async (t) => {
  const visitor = await open(t, { problem: { ...LINE, sigma: "dy", ranges: { b: [-5, 5] } } });
  const model = visitor.field("Model");
  await model.fill("y = a*x");
  await stores(visitor, ({ ranges, model }) => assert.deepEqual([ranges, model], [undefined, "y = a*x"]));
  await model.fill("y = a*x - b");
  await stores(visitor, ({ ranges }) => assert.deepEqual(ranges, { b: [-5, 5] }));

  await visitor.page.getByText("Edit the table").click();
  await visitor.field("The table's text").fill(LINE.data.replace("dy", "d"));
  await stores(visitor, ({ sigma }) => assert.equal(sigma, undefined));
  await visitor.field("The table's text").fill(LINE.data);
  await stores(visitor, ({ sigma }) => assert.equal(sigma, "dy"));

  await visitor.enter("Lower bound of b", "");
  await model.fill("y = a*x + b");
  await stores(visitor, ({ ranges, model }) => assert.deepEqual([ranges, model], [undefined, "y = a*x + b"]));
});

test("an answer that cannot be trusted says so beside its values", async (t) => {
  const visitor = await open(t, { problem: { ...LINE, model: "y = (a + b)*x" } });
  await visitor.page.locator(".stage .finding-bar", { hasText: "do not determine a, b" }).waitFor();
  await visitor.page.locator(".stage-aside > table").waitFor();
});

test("a fit that is written as a formula runs unchanged, is drawn as a fit, and converts", async (t) => {
  const scene = { problem: AS_FORMULA, chains: 32, sweeps: 200, view: { panel: "explore", topic: "fit" } };
  const visitor = await open(t, scene);
  await visitor.page.getByRole("img", { name: "T against t (min)" }).waitFor();
  await visitor.finds((await engine.run(scene)).best.energy, 1e-5);
  await stores(visitor, (problem) => assert.deepEqual(problem, AS_FORMULA));

  await visitor.button("Convert to a fit").first().click();
  await answers(visitor, "b", 0.068, 0.003);
  await visitor.press("Undo");
  await visitor.formula.fill(AS_FORMULA.energy.replace("sqrt(", "2*sqrt("));
  await visitor.page.getByRole("img", { name: "over c and a" }).waitFor();
});

test("an embed with the topic fit shows the fit, and can edit it", async (t) => {
  const scene = { problem: { ...LINE, omit: [7, 9] }, view: { panel: "explore", topic: "fit" } };
  const visitor = await open(t, scene, "embed.html?panels=explore&topics=fit");
  await answers(visitor, "a", SLOPE.clean);
  await visitor.field("Model").fill("y = a*x");
  await answers(visitor, "a", 222.4 / 110);
});

test("every view, topic and export of a fit works, and axe-core finds nothing", thorough, async (t) => {
  const visitor = await open(t, { problem: { ...LINE, model: "y = a*x^b", sigma: "dy", omit: [7, 9] } });
  await answers(visitor, "b", 1, 0.05);
  assert.deepEqual(await visitor.accessibilityFaults(), []);
  await visitor.press("Landscape");
  await visitor.page.getByRole("img", { name: "over b and a" }).waitFor();
  await visitor.choose("Across", "a");
  await visitor.page.getByRole("img", { name: "over a and b" }).waitFor();
  const topics = [];
  for await (const topic of eachTopic(visitor)) {
    topics.push(topic);
    assert.deepEqual(await visitor.accessibilityFaults(), []);
  }
  const questions = ["What has happened so far?", "How well does the model fit?"];
  assert.deepEqual(topics, [...questions, "Settings", "Race", "Start and view", "Help"]);

  await visitor.press("Share");
  await visitor.press("Export");
  const save = async (name) => (await visitor.download(`Download: ${name}`)).bytes;
  assert.equal((await save("Picture (PNG)")).toString("latin1", 1, 4), "PNG");
  assert.equal((await save("Animation (GIF)")).toString("latin1", 0, 3), "GIF");
  assert.equal((await save("Residuals (CSV)")).toString().trim().split("\n").length, 6);
  const { best, fit } = JSON.parse(await save("Result (JSON)"));
  assert.deepEqual(best.at, fit.values);
});

test("50,000 rows are fitted, and survive a reload", thorough, async (t) => {
  const visitor = await open(t, { problem: LINE });
  await pasteCells(visitor, decayTable(50_000));
  await visitor.page.getByRole("progressbar", { name: "Reading the table" }).waitFor();
  await visitor.sees("rows in use: 50,000");
  await visitor.field("Model").fill("y = a*exp(-k*x) + c");
  await answers(visitor, "k", 0.7, 1e-3);
  await visitor.page.waitForFunction(() => history.state?.scene?.problem.model.includes("exp"));
  await visitor.page.reload();
  await answers(visitor, "k", 0.7, 1e-3);
});
