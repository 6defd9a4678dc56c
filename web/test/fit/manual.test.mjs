// Holds docs/fitting.md to the table reader, the fitter and the engine, with the examples as that page writes them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../page/visitor.mjs";
import { TOO_LARGE } from "../share/scenes.mjs";
import { codeBlocks, codeSpans, readPage, rowsWith } from "../support/markdown.mjs";
import { engine, fitted, open, page } from "./fitting.mjs";

const manual = readPage("fitting.md");
const [TABLE] = codeBlocks("csv", manual);
const [, MODEL] = manual.match(/Type a model.*?`(.*?)`/);

const rowOn = (column, start) => rowsWith(column, manual).find((row) => row[column].startsWith(start));
const formsOf = (what) => codeSpans(rowsWith("Forms", manual).find((row) => row.What.startsWith(what)).Forms);

/** A table's second column, which holds these cells. */
const columnWith = (...cells) =>
  page.readTable(["t\ty", ...cells.map((cell, row) => `${row}\t${cell}`)].join("\n")).columns[1];

test("the table and the model give the formula, with the ranges of new unknowns", async () => {
  const { problem } = (await fitted(TABLE, MODEL)).scene;
  assert.equal(problem.energy, codeBlocks("text", manual)[0].trim());
  const range = manual
    .replaceAll("−", "-")
    .match(/A new one has (\S+) to (\d+)/)
    .slice(1)
    .map(Number);
  assert.deepEqual(problem.bounds, [range, range, range]);
});

test("the fit passes through the table's three rows, and is copied in the form that is shown", async () => {
  const { fitter, editor } = await fitted(TABLE, MODEL);
  fitter.setUnknowns(page.EXAMPLE_FIT.ranges);
  const scene = editor.scene.value;
  const [a, b, c] = (await engine.run(scene)).best.state;
  const fit = page.fitOf(scene);
  const copied = page.fittedModel(fit, { a, b, c });

  const [constant, definition] = codeSpans(rowOn("From", "**Copy")["What you get"]);
  const lines = copied.split("\n");
  assert.deepEqual([lines[0], lines.at(-1)], [constant.replace("…", a), definition]);
  const problem = { kind: "formula", energy: `${copied}\nT(x)`, bounds: [[0, 20]] };
  for (const [row, time] of fit.inputs[0].values.entries()) {
    assertNear(await engine.evaluate({ problem }, [time]), fit.target.values[row], 0.05);
  }
});

test("the names that are said to be unknowns are, and those said to be constants are not", async () => {
  const [unknowns, constants] = manual
    .match(/includes (.*?)\. (.*?) stay constants/)
    .slice(1)
    .map(codeSpans);
  for (const name of [...unknowns, ...constants]) {
    const { names } = (await fitted(TABLE, `a*t + ${name}`)).scene.problem;
    assert.deepEqual(names, unknowns.includes(name) ? ["a", name] : ["a"]);
  }
  assert.deepEqual((await fitted(TABLE, "a + b + ab*t")).scene.problem.names, ["a", "b"]);
});

test("each header gets the name beside it", () => {
  for (const row of rowsWith("Header", manual)) {
    const headers = codeSpans(row.Header);
    const { fitter } = open();
    fitter.load([headers, headers.map(() => 1), headers.map(() => 2)].join("\n"), { firstIsHeader: true });
    assert.deepEqual(
      fitter.data.value.columns.map(({ name }) => name),
      codeSpans(row.Name),
    );
  }
});

test("each cell is read as the number beside it, as missing, or not at all", () => {
  for (const row of rowsWith("Cells", manual)) {
    for (const cell of codeSpans(row.Cells))
      assert.deepEqual([cell, ...columnWith(cell).values], [cell, Number(row["Read as"])]);
  }
  for (const cell of formsOf("Missing"))
    assert.deepEqual([cell, ...columnWith(1, cell).values], [cell, 1, Number.NaN]);
  for (const cell of codeSpans(rowOn("Input", "In a column that is used: a date").Input)) {
    assert.equal(columnWith(1, 2, cell).fault?.code, "notNumber", cell);
  }
  for (const cell of codeSpans(manual.match(/^(.*) could each be two numbers/m)[1])) {
    assert.equal(columnWith(cell).fault?.code, "ambiguous", cell);
  }
});

test("the lines that may stand around a table are read as the page says", () => {
  const labelsOf = (text) => page.readTable(text).columns.map(({ label }) => label);
  assert.deepEqual(labelsOf(`${formsOf("Separator")}\nt;y\n1;2`), ["t", "y"]);
  assert.deepEqual(labelsOf(`${formsOf("Header")}\n1 2\n3 4`), ["t", "y"]);
  for (const mark of formsOf("Skipped"))
    assert.deepEqual(page.readTable(`t,y\n1,2\n${mark} 9,9\n3,4`).skipped, [3], mark);
});

test("each kind of workbook is refused by its name", async () => {
  for (const ending of codeSpans(rowOn("Input", "A workbook").Input)) {
    await assert.rejects(page.textOf({ name: `book${ending}` }), { code: "workbook" });
  }
});

test("the limits are those in force", async () => {
  const written = rowsWith("Limit", manual).map((row) =>
    Number(row.Limit.match(/\d[\d,]*/)[0].replaceAll(",", "")),
  );
  const { rows, columns, megabytes } = page.TABLE_LIMITS;
  const { formulaLength } = (await engine.reference()).limits;
  const { args } = await engine.toLink(TOO_LARGE).catch((error) => error);
  assert.deepEqual(written, [rows, columns, megabytes, page.MOST_UNKNOWNS, formulaLength, args.limit]);
});
