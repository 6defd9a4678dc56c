// Python's operators and built-in functions, and those of math and NumPy.
import { entryOf, refuse } from "./faults";
import {
  binary,
  COMMON,
  FLOOR_DIVISION,
  logarithm,
  REMAINDER,
  roundHalfToEven,
  toDecimals,
  unary,
} from "./functions";
import type { Builtin } from "./program";
import {
  apply,
  COMPARISONS,
  constantOf,
  isCondition,
  name,
  number,
  ONE,
  PI,
  plus,
  squared,
  type Term,
  TWO,
  ZERO,
} from "./term";
import * as values from "./values";
import { arithmetic, asTerm, asVector, literal, ofOne, operator, type Value, vector } from "./values";

/** NumPy's `&` and `|` on conditions. On other numbers they work bit by bit. */
const onConditions = (word: string) =>
  arithmetic((...args) => (args.every(isCondition) ? apply(word, ...args) : refuse("translate-unsupported")));

export const OPERATORS: Record<string, Builtin> = {
  ...Object.fromEntries(["+", "-", "*", "/", ...COMPARISONS].map((symbol) => [symbol, operator(symbol)])),
  "**": operator("^"),
  "%": operator("mod"),
  "//": arithmetic(FLOOR_DIVISION.apply),
  "@": values.dot,
  "&": onConditions("and"),
  "|": onConditions("or"),
  and: values.shortCircuit("and"),
  or: values.shortCircuit("or"),
};

export const subscript: Builtin = (target, position) => {
  const { length, at } = asVector(target);
  const index = asTerm(position);
  return at((constantOf(index) ?? 0) < 0 ? plus(length, index) : index);
};

const range: Builtin = (...args) => {
  const [first, end, step, extra] = args.map(asTerm);
  if (!first || extra) refuse("translate-arguments");
  return end ? values.range(first, end, step) : values.range(ZERO, first);
};

const toArray = ofOne((value): Value => {
  if (value.kind !== "vector") return asTerm(value);
  if (!value.entries) return { ...value, isArray: true };
  return literal(
    value.entries.map((entry) => toArray(entry)),
    true,
  );
});

const toList = (value: Value) => ({ ...asVector(value), isArray: false });
const filledWith = (entry: Term) => ofOne((length) => vector(asTerm(length), () => entry));

/** The least or greatest of a list, or of several numbers. */
function extreme(which: string): Builtin {
  return (...args) => (args.length > 1 ? apply(which, ...args.map(asTerm)) : values.reduce(which, args[0]));
}

const SHARED: Record<string, Builtin> = {
  ...values.allMapped({ ...COMMON, fabs: unary("abs"), fmod: REMAINDER, round: toDecimals(roundHalfToEven) }),
  prod: values.VECTOR_FUNCTIONS.prod as Builtin,
};

const NUMPY: Record<string, Builtin> = {
  ...SHARED,
  ...values.VECTOR_FUNCTIONS,
  ...values.allMapped({
    absolute: unary("abs"),
    arctan2: binary("atan2"),
    around: toDecimals(roundHalfToEven),
    rint: { apply: roundHalfToEven },
    fix: unary("trunc"),
    square: { apply: squared },
    exp2: { apply: (x) => apply("^", TWO, x) },
    remainder: binary("mod"),
    floor_divide: FLOOR_DIVISION,
    minimum: binary("min"),
    maximum: binary("max"),
    clip: { apply: (x, low, high) => apply("clamp", x, low, high) },
    where: { apply: (condition, a, b) => apply("if", condition, a, b) },
    float64: { apply: (x) => x },
  }),
  deg2rad: SHARED.radians as Builtin,
  rad2deg: SHARED.degrees as Builtin,
  "linalg.norm": ofOne(values.norm),
  size: ofOne(values.count),
  arange: range,
  array: toArray,
  asarray: toArray,
  asarray_chkfinite: toArray,
  ones: filledWith(ONE),
  zeros: filledWith(ZERO),
};

const MATH: Record<string, Builtin> = {
  ...SHARED,
  log: values.mapped({ fewest: 1, apply: (x, base?: Term) => (base ? logarithm(x, base) : apply("log", x)) }),
  hypot: (...args) => (args.length > 1 ? apply("hypot", ...args.map(asTerm)) : refuse("translate-arguments")),
  fsum: ofOne(values.total),
};

/** These, and what `from math import *` or `from numpy import *` would add. */
const UNQUALIFIED: Record<string, Builtin> = {
  ...NUMPY,
  ...MATH,
  remainder: () => refuse("translate-unsupported"), // math's differs from NumPy's
  min: extreme("min"),
  max: extreme("max"),
  len: ofOne((value) => asVector(value).length),
  float: ofOne(asTerm),
  int: ofOne((value) => apply("trunc", asTerm(value))),
  list: ofOne(toList),
  range: (...args) => toList(range(...args)),
  enumerate(source, start = ZERO) {
    const { length, at } = asVector(source);
    return vector(length, (index) => literal([plus(index, asTerm(start)), at(index)], false), false);
  },
  zip(...args) {
    const sources = [asVector(args[0]), ...args.slice(1).map(asVector)];
    const length = sources.map((source) => source.length).reduce(values.shorter);
    return vector(
      length,
      (index) =>
        literal(
          sources.map(({ at }) => at(index)),
          false,
        ),
      false,
    );
  },
};

const CONSTANTS: Record<string, Term> = { pi: PI, e: name("e"), inf: number(Number.POSITIVE_INFINITY) };

export const MODULE = /^(np|numpy|jnp|torch|math)\.([\w.]+)$/;

export function builtin(qualified: string): Value | undefined {
  const [, module, member = qualified] = MODULE.exec(qualified) ?? [];
  const call = entryOf(module ? (module === "math" ? MATH : NUMPY) : UNQUALIFIED, member);
  return call ? values.callable(call) : entryOf(CONSTANTS, member);
}

/** An array's methods, which take no arguments here. */
export const METHODS: Record<string, Builtin> = {
  ...Object.fromEntries(
    ["sum", "prod", "min", "max", "mean", "dot"].map((each) => [each, NUMPY[each] as Builtin]),
  ),
  copy: ofOne((value) => value),
};

export const ATTRIBUTES: Record<string, Builtin> = {
  size: ofOne(values.count),
  shape: ofOne((value) => literal([values.count(value)], false)),
  T: ofOne((value) => values.elementwise((entry) => entry)(value)),
};
