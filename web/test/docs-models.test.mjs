// Holds the examples of docs/models.md to what the built engine does.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { loadEngine } from "./page/sources.mjs";
import { codeBlocks, codeSpans, readPage, rowsWith } from "./support/markdown.mjs";

const engine = await loadEngine();
after(() => engine.close());

const page = readPage("models.md");
const sceneOf = (energy) => ({ problem: { kind: "formula", energy } });

async function assertOutcome(energy, code = "accepted") {
  const got = await engine.describe(sceneOf(energy)).then(
    () => "accepted",
    (error) => error.code,
  );
  assert.equal(got, code, energy);
}

/** A value to as many decimals as the page gives. */
function asWritten(value, written) {
  if (typeof value !== "number") return `[${value.join(", ")}]`;
  return written.includes(".") ? value.toFixed(written.split(".")[1].length) : String(value);
}

for (const energy of codeBlocks("model", page)) {
  const [, answer] = energy.match(/# Answer: (.*)/);
  test(`an example gives ${answer}`, async () => {
    const { best } = await engine.run(sceneOf(energy));
    assert.equal(best.feasible, true);
    const got = answer.replace(
      /(\w+) = (\[.*?\]|[^,]+)/g,
      (_, name, written) => `${name} = ${asWritten(best.values[name], written)}`,
    );
    assert.equal(got, answer);
  });
}

test("each declaration, constraint and shape in the tables is accepted", async () => {
  for (const row of rowsWith("Declaration", page)) await assertOutcome(codeSpans(row.Declaration)[0]);
  for (const row of rowsWith("Example", page)) {
    await assertOutcome(`unknown a, b, c[1..4] in 1..9\n${codeSpans(row.Example)[0]}`);
  }
  for (const row of rowsWith("Shape", page)) {
    await assertOutcome(
      `unknown x, y, z, x1, y1, x2, y2, r, w, h, value in [0, 1]\ndraw ${codeSpans(row.Shape)[0]}`,
    );
  }
});

test("each index has the outcome beside it", async () => {
  for (const row of rowsWith("Index", page)) {
    for (const objective of codeSpans(row.Index)) {
      await assertOutcome(
        `t = [5, 3, 8]\nunknown k in 1..3\nminimize ${objective}`,
        codeSpans(row.Outcome)[0],
      );
    }
  }
});

test("each refused line has the code beside it, and what replaces it is accepted", async () => {
  const first = "unknown a, b in 1..9\n";
  for (const row of rowsWith("Refused", page)) {
    for (const line of codeSpans(row.Refused)) await assertOutcome(first + line, codeSpans(row.Code)[0]);
    for (const line of codeSpans(row["Write instead"])) await assertOutcome(first + line);
  }
});
