// Functions of numbers that several languages share, in terms of the engine's.
import { entryOf, refuse } from "./faults";
import { apply, constantOf, minus, number, ONE, over, PI, plus, type Term, TWO, times } from "./term";

/** It takes `apply.length` arguments, or as few as `fewest`. */
export interface NumberFunction {
  apply(...args: Term[]): Term;
  fewest?: number;
}

export type NumberFunctions = Record<string, NumberFunction>;

export const unary = (name: string): NumberFunction => ({ apply: (x) => apply(name, x) });
export const binary = (name: string): NumberFunction => ({ apply: (x, y) => apply(name, x, y) });

const SAME_NAME =
  "sin cos tan cot sec csc sinh cosh tanh exp expm1 log log1p log2 log10 sqrt cbrt abs sign floor ceil trunc erf";
const INVERTED = ["sin", "cos", "tan", "sinh", "cosh", "tanh"];

export const COMMON: NumberFunctions = {
  ...Object.fromEntries(SAME_NAME.split(" ").map((name) => [name, unary(name)])),
  // The engine would ask whether "asin" is a times sin, if there were an "a".
  ...Object.fromEntries(
    INVERTED.flatMap((name) => [`a${name}`, `arc${name}`].map((alias) => [alias, unary(`arc${name}`)])),
  ),
  atan2: binary("atan2"),
  hypot: binary("hypot"),
  pow: binary("^"),
  power: binary("^"),
  mod: binary("mod"),
  radians: { apply: (x) => over(times(x, PI), number(180)) },
  degrees: { apply: (x) => over(times(x, number(180)), PI) },
};

export function logarithm(x: Term, base: Term): Term {
  const value = constantOf(base);
  return value === 2 || value === 10 ? apply(`log${value}`, x) : over(apply("log", x), apply("log", base));
}

/** The remainder that has the sign of x, as in C. */
export const REMAINDER: NumberFunction = {
  apply(x, y) {
    const size = (constantOf(y) ?? 0) > 0 ? y : apply("abs", y);
    return times(apply("sign", x), apply("mod", apply("abs", x), size));
  },
};

/** Python's `//`. A quotient may round up to a whole number, so that 1 // 0.1 is 9 where floor(1/0.1) is 10. */
export const FLOOR_DIVISION: NumberFunction = {
  apply: (x, y) =>
    Number.isInteger(constantOf(y))
      ? apply("floor", over(x, y))
      : apply("round", over(minus(x, apply("mod", x, y)), y)),
};

export function roundHalfToEven(x: Term): Term {
  const isHalf = apply("==", apply("mod", x, ONE), number(0.5));
  return apply("if", isHalf, times(TWO, apply("round", over(x, TWO))), apply("round", x));
}

export const roundHalfUp = (x: Term) => apply("floor", plus(x, number(0.5)));

/** A way of rounding that may be given a number of decimals. */
export function toDecimals(round: (x: Term) => Term): NumberFunction {
  return {
    fewest: 1,
    apply(x, decimals?: Term) {
      if (!decimals || constantOf(decimals) === 0) return round(x);
      const scale = apply("^", number(10), decimals);
      return over(round(times(x, scale)), scale);
    },
  };
}

export function callFunction(callee: NumberFunction, args: Term[]): Term {
  const most = callee.apply.length;
  if (args.length > most || args.length < (callee.fewest ?? most)) refuse("translate-arguments");
  return callee.apply(...args);
}

/** The engine's meaning of a binary operator. */
export function operate(operator: string, left: Term, right: Term): Term {
  const tidy = entryOf({ "+": plus, "-": minus }, operator);
  return tidy ? tidy(left, right) : apply(operator, left, right);
}
