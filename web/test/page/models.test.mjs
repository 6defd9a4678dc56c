// Models on the page: typing them, their sliders, their answers and pasted tables.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openArticle, scriptOf } from "../share/article.mjs";
import { formula, linkTo } from "../support/links.mjs";
import { openPreset } from "../support/presets.mjs";
import { thorough } from "../support/thorough.mjs";
import { importPage } from "./sources.mjs";
import { eventually, useSite } from "./visitor.mjs";

const { decodeLink } = await importPage("bridge/link");
const visit = useSite();

const model = (energy, params) => ({ kind: "formula", energy, params });
const open = (t, problem, settings, options) =>
  visit(t, { path: linkTo({ problem, chains: 16, sweeps: 300, ...settings }), ...options });
const answerOf = ({ page }) => page.locator(".answer");
const inAddress = ({ page }, check) => eventually(() => check(decodeLink(page.url())));
const holds = (visitor, text) =>
  eventually(async () => assert.equal(await visitor.formula.inputValue(), text));

const GEARS = "unknown a, b in 1..9\nratio = a/b\nmaximize a*b\nsubject to a + 2b <= 12";
const QUEENS = "unknown q in permutation(N)\nsubject to abs(q[i] - q[j]) != j - i for i=1..N, j=i+1..N";
const DISC = formula("minimize x + y\nsubject to x^2 + y^2 <= 1", [-2, 2], [-2, 2]);
const IMPOSSIBLE = model("unknown a in 1..5\nminimize a\nsubject to a >= 7");

test("a model typed over a formula sheds its settings, is solved, and is undone in one step", async (t) => {
  const bowl = { ...formula("u^2 + v^2", [-1, 2], [-3, 4]), names: ["u", "v"] };
  const visitor = await open(t, bowl, { method: "gradient", start: [1, 1], view: { axes: [1, 0] } });
  await visitor.type(GEARS);
  await visitor.finish();
  await visitor.finds(18);
  await eventually(async () =>
    assert.match(
      await answerOf(visitor).innerText(),
      /Feasible.*maximised\s+18.*a\s+6\s+b\s+3.*ratio\s+2.*a \+ 2b <= 12\s+0/s,
    ),
  );
  await inAddress(visitor, ({ problem, method, start, view }) =>
    assert.deepEqual(
      [problem, method, start, view.axes],
      [{ kind: "formula", energy: GEARS }, "anneal", undefined, undefined],
    ),
  );

  await visitor.press("Undo");
  await inAddress(visitor, ({ problem, method }) => assert.deepEqual([problem, method], [bowl, "gradient"]));
  await visitor.press("Redo");
  await inAddress(visitor, ({ problem }) => assert.equal(problem.energy, GEARS));
  await visitor.type("u*v");
  await inAddress(visitor, ({ problem }) => assert.deepEqual(problem, { ...bowl, energy: "u*v" }));
});

test(
  "a model that is typed key by key outlasts a reload, and its mistakes are placed",
  thorough,
  async (t) => {
    const visitor = await visit(t);
    await visitor.formula.clear();
    await visitor.formula.pressSequentially(QUEENS, { delay: 5 });
    await visitor.sees(/^line 1: "N" is not/);
    await visitor.button("Make N a slider").dblclick();
    await visitor.sees("q[1..8]");
    await visitor.formula.press("Control+End");
    await visitor.formula.press(")");
    await visitor.sees(/^line 2: /);
    assert.equal(await visitor.underlined(), ")");
    await visitor.formula.press("Backspace");
    await visitor.sees("q[1..8]");
    assert.equal(await visitor.slider("Parameter N").getAttribute("step"), "1");
    await inAddress(visitor, ({ problem }) =>
      assert.deepEqual(problem.params, { N: { value: 8, min: 1, max: 30, step: 1 } }),
    );
    await visitor.page.reload();
    await visitor.finish();
    await visitor.sees("Every constraint holds");
  },
);

