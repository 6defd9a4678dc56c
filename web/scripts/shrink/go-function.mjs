// Reads a function that Go has compiled back into basic blocks. cmd/internal/obj/wasm gives it this form:
//
//   block                          left to unwind the stack, if the function makes calls
//     loop
//       block … block              one for each basic block
//         local.get PC; br_table   the dispatcher
//       end; basic block 0
//       end; basic block 1 …
//     end
//
// A jump is `i32.const pc; local.set PC; br` to the loop. A goroutine resumes by a call with a PC other than 0.
import { instructionsOf, OP } from "./instructions.mjs";

/** The local that holds the place to dispatch to. */
export const PC = 0;

const OPENS = [OP.block, OP.loop, OP.if];
const LEAVES = [OP.br, OP.return, OP.unreachable];

/**
 * Returns undefined for a function that has no jumps. `head` and `tail` are the bytes before and after the loop, and
 * `table` gives the basic block for each pc.
 */
export function readGoFunction(body) {
  const instructions = instructionsOf(body);
  const loop = instructions.findIndex(({ op }) => op === OP.loop);
  const dispatcher = instructions.findIndex(({ op }, at) => at > loop && op !== OP.block);
  const [get, branch] = instructions.slice(dispatcher, dispatcher + 2);
  if (loop < 0 || get.op !== OP.localGet || get.value !== PC || branch.op !== OP.brTable) return undefined;

  const table = branch.value;
  const count = dispatcher - loop - 1;
  const blocks = [];
  let at = dispatcher + 3;
  while (blocks.length < count) {
    const next = blocks.length + 1;
    const { block, last } = readBlock(body, instructions, at, { table, blocksLeft: count - next });
    blocks.push({ ...block, next: block.fallsThrough && next < count ? next : undefined });
    at = last + 1;
  }
  return {
    head: body.subarray(0, instructions[loop].start),
    table,
    blocks,
    tail: body.subarray(instructions[at].start),
  };
}

/**
 * Reads up to the `end` that closes a basic block, whose place it returns as `last`. The block's `parts` are bytes to
 * copy, jumps with a `target`, and branches that are `beyond` the loop by some labels. Both kinds have the `depth` at
 * which they lie within the block.
 */
function readBlock(body, instructions, first, { table, blocksLeft }) {
  const parts = [];
  let copiedTo = instructions[first].start;
  function replace(from, to, part) {
    parts.push(body.subarray(copiedTo, from.start), part);
    copiedTo = to.end;
  }

  let depth = 0;
  let at = first;
  for (; depth > 0 || instructions[at].op !== OP.end; at++) {
    const instruction = instructions[at];
    const { op, value } = instruction;
    if (OPENS.includes(op)) depth++;
    if (op === OP.end) depth--;
    if (op === OP.brTable) throw new Error("Go now emits a br_table within a basic block.");
    if ((op !== OP.br && op !== OP.brIf) || value < depth) continue;

    const beyond = value - depth - blocksLeft;
    const [constant, set] = [instructions[at - 2], instructions[at - 1]];
    const isJump = op === OP.br && constant.op === OP.i32Const && set.op === OP.localSet && set.value === PC;
    if (beyond > 0) {
      replace(instruction, instruction, { op, beyond, depth });
    } else if (beyond === 0 && isJump) {
      const pc = constant.value;
      replace(constant, instruction, { target: table[Math.min(pc, table.length - 1)], depth });
    } else {
      throw new Error("Go now emits a jump of another form.");
    }
  }
  parts.push(body.subarray(copiedTo, instructions[at].start));
  const { op } = at > first ? instructions[at - 1] : {};
  // A call that may switch goroutines ends its block, with a branch that unwinds the stack.
  return { block: { parts, endsInCall: op === OP.brIf, fallsThrough: !LEAVES.includes(op) }, last: at };
}
