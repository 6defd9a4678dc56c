// Go sends every jump through one table, so a browser sees no loops and cannot keep their variables in registers.
// This gives a function real branches and loops, and leaves the table for resuming a goroutine.
//
// Ramsey, "Beyond Relooper: recursive translation of unstructured control flow to structured control flow", ICFP, 2022.
import { dominatorsOf } from "./dominators.mjs";
import { PC, readGoFunction } from "./go-function.mjs";
import { OP, VOID } from "./instructions.mjs";
import { encode } from "./sections.mjs";

/**
 * Whether Go's runtime may enter a function at a basic block: at the start, after a call, or at the call of
 * `deferreturn` when it has recovered from a panic. Names are stripped, so any call may be that one.
 */
function mayResumeAt(blocks, index) {
  return index === 0 || blocks[index - 1].endsInCall || blocks[index].endsInCall;
}

/** Rewrites one function's body. A test passes another `isEntry`, to show that a wrong one is noticed. */
export function structureJumps(body, isEntry = mayResumeAt) {
  const read = readGoFunction(body);
  if (!read) return body;
  const graph = reducibleGraph(read.blocks, isEntry);
  return Buffer.concat([read.head, Buffer.from(new Writer(read, graph).write()), read.tail]);
}

const targetsOf = ({ parts, next }) =>
  [...parts.map(({ target }) => target), next].filter((target) => target !== undefined);

/**
 * The graph of the blocks, whose root is the dispatcher. A loop that can be entered in the middle, as one with a call
 * can, has no structured form. The jump that closes it is then `dispatched`, which makes its target an entry too.
 */
function reducibleGraph(blocks, isEntry) {
  const root = blocks.length;
  const entries = new Set([...blocks.keys()].filter((index) => isEntry(blocks, index)));
  const dispatched = blocks.map(() => new Set());
  for (;;) {
    const successors = blocks.map((block, from) =>
      targetsOf(block).filter((to) => !dispatched[from].has(to)),
    );
    successors[root] = [...entries];
    const tree = dominatorsOf(root, successors);
    const loopHeaders = new Set([root]);
    let isReducible = true;
    for (const from of tree.order) {
      for (const to of successors[from].filter((target) => tree.rank[target] <= tree.rank[from])) {
        if (tree.dominates(to, from)) {
          loopHeaders.add(to);
        } else {
          dispatched[from].add(to);
          entries.add(to);
          isReducible = false;
        }
      }
    }
    if (isReducible) return { ...tree, root, entries, dispatched, loopHeaders };
  }
}

/** Writes each node inside one `block` for each node that it immediately dominates, and those after their `end`s. */
class Writer {
  bytes = [];
  /** The number of labels that are open, the dispatcher's loop included. */
  depth = 0;
  /** The depth of the `block` that ends just before each node, and of the `loop` that begins with it. */
  blockDepth = [];
  loopDepth = [];

  constructor({ blocks, table }, graph) {
    Object.assign(this, { blocks, table, graph });
    this.children = Array.from({ length: blocks.length + 1 }, () => []);
    for (const node of graph.order.slice(1)) this.children[graph.parent[node]].push(node);
  }

  write() {
    this.tree(this.graph.root);
    return this.bytes;
  }

  tree(node) {
    const isLoop = this.graph.loopHeaders.has(node);
    if (isLoop) this.loopDepth[node] = this.open(OP.loop);
    const children = this.children[node];
    for (const child of children.toReversed()) this.blockDepth[child] = this.open(OP.block);
    if (node === this.graph.root) this.dispatcher();
    else this.basicBlock(node, children[0]);
    for (const child of children) {
      this.close();
      this.tree(child);
    }
    if (isLoop) this.close();
  }

  /** A pc at which the function should never be entered traps. */
  dispatcher() {
    const trap = this.open(OP.block);
    const labels = this.table.map((index) => (this.graph.entries.has(index) ? this.blockDepth[index] : trap));
    this.bytes.push(OP.localGet, PC, OP.brTable, ...encode(labels.length - 1));
    for (const label of labels) this.bytes.push(...encode(this.depth - label));
    this.close();
    this.bytes.push(OP.unreachable);
  }

  /** `following` is the node that is written next, which needs no branch. */
  basicBlock(node, following) {
    const { parts, next, fallsThrough } = this.blocks[node];
    for (const part of parts) {
      if (part.target !== undefined) this.jump(node, part.target, part.depth);
      else if (part.beyond) this.branch(part.op, 1 - part.beyond, part.depth);
      else for (const byte of part) this.bytes.push(byte);
    }
    if (fallsThrough && next === undefined) this.bytes.push(OP.unreachable);
    else if (fallsThrough && (next !== following || this.graph.dispatched[node].has(next)))
      this.jump(node, next, 0);
  }

  jump(from, to, innerDepth) {
    const { dispatched, rank, root } = this.graph;
    if (dispatched[from].has(to)) {
      this.bytes.push(OP.i32Const, ...encode(this.table.indexOf(to), true), OP.localSet, PC);
      this.branch(OP.br, this.loopDepth[root], innerDepth);
    } else {
      this.branch(OP.br, rank[to] <= rank[from] ? this.loopDepth[to] : this.blockDepth[to], innerDepth);
    }
  }

  branch(op, labelDepth, innerDepth) {
    this.bytes.push(op, ...encode(this.depth + innerDepth - labelDepth));
  }

  open(op) {
    this.bytes.push(op, VOID);
    return ++this.depth;
  }

  close() {
    this.bytes.push(OP.end);
    this.depth--;
  }
}
