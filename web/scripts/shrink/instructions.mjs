// Splits a WebAssembly function into instructions. It knows only those that Go emits.
import { Reader } from "./sections.mjs";

export const OP = {
  unreachable: 0x00,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  localGet: 0x20,
  localSet: 0x21,
  i32Load: 0x28,
  i32Store: 0x36,
  i64Store32: 0x3e,
  i32Const: 0x41,
  i64Const: 0x42,
  f64Const: 0x44,
  i64Add: 0x7c,
  i32Wrap: 0xa7,
  i64ExtendUnsigned: 0xad,
};

/** The type of a block that takes and leaves no values. */
export const VOID = 0x40;

const PREFIX = 0xfc;
const FLOAT_BYTES = new Map([
  [0x43, 4],
  [0x44, 8],
]);

/** For ranges of opcodes, the LEB128 numbers that follow. */
const IMMEDIATES = [
  [0x00, 0x01, 0], // unreachable, nop
  [0x02, 0x04, 1], // block, loop, if
  [0x05, 0x05, 0], // else
  [0x0b, 0x0b, 0], // end
  [0x0c, 0x0d, 1], // br, br_if
  [0x0f, 0x0f, 0], // return
  [0x10, 0x10, 1], // call
  [0x11, 0x11, 2], // call_indirect
  [0x1a, 0x1b, 0], // drop, select
  [0x20, 0x24, 1], // locals and globals
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x42, 1], // memory.size, memory.grow, integer constants
  [0x45, 0xc4, 0], // arithmetic
];
const IMMEDIATES_OF = Array.from(
  { length: 256 },
  (_, op) => IMMEDIATES.find(([first, last]) => first <= op && op <= last)?.[2],
);
/** The same after the prefix: the saturating conversions, memory.copy and memory.fill. */
const PREFIXED_IMMEDIATES = [0, 0, 0, 0, 0, 0, 0, 0, undefined, undefined, 2, 1];

/**
 * Lists the instructions of a function's body, each with its `op` and its range of bytes. `value` is its first
 * immediate if that is not negative, or the labels of a `br_table` with the default last.
 */
export function instructionsOf(body) {
  const reader = new Reader(body);
  for (let groups = reader.number(); groups > 0; groups--) {
    reader.number();
    reader.take(1);
  }
  const instructions = [];
  while (reader.at < body.length) {
    const start = reader.at;
    const op = body[reader.at++];
    const value = readImmediates(reader, op);
    instructions.push({ op, value, start, end: reader.at });
  }
  return instructions;
}

function readImmediates(reader, op) {
  if (op === OP.brTable) return Array.from({ length: reader.number() + 1 }, () => reader.number());
  if (FLOAT_BYTES.has(op)) return void reader.take(FLOAT_BYTES.get(op));
  const count = op === PREFIX ? PREFIXED_IMMEDIATES[reader.number()] : IMMEDIATES_OF[op];
  if (count === undefined) throw new Error(`Go now emits the instruction 0x${op.toString(16)}.`);
  const first = count > 0 ? reader.number() : undefined;
  if (count > 1) reader.number();
  return first;
}
