import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openArticle, scriptOf } from "../share/article.mjs";
import { openPreset } from "../support/presets.mjs";
import { thorough } from "../support/thorough.mjs";
import { eachTopic } from "../support/topics.mjs";
import { importPage, loadEngine, loadMessages } from "./sources.mjs";
import { assertNear, eventually, numberIn, useSite } from "./visitor.mjs";

const visit = useSite();
const engine = await loadEngine();
after(() => engine.close());
const en = await loadMessages("en");
const { LESSONS, createWords, summariseChart } = await importPage(
  "apps/lessons/lessons",

  "text/words",
  "render/charts/summary",
);

const BOWL = {
  kind: "formula",
  energy: "(x - 1)^2 + a*y^2",
  bounds: [
    [-4, 4],
    [-4, 4],
  ],
  params: { a: 2 },
};
const SQUARE = { kind: "tsp", data: "x,y\n0,0\n40,30\n40,0\n0,30\n" };
const DISCRETE = [
  { kind: "bits", n: 3, energy: "x1 + x2 - x3" },
  { kind: "ising", size: 4 },
  { kind: "maxcut", data: "3 3\n1 2 5\n2 3 4\n1 3 -1\n" },
  { kind: "qubo", data: "[[1, -2], [0, 1]]" },
  SQUARE,
];

const linkTo = async (problem) => `#${await engine.toLink({ problem, chains: 32, sweeps: 100 })}`;

/** Looks in both themes. Whatever `where` says is part of a failure's message. */
async function assertAccessible(visitor, where) {
  for (const colorScheme of ["light", "dark"]) {
    await visitor.page.emulateMedia({ colorScheme });
    await visitor.page.locator(`.anneal[data-theme=${colorScheme}]`).first().waitFor();
    assert.deepEqual(await visitor.accessibilityFaults(), [], `${where}, ${colorScheme}`);
  }
}

test(
  "axe-core finds nothing in a formula's topics, in Share or with an error showing",
  thorough,
  async (t) => {
    const visitor = await visit(t, { path: await linkTo(BOWL) });
    await visitor.finish();
    for await (const topic of eachTopic(visitor)) await assertAccessible(visitor, topic);

    await visitor.press("Edit the range of a");
    await visitor.formula.fill("x + p + q");
    await visitor.sees("Still running");
    await visitor.paste("p,q,r,s\n1,2,3,4\n5,6,7,9\n");
    await visitor.sees("Rows kept: 2.");
    await assertAccessible(visitor, "errors");

    await visitor.press("Share");
    for (const tab of ["Link", "Export", "Files", "Embed"]) {
      await visitor.press(tab);
      if (tab === "Embed") await visitor.page.locator(".embed-preview canvas").waitFor();
      await assertAccessible(visitor, tab);
    }
  },
);

for (const problem of DISCRETE) {
  test(`axe-core finds nothing in any topic of the kind ${problem.kind}`, thorough, async (t) => {
    const visitor = await visit(t, { path: await linkTo(problem) });
    await visitor.finish();
    for await (const topic of eachTopic(visitor)) {
      // These two show nothing that depends on the kind.
      if (!["Help", "Race"].includes(topic)) await assertAccessible(visitor, topic);
    }
  });
}

test("axe-core finds nothing in any lesson, with everything unfolded", thorough, async (t) => {
  const visitor = await visit(t, { path: "lessons.html" });
  const { page } = visitor;
  for (const [index, { id }] of LESSONS.entries()) {
    await page.evaluate((hash) => location.assign(hash), `#${id}`);
    await page.locator("main > h2", { hasText: `${index + 1}.` }).waitFor();
    await visitor.press("Show the answer");
    for (const summary of await page.locator(".lesson > details > summary").all()) await summary.click();
    for (const scene of await page.locator(".lesson-scene").all()) {
      await scene.scrollIntoViewIfNeeded();
      await scene.locator(".panel .section").first().waitFor();
    }
    await assertAccessible(visitor, id);
  }
});

