import assert from "node:assert/strict";
import { test } from "node:test";
import { importPage, loadMessages } from "../page/sources.mjs";
import { drawn, layer, undrawn, upTo } from "./made-up.mjs";

const { createWords, summarise } = await importPage("problems/model/picture/summary", "text/words");
const messages = { en: await loadMessages("en"), zh: await loadMessages("zh") };
const summaryOf = ({ description, result }, chain, language = "en") =>
  summarise(
    description,
    result,
    chain,
    createWords(() => messages[language]),
  );

const LAYERS = [
  layer(
    "line",
    [
      { at: [0, 0, 1, 1], colour: 1 },
      { at: [0, 0, NaN, 1], colour: 0 },
    ],
    { colours: ["grey", "red"] },
  ),
  layer(
    "circle",
    [2, 4].map((colour) => ({ at: [0, 0, 1], colour })),
    { scale: { label: "c[i]" } },
  ),
  layer(
    "text",
    [0, 1].map((text) => ({ at: [text, 0], text })),
    { texts: ["north", "{count}"] },
  ),
];

test("a summary says how the chain and the best stand, and what each layer holds", () => {
  const run = drawn(LAYERS, [0, 1, 0, 1], { sign: -1, violations: [0, 2.5] });
  assert.equal(
    summaryOf(run, 1),
    "Chain 2: violation 2.5. Best so far: −7. Lines: 1 (red 1). Circles: 2 (coloured by c[i], from 2 to 4). Texts: 2 (north, {count}).",
  );
  assert.match(summaryOf(run, 0, "zh"), /^第 1 条链：−11。目前最优：−7。线段：1（红色 1）。/);
});

test("an infeasible best never shows its objective, and a puzzle has none", () => {
  const ended = { sweep: 100, best: { energy: 7, feasible: false } };
  assert.equal(summaryOf(drawn([layer("point", [])], [], ended), -1), "Best: infeasible. Points: 0.");
  assert.match(
    summaryOf(drawn(LAYERS, [], { ...ended, trace: { bestViolation: [9, 3] } }), -1),
    /^Best: violation 3\./,
  );
  const puzzle = drawn(LAYERS, []);
  puzzle.description.model.hasObjective = false;
  assert.match(summaryOf(puzzle, 0), /^Chain 1: feasible\. Best so far: feasible\./);
});

test("with no drawing, a summary gives the first values of each unknown", () => {
  const run = undrawn([{ name: "r" }, { name: "p", shape: [2000] }], (_, place, chain) => place + chain);
  const values = upTo(12).map((place) => place + 2);
  assert.equal(summaryOf(run, 2), `Chain 3: 13. Best so far: 7. r: 2. p: ${values.join(", ")}, ….`);
});
