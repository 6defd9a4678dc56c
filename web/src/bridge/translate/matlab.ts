// Reads MATLAB and Octave.
import { refuse, spanning } from "./faults";
import { builtin, colon, EVERY, OPERATORS, subscript } from "./matlab-library";
import {
  type Builtin,
  type Expression,
  operation,
  type Parameter,
  type Program,
  type Statement,
} from "./program";
import { Cursor, isNumber, type Token, tokenize } from "./tokens";
import { asTerm, count, dot, isTerm, literal, negate, not, type Value } from "./values";

const TOKEN =
  /(?<skip>^[ \t]*%\{[ \t]*$[\s\S]*?^[ \t]*%\}|[^\S\n]+|\.\.\..*\n?|[%#].*)|(\d+(\.(?![*/^']|\.\.)\d*)?|\.\d+)([eE][+-]?\d+)?|[A-Za-z]\w*|\.[*/^']|[<>=~]=|&&|\|\||[\s\S]/gmu;

/** From the loosest. A range binds between the comparisons and the sums. */
const LEVELS = [
  ["||"],
  ["&&"],
  ["|"],
  ["&"],
  ["<", "<=", ">", ">=", "==", "~="],
  [":"],
  ["+", "-"],
  ["*", "/", ".*", "./"],
];
const SEPARATORS = [";", ",", "\n"];
const BLOCK_ENDS = ["", "end", "endif", "endfor", "endfunction", "else", "elseif", "function"];
const OTHER_KEYWORDS = /^(while|switch|try|break|continue|return|global|persistent|parfor|nargin|if|for)$/;

const transpose: Builtin = (value) => {
  if (!isTerm(value)) count(value); // which refuses a matrix
  return value;
};
const isTransposed = (expression: Expression) =>
  expression.kind === "operation" && expression.operate === transpose;

export function readMatlab(text: string): Program {
  return { statements: new Parser(tokenize(text, TOKEN)).program(), builtin, subscript };
}

class Parser extends Cursor {
  /** Directly within square brackets, a space may separate entries. */
  #isInList = false;
  /** The names whose subscripts are open, of which the last may give `end` its meaning. */
  readonly #subscripted: Expression[] = [];

  program(): Statement[] {
    const statements = this.#block(true);
    while (this.sees("function")) statements.push(this.#function(), ...this.#block(false));
    this.expect("");
    return statements;
  }

  #skipSeparators(): void {
    while (this.sees(...SEPARATORS)) this.next();
  }

  #block(mayEndBare: boolean): Statement[] {
    const statements: Statement[] = [];
    for (this.#skipSeparators(); !this.sees(...BLOCK_ENDS); ) {
      const statement = this.nested(() => this.#statement());
      if (!this.sees(...BLOCK_ENDS)) this.expect(...SEPARATORS);
      this.#skipSeparators();
      if (statement.kind === "return" && !(mayEndBare && this.sees("")))
        refuse("translate-unsupported", statement);
      statements.push(statement);
    }
    return statements;
  }

  #name(): Token {
    return /^[A-Za-z]/.test(this.peek().text) ? this.next() : this.unexpected();
  }

  #function(): Statement {
    const start = this.expect("function");
    const isBracketed = this.take("[");
    const result = this.#name();
    if (isBracketed) this.expect("]");
    this.expect("=");
    const pattern = this.#name().text;
    const parameters = this.#parameters();
    const span = this.since(start);
    const value: Expression = { ...result, kind: "name", name: result.text };
    const body: Statement[] = [...this.#block(false), { ...result, kind: "return", value }];
    this.take("end", "endfunction");
    return { ...span, kind: "assign", pattern, value: { ...span, kind: "function", parameters, body } };
  }

  #parameters(): Parameter[] {
    const parameters: Parameter[] = [];
    this.expect("(");
    do parameters.push({ pattern: this.#name().text });
    while (this.take(","));
    this.expect(")");
    return parameters;
  }

  #statement(): Statement {
    const start = this.peek();
    if (this.take("if")) return this.#branches(start);
    if (this.take("for")) {
      const pattern = this.#name().text;
      this.expect("=");
      const source = this.#level(0);
      const [span, body] = [this.since(start), this.#block(false)];
      this.expect("end", "endfor");
      return { ...span, kind: "for", pattern, source, body };
    }
    const target = this.#level(0);
    if (!this.take("=")) return { ...this.since(start), kind: "return", value: target };
    if (target.kind !== "name") refuse("translate-unsupported", target);
    const value = this.#level(0);
    return { ...this.since(start), kind: "assign", pattern: target.name, value };
  }

  #branches(start: Token): Statement {
    const condition = this.#level(0);
    const [span, whenTrue] = [this.since(start), this.#block(false)];
    const word = this.expect("elseif", "else", "end", "endif");
    let whenFalse: Statement[] = [];
    if (word.text === "elseif") whenFalse = [this.nested(() => this.#branches(word))];
    if (word.text === "else") {
      whenFalse = this.#block(false);
      this.expect("end", "endif");
    }
    return { ...span, kind: "if", condition, whenTrue, whenFalse };
  }

  /** In `[1 -2]` and `[a (b)]` the space begins an entry, but in `[1 - 2]` it does not. */
  #beginsEntry(): boolean {
    const token = this.peek();
    if (!this.#isInList || token.from === this.peek(-1).to) return false;
    return this.sees("(") || (this.sees("+", "-") && this.peek(1).from === token.to);
  }

  #level(level: number): Expression {
    const operators = LEVELS[level];
    if (!operators) return this.#signed(() => this.#power());
    let left = this.#level(level + 1);
    if (operators[0] === ":") {
      const parts = [left];
      while (parts.length < 3 && this.take(":")) parts.push(this.#level(level + 1));
      return parts.length > 1 ? operation(this.since(left), colon, ...parts) : left;
    }
    while (this.sees(...operators) && !this.#beginsEntry()) {
      const { text } = this.next();
      const right = this.#level(level + 1);
      left = operation(this.since(left), this.#operator(text, left, right), left, right);
    }
    return left;
  }

  /** `a'*b` and `a*b'` are taken as the product that gives a number. */
  #operator(symbol: string, left: Expression, right: Expression): Builtin {
    const operate = OPERATORS[symbol] as Builtin;
    if (symbol !== "*" || isTransposed(left) === isTransposed(right)) return operate;
    return (a, b) => (isTerm(a) !== isTerm(b) ? operate(a, b) : dot(a, b));
  }

  #signed(operand: () => Expression): Expression {
    return this.nested(() => {
      const sign = this.take("-", "+", "~");
      if (!sign) return operand();
      const value = this.#signed(operand);
      return sign.text === "+" ? value : operation(this.since(sign), sign.text === "-" ? negate : not, value);
    });
  }

  /** Powers group from the left, and an exponent may have a sign. */
  #power(): Expression {
    let base = this.#primary();
    let hasSignedExponent = false;
    while (this.sees("^", ".^", "'", ".'")) {
      const { text } = this.next();
      if (text.endsWith("'")) {
        base = operation(this.since(base), transpose, base);
        continue;
      }
      // MATLAB and Octave group 2^-3^2 differently.
      if (hasSignedExponent) refuse("translate-unclear", spanning(base, this.peek()));
      hasSignedExponent = this.sees("-", "+", "~");
      const exponent = this.#signed(() => this.#primary());
      base = operation(this.since(base), OPERATORS[text] as Builtin, base, exponent);
    }
    return base;
  }

  #enclosed<Result>(isList: boolean, parse: () => Result): Result {
    const wasInList = this.#isInList;
    this.#isInList = isList;
    const result = parse();
    this.#isInList = wasInList;
    return result;
  }

  #primary(): Expression {
    const token = this.next();
    const { from, to, text } = token;
    if (isNumber(token)) return { from, to, kind: "number", value: Number(text) };
    if (text === "[") return this.#enclosed(true, () => this.#list(token));
    if (text === "(") {
      const inner = this.#enclosed(false, () => this.#level(0));
      this.expect(")");
      return { ...inner, ...this.since(token) };
    }
    if (text === "@") {
      const parameters = this.#parameters();
      const value = this.#level(0);
      const body: Statement[] = [{ ...this.since(value), kind: "return", value }];
      return { ...this.since(token), kind: "function", parameters, body, copiesScope: true };
    }
    if (text === "end") return operation(token, count, this.#subscripted.at(-1) ?? this.unexpected(token));
    if (OTHER_KEYWORDS.test(text)) refuse("translate-unsupported", token);
    if (!/^[A-Za-z]/.test(text)) this.unexpected(token);
    const callee: Expression = { from, to, kind: "name", name: text };
    if (this.#beginsEntry() || !this.take("(")) return callee;
    const args = this.#enclosed(false, () => this.#arguments(callee, builtin(text) === undefined));
    return { ...this.since(token), kind: "call", callee, args };
  }

  #arguments(callee: Expression, mayBeList: boolean): Expression[] {
    const args: Expression[] = [];
    if (mayBeList) this.#subscripted.push(callee);
    do {
      const isEvery = this.sees(":") && [",", ")"].includes(this.peek(1).text);
      args.push(isEvery ? operation(this.next(), () => EVERY) : this.#level(0));
    } while (this.take(","));
    if (mayBeList) this.#subscripted.pop();
    this.expect(")");
    return args;
  }

  /** One row or one column is a vector. */
  #list(start: Token): Expression {
    const rows: Expression[][] = [[]];
    while (!this.take("]")) {
      if (this.take(";", "\n")) rows.push([]);
      else if (!this.take(",")) rows.at(-1)?.push(this.#level(0));
    }
    const span = this.since(start);
    const filled = rows.filter((row) => row.length > 0);
    const toVector: Builtin = (...entries) =>
      entries.length === 1 ? (entries[0] as Value) : literal(entries.map(asTerm), true);
    if (filled.length === 1 || filled.every((row) => row.length === 1))
      return operation(span, toVector, ...filled.flat());
    return operation(
      span,
      (...all) => literal(all, true),
      ...filled.map((row) => operation(span, toVector, ...row)),
    );
  }
}
