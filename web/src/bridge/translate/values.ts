// What a program's expressions evaluate to. A vector is a rule for its entries, so its length may be the dimension.
import { refuse } from "./faults";
import { callFunction, type NumberFunction, type NumberFunctions, operate } from "./functions";
import type { Builtin } from "./program";
import * as terms from "./term";
import { apply, constantOf, minus, number, ONE, plus, type Term, ZERO } from "./term";

export interface Vector {
  kind: "vector";
  length: Term;
  /** Counts from 0. */
  at(index: Term): Value;
  /** Whether arithmetic acts on each entry. On the plain lists of Python and JavaScript it does not. */
  isArray: boolean;
  /** Those of a list that was written out. */
  entries?: Value[];
}

/** A comprehension with a filter or several loops, which has no known length. */
export interface Stream {
  kind: "stream";
  fold(operator: string): Term;
}

export interface Callable {
  kind: "callable";
  call: Builtin;
}

export type Value = Term | Vector | Stream | Callable;

export const isTerm = (value: Value): value is Term => "args" in value;
export const callable = (call: Builtin): Callable => ({ kind: "callable", call });

export function asTerm(value: Value | undefined): Term {
  if (!value) refuse("translate-arguments");
  return isTerm(value) ? value : refuse("translate-not-number");
}

export function asVector(value: Value | undefined): Vector {
  if (!value) refuse("translate-arguments");
  if (value.kind === "stream") refuse("translate-unsupported");
  return value.kind === "vector" ? value : refuse("translate-not-list");
}

export function vector(length: Term, at: Vector["at"], isArray = true): Vector {
  return { kind: "vector", length, at, isArray };
}

export const coordinates = (isArray: boolean) =>
  vector(terms.DIMENSION, (index) => terms.element(terms.COORDINATES, plus(index, ONE)), isArray);

/** A list that is written out. It gets a line, under `name`, only if it is read at an index that varies. */
export function literal(entries: Value[], isArray: boolean, name = "list"): Vector {
  const written = (value: Value): Term =>
    isTerm(value)
      ? value
      : terms.list((asVector(value).entries ?? refuse("translate-unsupported")).map(written));
  let definition: Term | undefined;

  function lookUp(sample: Value, indexes: Term[]): Value {
    definition ??= terms.define(name, terms.list(entries.map(written)));
    if (definition.kind !== "definition") refuse("translate-unsupported");
    if (isTerm(sample)) return terms.element(definition, ...indexes);
    const { length, at } = asVector(sample);
    return vector(length, (index) => lookUp(at(ZERO), [...indexes, plus(index, ONE)]), isArray);
  }

  function at(index: Term): Value {
    const position = constantOf(index);
    const entry = entries[position ?? 0] ?? refuse("translate-arguments");
    return position === undefined ? lookUp(entry, [plus(index, ONE)]) : entry;
  }
  return { ...vector(number(entries.length), at, isArray), entries };
}

/** From `first` up to `end`, which is left out. A step must be a whole number. */
export function range(first: Term, end: Term, step: Term = ONE): Vector {
  const stride = constantOf(step);
  if (!stride || !Number.isInteger(stride)) refuse("translate-arguments");
  const distance = stride > 0 ? minus(end, first) : minus(first, end);
  const size = number(Math.abs(stride));
  const known = constantOf(distance);
  let length =
    Math.abs(stride) === 1 && isWhole(distance) ? distance : apply("ceil", terms.over(distance, size));
  if (known !== undefined) length = number(Math.max(0, Math.ceil(known / Math.abs(stride))));
  return vector(length, (index) => (stride > 0 ? plus : minus)(first, terms.times(size, index)));
}

/** From `first` to `last`, which is included if a step lands on it. */
export function inclusiveRange(first: Term, last: Term, step: Term = ONE): Vector {
  const isRising = (constantOf(step) ?? 0) > 0;
  const distance = minus(last, first);
  const reached = isWhole(distance) ? last : plus(first, apply(isRising ? "floor" : "ceil", distance));
  return range(first, (isRising ? plus : minus)(reached, ONE), step);
}

const isRounded = ({ kind, text }: Term) => kind === "apply" && ["floor", "ceil", "trunc"].includes(text);

function isWhole(term: Term): boolean {
  if (terms.linearOf(term)) return true;
  if (term.kind === "definition") return term.args.every(isRounded);
  if (term.kind !== "apply") return false;
  return isRounded(term) || (/^[-+*]$/.test(term.text) && term.args.every(isWhole));
}

export function select(source: Vector, positions: Vector): Vector {
  return vector(positions.length, (index) => source.at(asTerm(positions.at(index))), source.isArray);
}

/** A slice of Python or JavaScript, in which a negative end counts from the back. */
export function slice(source: Vector, first?: Term, end?: Term, step: Term = ONE): Vector {
  const { length } = source;
  if ((constantOf(step) ?? 0) < 0) {
    if (first || end) refuse("translate-unsupported");
    return select(source, range(minus(length, ONE), number(-1), step));
  }
  function position(given: Term): Term {
    const [value, most] = [constantOf(given), constantOf(length)];
    if (value === undefined) return mayBeNegative(given) ? refuse("translate-unsupported") : given;
    if (most === undefined) return value < 0 ? plus(length, given) : given;
    return number(value < 0 ? Math.max(0, most + value) : Math.min(value, most));
  }
  return select(source, range(first ? position(first) : ZERO, end ? position(end) : length, step));
}

