// The formula that is being built, as a tree whose operators and functions have the engine's meanings.
import { LIMITS, Refusal } from "./faults";

export interface Term {
  /**
   * A `name` is written as it is. A `definition` names its one argument on a line of its own. A `variable` is the index
   * of a `fold`, whose arguments are that index, its first and last values, and the body.
   */
  kind: "number" | "name" | "variable" | "definition" | "list" | "element" | "apply" | "fold";
  /** The name, operator or function, or a number's digits. */
  text: string;
  args: Term[];
  /** The variables in it that no fold in it binds. */
  free: Term[];
  size: number;
  depth: number;
}

/** Deeper than the nesting of the source, since each term of a long sum adds a level. */
const MAX_DEPTH = 1000;

function make(kind: Term["kind"], text: string, args: Term[] = []): Term {
  const size = args.reduce((total, arg) => total + arg.size, 1);
  const depth = args.reduce((deepest, arg) => Math.max(deepest, arg.depth), 0) + 1;
  if (size > LIMITS.size) throw new Refusal("translate-too-large", undefined, LIMITS.size);
  if (depth > MAX_DEPTH) throw new Refusal("translate-too-deep", undefined, LIMITS.nesting);
  return { kind, text, args, size, depth, free: [...new Set(args.flatMap((arg) => arg.free))] };
}

export const name = (text: string) => make("name", text);
export const list = (entries: Term[]) => make("list", "", entries);
export const apply = (operator: string, ...args: Term[]) => make("apply", operator, args);

export function number(value: number): Term {
  if (value < 0) return apply("negate", number(-value));
  return value === Number.POSITIVE_INFINITY ? name("inf") : make("number", String(value));
}

export const [ZERO, ONE, TWO] = [number(0), number(1), number(2)];
export const UNDEFINED = apply("/", ZERO, ZERO);
export const PI = name("pi");
export const DIMENSION = name("n");
export const COORDINATES = name("x");

/** `indexes` count from 1. */
export const element = (of: Term, ...indexes: Term[]) => make("element", "", [of, ...indexes]);

export function variable(): Term {
  const term = make("variable", "");
  term.free.push(term);
  return term;
}

export function fold(
  operator: string,
  first: Term,
  last: Term,
  body: (index: Term) => Term,
  index = variable(),
): Term {
  const term = make("fold", operator, [index, first, last, body(index)]);
  return { ...term, free: term.free.filter((each) => each !== index) };
}

/**
 * Gives a value a line of its own, unless it is short or depends on an index. A plain number stays in place, where it
 * cannot clash with a slider of the same name.
 */
export function define(wanted: string, value: Term): Term {
  const isShort = value.size === 1 || value.kind === "element" || constantOf(value) !== undefined;
  if (value.free.length > 0 || isShort || linearOf(value)) return value;
  return { ...make("definition", wanted, [value]), size: 1 };
}

export function constantOf({ kind, text, args: [first] }: Term): number | undefined {
  if (kind === "number") return Number(text);
  return kind === "apply" && text === "negate" && first?.kind === "number" ? -Number(first.text) : undefined;
}

export const COMPARISONS = ["<", "<=", ">", ">=", "==", "!="];

/** Whether its value can only be 0 or 1. */
export function isCondition({ kind, text, args }: Term): boolean {
  if (kind === "definition") return isCondition(args[0] as Term);
  return kind === "apply" && [...COMPARISONS, "and", "or", "not"].includes(text);
}

/** Whole multiples of indexes, of the dimension and of `ONE`. Such sums are exact, so they may be rearranged. */
type Linear = Map<Term, number>;
const MAX_LINEAR_SIZE = 40;

export function linearOf(term: Term): Linear | undefined {
  if (term.kind === "variable" || term === DIMENSION) return new Map([[term, 1]]);
  const value = constantOf(term);
  if (value !== undefined)
    return Number.isInteger(value) && Math.abs(value) < 1e9 ? new Map([[ONE, value]]) : undefined;
  if (term.kind !== "apply" || term.size > MAX_LINEAR_SIZE) return undefined;
  const [left, right] = term.args as [Term, Term];
  if (term.text === "+" || term.text === "-") return combine(left, term.text === "+" ? 1 : -1, right);
  if (term.text === "negate") return combine(ZERO, -1, left);
  const factor = term.text === "*" && linearOf(left) ? constantOf(left) : undefined;
  return factor === undefined ? undefined : combine(ZERO, factor, right);
}

/** left + factor·right */
function combine(left: Term, factor: number, right: Term): Linear | undefined {
  const [sum, added] = [linearOf(left), linearOf(right)];
  if (!sum || !added) return undefined;
  for (const [atom, count] of added) sum.set(atom, (sum.get(atom) ?? 0) + factor * count);
  return sum;
}

function termOf(linear: Linear): Term {
  const rank = ([atom, count]: [Term, number]) => (count < 0 ? 2 : 0) + (atom === ONE ? 1 : 0);
  let sum: Term | undefined;
  for (const [atom, count] of [...linear].sort((a, b) => rank(a) - rank(b))) {
    if (count === 0) continue;
    const size = number(Math.abs(count));
    const multiple = atom === ONE ? size : times(size, atom);
    if (sum) sum = apply(count < 0 ? "-" : "+", sum, multiple);
    else sum = count < 0 ? apply("negate", multiple) : multiple;
  }
  return sum ?? ZERO;
}

function added(left: Term, sign: 1 | -1, right: Term): Term {
  const linear = combine(left, sign, right);
  if (linear) return termOf(linear);
  if (constantOf(right) === 0) return left;
  if (constantOf(left) === 0) return sign > 0 ? right : apply("negate", right);
  return apply(sign > 0 ? "+" : "-", left, right);
}

// These tidy the arithmetic of indexes, so that x[i - 1 + 1] is written x[i].
export const plus = (left: Term, right: Term) => added(left, 1, right);
export const minus = (left: Term, right: Term) => added(left, -1, right);

export function times(left: Term, right: Term): Term {
  if (constantOf(left) === 1) return right;
  return constantOf(right) === 1 ? left : apply("*", left, right);
}

export const over = (left: Term, right: Term) => (constantOf(right) === 1 ? left : apply("/", left, right));
export const squared = (term: Term) => apply("^", term, TWO);