test("a free name becomes an unknown of the model, and bits become a model", thorough, async (t) => {
  const visitor = await open(t, { kind: "bits", energy: "x[1] + x[2]", n: 2 });
  await visitor.formula.fill("unknown a in 1..3\nminimize a + (c - 2)^2");
  await visitor.press("Make c an unknown");
  await inAddress(visitor, ({ problem }) =>
    assert.deepEqual(problem, {
      kind: "formula",
      energy: "unknown c in [-5, 5]\nunknown a in 1..3\nminimize a + (c - 2)^2",
    }),
  );
});

test("a spelling that the bridge does not expect still reaches the whole engine", thorough, async (t) => {
  const visitor = await open(t, formula("x such that x >= 1", [-2, 2]));
  await visitor.finish();
  await visitor.finds(1);
});

test("a slider that changes the unknowns starts the run again while it is dragged", thorough, async (t) => {
  const visitor = await open(t, model(QUEENS, { N: { value: 6, min: 4, max: 12, step: 1 } }), {
    start: [1, 2, 3, 4, 5, 6],
  });
  const slider = visitor.slider("Parameter N");
  await visitor.grab(await visitor.placeOn(slider, 0.26), await visitor.placeOn(slider, 0.999));
  await visitor.sees("q[1..12]");
  await visitor.page.mouse.up();
  await inAddress(visitor, ({ problem }) => assert.equal(problem.params.N.value, 12));
  assert.equal(await visitor.page.locator(".fault, .notice").count(), 0);
});

test("the panels offer what a model has", thorough, async (t) => {
  const visitor = await open(t, model(QUEENS, { N: 6 }));
  await visitor.press("Tune");
  await visitor.choose("Proposal", "Reverse");
  await inAddress(visitor, ({ proposal }) => assert.equal(proposal.kind, "reverse"));
  await visitor.press("Understand");
  await visitor.finish();
  await visitor.sees("Violation of the constraints");
  await visitor.sees("Chains that are feasible");
  await visitor.sees("are no Boltzmann sample");
  for (const label of ["Moves", "Would a simpler method do?"])
    assert.equal(await visitor.button(label).count(), 0);
  assert.deepEqual(await visitor.accessibilityFaults(), []);

  await visitor.type(GEARS);
  await inAddress(visitor, ({ proposal }) => assert.equal(proposal.kind, "mixed"));
});

test("a state that breaks a constraint is not shown as an answer", thorough, async (t) => {
  const visitor = await open(t, IMPOSSIBLE);
  await visitor.finish();
  assert.equal(await visitor.page.locator(".best-value").textContent(), "Not feasible");
  await visitor.sees("so they are no answer");
  await visitor.sees("off by 2");
  const { bytes } = await visitor.download("Save the answer as CSV");
  assert.match(String(bytes), /summary,feasible,false/);
});

test("the landscape is grey where it is infeasible, and a drawing comes before it", thorough, async (t) => {
  const visitor = await open(t, DISC, { chains: 1, start: [0, 0], view: { exact: false } });
  const saturationAt = (across, down) =>
    visitor.canvas.evaluate(
      (canvas, [x, y]) => {
        const rgb = canvas
          .getContext("2d")
          .getImageData(x * canvas.width, y * canvas.height, 1, 1)
          .data.slice(0, 3);
        return Math.max(...rgb) - Math.min(...rgb);
      },
      [across, down],
    );
  await visitor.sees("Infeasible");
  await eventually(async () =>
    assert.ok((await saturationAt(0.25, 0.25)) < (await saturationAt(0.42, 0.42)) / 2),
  );

  await visitor.type(`${DISC.energy}\ndraw point(x, y)`);
  await visitor.press("Landscape");
  await visitor.page.getByRole("img", { name: /^Heat map/ }).waitFor();
});