/** An index of a fold is at least 1, and the dimension is taken to be large enough. */
function mayBeNegative(term: Term, seen = new Set<Term>()): boolean {
  if (seen.has(term)) return false;
  seen.add(term);
  const linear = terms.linearOf(term);
  if (!linear)
    return term.text === "negate" || term.text === "-" || term.args.some((arg) => mayBeNegative(arg, seen));
  if ((linear.get(terms.DIMENSION) ?? 0) > 0) return false;
  const least = [...linear.values()].reduce((sum, count) => sum + count, 0);
  return least < 0 || [...linear].some(([atom, count]) => atom !== ONE && count < 0);
}

export function shorter(a: Term, b: Term): Term {
  const excess = a === b ? 0 : constantOf(minus(a, b));
  if (excess === undefined) return apply("min", a, b);
  return excess > 0 ? b : a;
}

/** The length of vectors that must be equally long. A written length fixes the dimension. */
function commonLength(a: Term, b: Term): Term {
  if (constantOf(minus(a, b))) refuse("translate-lengths");
  return [a, b].find((length) => constantOf(length) !== undefined) ?? shorter(a, b);
}

/** Applies a function of numbers to each entry, as NumPy and MATLAB do. */
export function elementwise(combine: (...args: Term[]) => Term): Builtin {
  return (...args) => {
    const vectors = args.filter((arg) => arg.kind === "vector");
    if (vectors.length === 0) return combine(...args.map(asTerm));
    const length = vectors.map((each) => each.length).reduce(commonLength);
    return vector(length, (index) =>
      combine(...args.map((arg) => asTerm(arg.kind === "vector" ? arg.at(index) : arg))),
    );
  };
}

/** As `elementwise`, but it refuses plain lists, which an operator would join or repeat. */
export function arithmetic(combine: (...args: Term[]) => Term): Builtin {
  return (...args) => {
    const vectors = args.filter((arg) => arg.kind === "vector");
    if (vectors.length > 0 && !vectors.some(({ isArray }) => isArray)) refuse("translate-not-number");
    return elementwise(combine)(...args);
  };
}

export const operator = (symbol: string) => arithmetic((left, right) => operate(symbol, left, right));
export const negate = arithmetic((value) => apply("negate", value));
export const not = arithmetic((value) => apply("not", value));
export const choose: Builtin = (...args) => apply("if", ...args.map(asTerm));

/** The `and` and `or` of Python and JavaScript, which give one of their operands. */
export function shortCircuit(word: "and" | "or"): Builtin {
  return (first, second) => {
    const [left, right] = [asTerm(first), asTerm(second)];
    if (terms.isCondition(left) && terms.isCondition(right)) return apply(word, left, right);
    return word === "and" ? apply("if", left, right, left) : apply("if", left, left, right);
  };
}

export const mapped = (callee: NumberFunction) => elementwise((...args) => callFunction(callee, args));

export function allMapped(functions: NumberFunctions): Record<string, Builtin> {
  return Object.fromEntries(Object.entries(functions).map(([name, callee]) => [name, mapped(callee)]));
}

/** The sum, prod, min or max of the entries. */
export function reduce(name: string, value: Value | undefined): Term {
  if (value?.kind === "stream") return value.fold(name);
  const { length, at } = asVector(value);
  return terms.fold(name, ONE, length, (index) => asTerm(at(minus(index, ONE))));
}

/** A function of one argument, which refuses more. */
export function ofOne(compute: (value: Value) => Value): Builtin {
  return (...args) => (args.length === 1 ? compute(args[0] as Value) : refuse("translate-arguments"));
}

export const total = (value: Value) => reduce("sum", value);
export const mean = (value: Value) => terms.over(total(value), asVector(value).length);
export const norm = (value: Value) => apply("sqrt", total(elementwise(terms.squared)(value)));

export const dot: Builtin = (...args) =>
  args.length === 2 ? total(elementwise(terms.times)(...args.map(asVector))) : refuse("translate-arguments");

/** The number of entries, of a vector that is no matrix. */
export function count(value: Value): Term {
  const { length, entries } = asVector(value);
  return !entries || entries.every(isTerm) ? length : refuse("translate-not-number");
}

/** The functions of a vector that NumPy and MATLAB have under the same names. */
export const VECTOR_FUNCTIONS: Record<string, Builtin> = {
  sum: ofOne(total),
  prod: ofOne((value) => reduce("prod", value)),
  min: ofOne((value) => reduce("min", value)),
  max: ofOne((value) => reduce("max", value)),
  mean: ofOne(mean),
  norm: ofOne(norm),
  dot,
  cumsum: ofOne((value) => {
    const source = asVector(value);
    return vector(source.length, (index) => total({ ...source, length: plus(index, ONE) }));
  }),
  diff: ofOne((value) => {
    const { length, at } = asVector(value);
    return vector(minus(length, ONE), (index) => minus(asTerm(at(plus(index, ONE))), asTerm(at(index))));
  }),
};
