// Groups Python's operators. Lezer's grammar is made for highlighting, and its own grouping is not always Python's:
// it reads `not a and b` as `not (a and b)`, and has no chains of comparisons.
import { entryOf, refuse, spanning } from "./faults";
import { type Builtin, type Expression, operation } from "./program";
import { OPERATORS } from "./python-library";
import { COMPARISONS } from "./term";
import type { Token } from "./tokens";
import { choose, negate, not } from "./values";

/** From the loosest. A conditional is looser than all of these, and a sign and a power are tighter. */
const LEVELS = [
  ["or"],
  ["and"],
  ["not"],
  COMPARISONS,
  ["|"],
  ["^"],
  ["&"],
  ["+", "-"],
  ["*", "/", "//", "%", "@"],
];

export function binaryOperator(token: Token): Builtin {
  return (
    entryOf(OPERATORS, token.text) ??
    refuse(token.text === "^" ? "translate-xor" : "translate-unsupported", token)
  );
}

const joined = (left: Expression, token: Token, right: Expression) =>
  operation(spanning(left, right), binaryOperator(token), left, right);

/** `items` are the operators and operands of a valid expression, in order. */
export function grouped(items: (Token | Expression)[]): Expression {
  let at = 0;

  function take(...texts: string[]): Token | undefined {
    const item = items[at];
    if (!item || !("text" in item) || !texts.includes(item.text)) return undefined;
    at++;
    return item;
  }

  function conditional(): Expression {
    const value = level(0);
    if (!take("if")) return value;
    const condition = level(0);
    if (!take("else")) refuse("translate-unsupported", items[at]);
    const otherwise = conditional();
    return operation(spanning(value, otherwise), choose, condition, value, otherwise);
  }

  function level(rank: number): Expression {
    const operators = LEVELS[rank];
    if (!operators) return signed();
    if (operators[0] === "not") {
      const word = take("not");
      const value = level(word ? rank : rank + 1);
      return word ? operation(spanning(word, value), not, value) : value;
    }
    let left = level(rank + 1);
    let compared: Expression | undefined;
    for (let token = take(...operators); token; token = take(...operators)) {
      const right = level(rank + 1);
      left = compared
        ? joined(left, { ...token, text: "and" }, joined(compared, token, right))
        : joined(left, token, right);
      if (operators === COMPARISONS) compared = right;
    }
    return left;
  }

  function signed(): Expression {
    const sign = take("-", "+");
    if (sign) {
      const value = signed();
      return sign.text === "+" ? value : operation(spanning(sign, value), negate, value);
    }
    const base = items[at++];
    if (!base || "text" in base) refuse("translate-unsupported", base);
    const power = take("**");
    return power ? joined(base, power, signed()) : base;
  }

  const whole = conditional();
  return at < items.length ? refuse("translate-unsupported", items[at]) : whole;
}
