// The formula editor's colours, completions and places, without a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { StringStream } from "@codemirror/language";
import { importPage, loadEngine, loadMessages } from "./sources.mjs";

const { builtInEntries, changeBetween, entriesStartingWith, ownEntries, rangeOf, tokenReader } =
  await importPage("ui/code-editor/highlighting", "ui/code-editor/ranges", "ui/code-editor/vocabulary");

const engine = await loadEngine();
const reference = await engine.reference();
await engine.close();

function stylesOf(line) {
  const read = tokenReader(reference);
  const stream = new StringStream(line, 4, 1);
  const styled = [];
  while (!stream.eol()) {
    stream.start = stream.pos;
    const style = read(stream);
    if (style) styled.push(`${stream.current()}:${style.replace("variableName.standard", "function")}`);
  }
  return styled.join(" ");
}

test("each of the engine's words has its help, and no help is left over", async () => {
  const keys = Object.keys(await loadMessages("en")).filter((key) => /^(word|function)\./.test(key));
  const wanted = builtInEntries(reference).map(({ help }) => help);
  assert.deepEqual(keys.sort(), wanted.sort());
});

test("words are coloured by what they are", () => {
  const cases = [
    ["2Sin(x1) + 1.5e-3pi # sin(x)", "2:number Sin:function 1.5e-3:number pi:atom # sin(x):comment"],
    ["s.t. if(a, b, c) for i=1..N if E", "s.t.:keyword if:function for:keyword 1:number if:keyword"],
    ['draw text(format, length, "# in")', 'draw:keyword text:function "# in":string'],
    ["Subject to 高度in + 𝑥 + inner", "Subject to:keyword"],
  ];
  for (const [line, styles] of cases) assert.equal(stylesOf(line), styles);
});

test("a half-typed model's own names are found", () => {
  const text = `N = 8; well(u, v) = u^2 # old = 1
    unknown row[1..N, 1..M], 高 in {lo, hi}, k in 1..4
    minimize area = sum(i=1..N,
    a == 3`;
  const found = ownEntries({ reference, names: { slider: ["M"] } }, text);
  assert.deepEqual(
    found.map(({ usage, help }) => `${usage} ${help.slice("name.".length)}`),
    ["M slider", "row unknown", "高 unknown", "k unknown", "N defined", "well(u, v) defined", "area defined"],
  );
});

test("completions put the problem's names first, and follow other spellings", () => {
  const syntax = { reference, names: { column: ["signal", "sign"] } };
  const usages = (start) => entriesStartingWith(start, syntax, "").map(({ usage }) => usage);
  assert.deepEqual(usages("SI"), ["signal", "sign", "sin(x)", "sinh(x)"]);
  assert.deepEqual(usages("arcco"), ["acos(x)", "acosh(x)"]);
  assert.deepEqual(usages("perm"), ["permutation(n)"]);
});

test("an error's place counts code points, and may be past the end of its line", () => {
  assert.deepEqual(rangeOf("a = 1\n𝑥 + foo\nb", { line: 2, column: 5, length: 3 }), { from: 11, to: 14 });
  assert.deepEqual(rangeOf("x^\ny", { line: 1, column: 3, length: 0 }), { from: 2, to: 2 });
  assert.deepEqual(rangeOf("1,2\n3,4", { line: 1, column: 1, length: 999 }), { from: 0, to: 3 });
  assert.equal(rangeOf("0/0", {}), undefined);
  assert.equal(rangeOf("x", { line: 2, column: 1 }), undefined);
});

test("a change of text is as short as whole characters allow", () => {
  assert.deepEqual(changeBetween("x + x", "x + x + x"), { from: 5, to: 5, insert: " + x" });
  assert.deepEqual(changeBetween("a𝑥b", "a𝑦b"), { from: 1, to: 3, insert: "𝑦" });
  assert.deepEqual(changeBetween("ab", ""), { from: 0, to: 2, insert: "" });
});
