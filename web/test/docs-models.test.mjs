// Holds the models of the manual and the README to what the built engine does.
import { after, test } from "node:test";
import { loadEngine } from "./page/sources.mjs";
import { examplesOn } from "./support/examples.mjs";
import { codeBlocks, codeSpans, readPage, rowsWith } from "./support/markdown.mjs";

const engine = await loadEngine();
after(() => engine.close());

const page = readPage("models.md");
const { assertModel, assertAnswer } = examplesOn(engine);

const tutorial = readPage("tutorial.md");
const examples = [page, tutorial, readPage("../README.md")].flatMap((each) => codeBlocks("model", each));

for (const energy of examples) {
  const [, answer] = energy.match(/# Answer: (.*)/);
  test(`an example gives ${answer}`, () => assertAnswer(energy, answer));
}

test("the tutorial's drawing fits its model", () =>
  assertModel(codeBlocks("model", tutorial)[0] + codeBlocks("text", tutorial).at(-1)));

test("each declaration, constraint and shape in the tables is accepted", async () => {
  for (const row of rowsWith("Declaration", page)) await assertModel(codeSpans(row.Declaration)[0]);
  for (const row of rowsWith("Example", page)) {
    await assertModel(`unknown a, b, c[1..4] in 1..9\n${codeSpans(row.Example)[0]}`);
  }
  for (const row of rowsWith("Shape", page)) {
    await assertModel(
      `unknown x, y, z, x1, y1, x2, y2, r, w, h, value in [0, 1]\ndraw ${codeSpans(row.Shape)[0]}`,
    );
  }
});

test("each refused line has the code beside it, and what replaces it is accepted", async () => {
  const first = "unknown a, b in 1..9\n";
  for (const row of rowsWith("Refused", page)) {
    for (const line of codeSpans(row.Refused)) await assertModel(first + line, codeSpans(row.Code)[0]);
    for (const line of codeSpans(row["Write instead"])) await assertModel(first + line);
  }
});
