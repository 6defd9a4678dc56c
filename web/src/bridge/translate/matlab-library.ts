// MATLAB's operators and functions. Rows are not told from columns, so products of matrices are refused.
import { entryOf, refuse } from "./faults";
import { COMMON, type NumberFunction, REMAINDER, toDecimals, unary } from "./functions";
import type { Builtin } from "./program";
import { apply, constantOf, isCondition, minus, number, ONE, PI, type Term, TWO } from "./term";
import * as values from "./values";
import { asTerm, asVector, isTerm, ofOne, operator, type Value } from "./values";

export const OPERATORS: Record<string, Builtin> = {
  ...Object.fromEntries("+ - < <= > >= ==".split(" ").map((symbol) => [symbol, operator(symbol)])),
  "~=": operator("!="),
  ".*": operator("*"),
  "./": operator("/"),
  ".^": operator("^"),
  "&": operator("and"),
  "&&": operator("and"),
  "|": operator("or"),
  "||": operator("or"),
  "*": (left, right) =>
    isTerm(left) || isTerm(right) ? operator("*")(left, right) : refuse("translate-unsupported"),
  "/": (left, right) => operator("/")(left, asTerm(right)),
  "^": (left, right) => apply("^", asTerm(left), asTerm(right)),
};

export const colon: Builtin = (...args) => {
  const [first, second, third] = args.map(asTerm) as [Term, Term, Term?];
  return third ? values.inclusiveRange(first, third, second) : values.inclusiveRange(first, second);
};

/** What a lone colon in a subscript evaluates to. */
export const EVERY = values.callable(() => refuse("translate-unsupported"));

function pick(source: Value, position: Value): Value {
  const list = asVector(source);
  if (position === EVERY) return list;
  if (isTerm(position)) return list.at(minus(position, ONE));
  const { length, at } = asVector(position);
  return values.vector(length, (index) => {
    const entry = asTerm(at(index));
    return isCondition(entry) ? refuse("translate-unsupported") : list.at(minus(entry, ONE));
  });
}

/** A vector takes two subscripts where one is `:` or 1, as in code that is written for a state in each row. */
export const subscript: Builtin = (source, ...args) => {
  const [first, second, third] = args;
  const isMatrix = asVector(source).entries?.some((entry) => !isTerm(entry));
  if (!first || third) refuse("translate-arguments");
  if (isMatrix)
    return second && isTerm(first) ? pick(pick(source, first), second) : refuse("translate-unsupported");
  if (!second) return pick(source, first);
  if (first === EVERY) return pick(source, second);
  if (isTerm(first) && constantOf(first) === 1) return pick(source, second);
  return isTerm(second) && constantOf(second) === 1 ? pick(source, first) : refuse("translate-unsupported");
};

/** Allows the second argument of sum(x, 2), which takes x as a row. */
function alongRow(compute: Builtin): Builtin {
  return (list, ...rest) => {
    const isAlongRow = rest.length === 1 && constantOf(asTerm(rest[0])) === 2;
    return isAlongRow ? compute(list) : compute(list, ...rest);
  };
}

function extreme(which: string): Builtin {
  const ofTwo = values.elementwise((...args) => apply(which, ...args));
  return (...args) =>
    args.length === 2 ? ofTwo(...args) : ofOne((list) => values.reduce(which, list))(...args);
}

const FUNCTIONS: Record<string, Builtin> = {
  ...values.allMapped({
    ...COMMON,
    round: toDecimals((x) => apply("round", x)),
    fix: unary("trunc"),
    rem: REMAINDER,
    pow2: { apply: (x) => apply("^", TWO, x) },
    deg2rad: COMMON.radians as NumberFunction,
    rad2deg: COMMON.degrees as NumberFunction,
  }),
  ...values.VECTOR_FUNCTIONS,
  sum: alongRow(ofOne(values.total)),
  prod: alongRow(values.VECTOR_FUNCTIONS.prod as Builtin),
  mean: alongRow(ofOne(values.mean)),
  norm: alongRow(ofOne(values.norm)),
  min: extreme("min"),
  max: extreme("max"),
  length: ofOne(values.count),
  numel: ofOne(values.count),
  size: (list, ...rest) =>
    rest.length === 1 ? alongRow(ofOne(values.count))(list, ...rest) : refuse("translate-arguments"),
};

const INFINITY = number(Number.POSITIVE_INFINITY);
const CONSTANTS: Record<string, Term> = { pi: PI, Inf: INFINITY, inf: INFINITY, eps: number(Number.EPSILON) };

export function builtin(name: string): Value | undefined {
  const call = entryOf(FUNCTIONS, name);
  return call ? values.callable(call) : entryOf(CONSTANTS, name);
}