test("every kind of problem has an answer to read, copy and save", thorough, async (t) => {
  const visitor = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await visitor.press("Answer");
  for (const [preset, shown, copied, saved] of [
    ["Rastrigin in 10-D", "x10", /\nx10\t/, /\r\nunknown,x10,/],
    ["Knapsack", "x[1..8]", /\nx(\t[01]){8}\n/, /^variable,bit,objective/],
    ["Ising magnet", /^s\[1\.\./, /\ns\[1\]\t/, /^variable,/],
    ["Largest cut", "Node", /\n1\t[01]\n/, /^node,side,cut/],
    ["QUBO", "Unknown", /^objective\t/, /^variable,/],
    ["Travelling salesman", "To next", /^Stop\tCity/, /^stop,city/],
  ]) {
    await openPreset(visitor, preset);
    await answerOf(visitor).getByText(shown).first().waitFor();
    await answerOf(visitor).getByRole("button", { name: /^Copy/ }).click();
    await eventually(async () =>
      assert.match(await visitor.page.evaluate(() => navigator.clipboard.readText()), copied),
    );
    assert.match(String((await visitor.download("Save the answer as CSV")).bytes), saved);
  }
});

test("a long array is folded, and then shown a page at a time", thorough, async (t) => {
  const visitor = await open(t, model("unknown c[1..1000] in 0..1\nminimize sum(i=1..1000, c[i])"));
  const cells = answerOf(visitor).locator(".answer-list dt");
  await visitor.sees("c[1..1000]");
  assert.equal(await cells.count(), 0);
  await answerOf(visitor).getByText("c[1..1000]").click();
  await visitor.press("Next page");
  await eventually(async () =>
    assert.deepEqual([await cells.first().textContent(), await cells.count()], ["401", 400]),
  );
});

test("a pasted table becomes a matrix, and a doubtful one is asked about", thorough, async (t) => {
  const rest = "unknown p in permutation(2)\nminimize d[1, p[1]] + d[2, p[2]]";
  const visitor = await open(t, model(`d = [[0, 0], [0, 0]]\n${rest}`));
  async function pasteAsValue(text) {
    await visitor.formula.fill(`d = \n${rest}`);
    await visitor.formula.press("ControlOrMeta+Home");
    await visitor.formula.press("End");
    await visitor.formula.paste(text);
  }
  await pasteAsValue("9\t1\r\n2\t9\r\n");
  await holds(visitor, `d = [\n  [9, 1],\n  [2, 9]\n]\n${rest}`);
  await inAddress(visitor, ({ problem }) => assert.match(problem.energy, /9, 1/));
  await visitor.finish();
  await visitor.finds(3);
  await visitor.press("Undo");
  await holds(visitor, `d = 9\t1\n2\t9\n\n${rest}`);

  await pasteAsValue("1,5\n2,7");
  await visitor.button("d = [1.5, 2.7]").waitFor();
  await holds(visitor, `d = 1,5\n2,7\n${rest}`);
  await visitor.button("d = [[1, 5], [2, 7]]").dblclick();
  await holds(visitor, `d = [\n  [1, 5],\n  [2, 7]\n]\n${rest}`);

  await visitor.formula.clear();
  const pair = "unknown a, b in {1, 2, 3}\nmaximize max(a, 2, b)";
  await visitor.formula.paste(pair);
  await visitor.sees("Objective, maximised");
  await holds(visitor, pair);
  assert.equal(await visitor.page.locator(".pasted-table").count(), 0);
});

test("an embed on a phone has the answer, and its events say whether it is feasible", thorough, async (t) => {
  const link = linkTo({ problem: IMPOSSIBLE, chains: 4, sweeps: 20, view: { speed: "flatOut" } });
  const listen = `<script>addEventListener("anneal-ended", ({ detail }) => (window.best = detail.best))</script>`;
  const write = (site) =>
    `${listen}${scriptOf(site)}<anneal-playground link="${link}" lang="zh"></anneal-playground>`;
  const visitor = await openArticle(visit, t, write, { viewport: { width: 375, height: 700 } });
  await visitor.press("解");
  await visitor.sees("因此不是解");
  assert.deepEqual(await visitor.page.evaluate(() => [best.feasible, best.values]), [false, { a: 5 }]);
  assert.ok(await visitor.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});
