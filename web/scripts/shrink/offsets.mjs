// Go adds a constant to most addresses in 64 bits and then wraps the sum, where a load or a store could carry the
// constant as its offset. A browser's first compiler keeps every one of those steps.
import { instructionsOf, OP } from "./instructions.mjs";
import { encode, Reader } from "./sections.mjs";

/** Go keeps nothing below this address, so a valid address less a smaller constant cannot be negative. */
const ZERO_PAGE_BYTES = 4096;

const isLoad = ({ op }) => op >= OP.i32Load && op < OP.i32Store;
const isStore = ({ op }) => op >= OP.i32Store && op <= OP.i64Store32;
const isOperand = ({ op }) => op === OP.localGet || (op >= OP.i32Const && op <= OP.f64Const);

/** Rewrites one function's body. */
export function foldOffsets(body) {
  const instructions = instructionsOf(body);
  const parts = [];
  let copiedTo = 0;
  function replace(first, last, bytes) {
    parts.push(body.subarray(copiedTo, first.start), Buffer.from(bytes));
    copiedTo = last.end;
  }

  for (let at = 1; at < instructions.length - 3; at++) {
    if (instructions[at].op !== OP.i64Const) continue;
    const [before, constant, add, wrap] = instructions.slice(at - 1, at + 3);
    if (add.op !== OP.i64Add || wrap.op !== OP.i32Wrap || !isSmall(body, constant)) continue;
    const access = userOfAddress(instructions, at + 3);
    if (!access) continue;
    if (before.op === OP.i64ExtendUnsigned) replace(before, wrap, []);
    else replace(constant, add, []);
    const reader = new Reader(body, access.start + 1);
    const [alignment, offset] = [reader.number(), reader.number()];
    replace(access, access, [access.op, alignment, ...encode(offset + constant.value)]);
  }
  return Buffer.concat([...parts, body.subarray(copiedTo)]);
}

function isSmall(body, constant) {
  const signBit = 0x40; // of the last byte
  return constant.value < ZERO_PAGE_BYTES && !(body[constant.end - 1] & signBit);
}

/** The access to the address on top of the stack, if that is a load or the store of a simple value. */
function userOfAddress(instructions, at) {
  if (isLoad(instructions[at])) return instructions[at];
  if (!isOperand(instructions[at])) return undefined;
  const next = instructions[isLoad(instructions[at + 1]) ? at + 2 : at + 1];
  return isStore(next) ? next : undefined;
}
