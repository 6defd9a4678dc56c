// Neither erasing Go's line tables nor rewriting its code may disturb the runtime. It unwinds stacks by the tables
// beside those, and resumes a goroutine in the middle of each of its functions.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { ROOT } from "../scripts/command.mjs";
import { improveCode } from "../scripts/shrink/code.mjs";
import { structureJumps } from "../scripts/shrink/jumps.mjs";
import { dropLineTables, FUNCTION, findFunctions } from "../scripts/shrink/line-tables.mjs";
import { foldOffsets } from "../scripts/shrink/offsets.mjs";
import { rewriteCode, rewriteData } from "../scripts/shrink/sections.mjs";
import { output, scratchFolder } from "./dist/outside.mjs";

const DEPTH = 20_000;
const SUM = (DEPTH * (DEPTH + 1)) / 2;
/** What each case of shrink/main.go prints. */
const EXPECTED = {
  panics: [
    "plain",
    "runtime error: index out of range [3] with length 1",
    "runtime error: integer divide by zero",
    "runtime error: invalid memory address or nil pointer dereference",
    "interface conversion: interface {} is string, not int",
    "inner",
    "outer then 1 then 0",
    "deep",
    DEPTH,
  ].join("\n"),
  stack: `${SUM} moved: true`,
  collection: `${SUM} alive: ${DEPTH} then: 0`,
};

const wasm = join(scratchFolder(), "main.wasm");
let built;
let structured;
let runner;

before(() => {
  const flags = ["-trimpath", "-ldflags=-s -w"];
  output("go", ["build", ...flags, "-o", wasm, "web/test/shrink/main.go"], ROOT, {
    GOOS: "js",
    GOARCH: "wasm",
  });
  built = readFileSync(wasm);
  structured = improveCode(built);
  runner = join(output("go", ["env", "GOROOT"], ROOT), "lib/wasm/wasm_exec_node.js");
});

/** Runs a case after `edit` has changed the program's data. Returns its output, or its error if it crashed. */
function run(name, edit, module = structured) {
  writeFileSync(wasm, rewriteData(module, edit));
  // Go's wasm runtime has little room for the environment.
  const options = { env: {}, encoding: "utf8", timeout: 60_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [runner, wasm, name], options);
  return status === 0 ? stdout.trim() : `crashed: ${stderr}`;
}

/** A wrong erasure. It touches only the recursive functions, so the program starts and the case itself fails. */
const alsoErasing = (field) => (image) => {
  dropLineTables(image);
  const { names, entries } = findFunctions(image);
  for (const entry of entries) {
    const name = names + image.readUInt32LE(entry + FUNCTION.name);
    if (/^main\.(unwind|descend|hold)\0/.test(image.toString("latin1", name, name + 20)))
      image.writeUInt32LE(0, entry + field);
  }
};

test("the erasure removes line numbers and keeps function names", () => {
  const keepTables = () => {};
  assert.match(run("caller", keepTables), /^main\.caller [1-9]\d*$/);
  assert.equal(run("caller", dropLineTables), "main.caller 0");
});

for (const [name, expected] of Object.entries(EXPECTED)) {
  test(`${name}: the results are right without line tables`, () => {
    assert.equal(run(name, dropLineTables), expected);
  });

  test(`${name}: erasing the stack-pointer tables too is caught`, () => {
    assert.match(run(name, alsoErasing(FUNCTION.stackTable)), /^crashed/);
  });
}

test("erasing the tables that locate live pointers is caught", () => {
  for (const name of ["stack", "collection"]) {
    assert.notEqual(run(name, alsoErasing(FUNCTION.dataCount)), EXPECTED[name]);
  }
});

test("structured jumps compute what Go's own do, across switches of goroutine", () => {
  const unchanged = run("jumps", () => {}, built);
  assert.match(unchanged, /^\d+ \d+ \d+$/);
  assert.equal(run("jumps", dropLineTables), unchanged);
});

test("a small constant moves from an address into the offset of its load or store, and nothing else does", () => {
  const [getPointer, extend, add, wrap] = [[0x20, 1], [0xad], [0x7c], [0xa7]];
  const sum = (...constant) => [0x42, ...constant, ...add, ...wrap];
  const load = (offset) => [0x2b, 3, offset];
  const store = (offset) => [0x39, 3, offset];
  const value = [0x20, 2];
  const folded = (...code) =>
    [...foldOffsets(Buffer.from([0, ...getPointer, ...code.flat(), 0x0b]))].slice(3, -1);

  assert.deepEqual(folded(sum(8), load(16)), [...wrap, ...load(24)]);
  assert.deepEqual(folded(extend, sum(8), load(0)), load(8));
  assert.deepEqual(folded(extend, sum(8), value, store(0)), [...value, ...store(8)]);
  assert.deepEqual(folded(extend, sum(8), value, load(0), store(0)), [...value, ...load(0), ...store(8)]);
  const [minusEight, pastZeroPage] = [[0x78], [0x80, 0x20]];
  for (const code of [
    [sum(...minusEight), load(0)],
    [sum(...pastZeroPage), load(0)],
    [sum(8), store(0)], // the sum is the value stored
    [sum(8), value, value, store(0)], // another address lies above it
  ]) {
    assert.deepEqual(folded(...code), code.flat());
  }
});

test("leaving out either kind of place at which a goroutine resumes is caught", () => {
  const withEntries = (isEntry) => rewriteCode(built, (body) => structureJumps(body, isEntry));
  const afterCalls = withEntries((blocks, index) => index === 0 || blocks[index - 1].endsInCall);
  assert.match(run("jumps", dropLineTables, afterCalls), /^crashed/);
  const atCalls = withEntries((blocks, index) => index === 0 || blocks[index].endsInCall);
  assert.match(run("jumps", dropLineTables, atCalls), /^crashed/);
});