test("axe-core finds nothing in two embeds on a phone, or in the frame's own page", thorough, async (t) => {
  const tags = [
    `<anneal-playground link="${await linkTo(BOWL)}"></anneal-playground>`,
    `<anneal-playground link="${await linkTo(SQUARE)}" controls="all" panels="all"></anneal-playground>`,
  ];
  const post = (site) =>
    `<html lang="en"><title>Post</title>${scriptOf(site)}<main><h1>Post</h1>${tags.join("")}</main>`;
  const visitor = await openArticle(visit, t, post, {
    viewport: { width: 360, height: 1500 },
    reducedMotion: "reduce",
  });
  await visitor.sees("The tour of chain");
  await assertAccessible(visitor, "elements");

  await visitor.page.goto(`${visitor.site}embed.html${await linkTo(BOWL)}`);
  await visitor.drawn();
  await assertAccessible(visitor, "embed.html");
});

test("the keyboard reads the landscape and draws a schedule, and the pictures say what they show", async (t) => {
  const visitor = await visit(t, { path: await linkTo(BOWL) });
  const { page, canvas } = visitor;
  await canvas.press("ArrowRight");
  await page.getByRole("status").getByText("x = 0.8y = 0f = 0.04").waitFor();

  await visitor.finish();
  const summary = page.locator(`[id="${await canvas.getAttribute("aria-describedby")}"]`);
  await eventually(async () =>
    assert.match(await summary.textContent(), /Sweep: 100\..*100% of the chains, at \(1, 0\)/),
  );
  await page.getByRole("button", { name: /^Understand/ }).press("Enter");
  await page.getByRole("img", { name: /^Temperature lies between/ }).waitFor();

  await visitor.button("Tune").press("Enter");
  await visitor.choose("Schedule", "Geometric");
  const handles = page.locator(".schedule-handle");
  await eventually(async () => assert.equal(await handles.count(), 2));
  await handles.first().press("Enter");
  const added = visitor.slider("Temperature 50% of").and(page.locator(":focus"));
  const temperature = async () => numberIn(await added.getAttribute("aria-valuetext"));
  const before = await temperature();
  await page.keyboard.press("ArrowUp");
  await eventually(async () => assert.ok((await temperature()) > before));
  await page.keyboard.press("Delete");
  await eventually(async () => assert.equal(await handles.count(), 2));
});

test("the keyboard adds, moves and removes a city", thorough, async (t) => {
  const visitor = await visit(t, { path: await linkTo(SQUARE) });
  const rows = async () =>
    (await visitor.field("The problem's file").inputValue()).trim().split("\n").slice(1);
  async function press(...keys) {
    for (const key of keys) await visitor.canvas.press(key);
  }
  // The answer is fetched on demand, and narrows the map when it arrives.
  await visitor.page.locator(".stage-aside").waitFor();
  await visitor.frames(3);
  await press("ArrowLeft", "ArrowRight");
  await visitor.sees(/^Enter adds a city$/);
  await press("Enter");
  await visitor.sees("City 5");
  assert.equal((await rows())[4], "20,15");

  await press("Enter", "ArrowUp", "Escape");
  assert.equal((await rows())[4], "20,15");
  await press("ArrowDown", "Enter", "ArrowUp", "ArrowUp", "Enter");
  await visitor.sees("City 5");
  const [x, y] = (await rows())[4].split(",").map(Number);
  assertNear(x, 20, 0.1);
  assert.ok(y > 16);

  await press("PageDown", "PageDown", "Delete");
  await eventually(async () => assert.deepEqual((await rows()).slice(0, 3), ["0,0", "40,0", "0,30"]));
});

test("with reduced motion, a preset opens paused", thorough, async (t) => {
  const visitor = await visit(t);
  await openPreset(visitor, "Quench");
  await visitor.sees("of 200");
  assert.ok(await visitor.button("Play").isVisible());
});

test("a chart's summary gives each named series, and skips its gaps", () => {
  const summary = (...series) =>
    summariseChart(
      "Energy",
      series,
      String,
      createWords(() => en),
    );
  assert.equal(
    summary({ y: [9, 9] }, { name: "mean", y: [3, 1, 2, Number.NaN] }),
    "mean lies between 1 and 3, and its last value is 2.",
  );
  assert.match(summary({ y: [5] }, { y: [0] }), /^Energy lies between 5 and 5[^.]*\.$/);
  assert.equal(summary({ y: [] }), "Energy: nothing to show yet.");
});
