// Reads a cell's formula, by the rules of Excel, LibreOffice and Google Sheets.
import { entryOf, refuse } from "./faults";
import { COMMON, callFunction, logarithm, type NumberFunctions, toDecimals, unary } from "./functions";
import { unreserved } from "./print";
import { apply, name, number, ONE, over, PI, squared, type Term, times, ZERO } from "./term";
import { Cursor, isNumber, type Token, tokenize } from "./tokens";

const tokenPattern = (mark: string) =>
  new RegExp(
    `(?<skip>\\s+)|(\\d+(${mark}\\d+|\\.\\d*)?|\\.\\d+)(e[+-]?\\d+)?|[\\p{L}_$][\\p{L}\\d_$.]*|<[>=]|>=|.`,
    "giu",
  );

/** From the loosest. All group from the left, even `^`, and a sign binds tighter than any. */
const LEVELS = [["=", "<>", "<", "<=", ">", ">="], ["+", "-"], ["*", "/"], ["^"]];
const RENAMED = { "=": "==", "<>": "!=" };

const CELL = /^\$?([A-Z]{1,3})\$?(\d{1,7})$/i;
const MAX_CELLS = 100;

const toMultiple = (round: string) => ({
  apply: (x: Term, unit: Term) => times(unit, apply(round, over(x, unit))),
});

const FUNCTIONS: NumberFunctions = {
  ...COMMON,
  pi: { apply: () => PI },
  true: { apply: () => ONE },
  false: { apply: () => ZERO },
  ln: unary("log"),
  log: { fewest: 1, apply: (x, base?: Term) => logarithm(x, base ?? number(10)) },
  atan2: { apply: (x, y) => apply("atan2", y, x) },
  sqrtpi: { apply: (x) => apply("sqrt", times(x, PI)) },
  int: unary("floor"),
  quotient: { apply: (x, y) => apply("trunc", over(x, y)) },
  round: toDecimals((x) => apply("round", x)),
  trunc: toDecimals((x) => apply("trunc", x)),
  rounddown: toDecimals((x) => apply("trunc", x)),
  roundup: toDecimals((x) => times(apply("sign", x), apply("ceil", apply("abs", x)))),
  floor: toMultiple("floor"),
  ceiling: toMultiple("ceil"),
  not: unary("not"),
  if: { fewest: 2, apply: (condition, a, b?: Term) => apply("if", condition, a, b ?? ZERO) },
};

const joined = (operator: string, args: Term[]) => args.reduce((left, right) => apply(operator, left, right));
const holds = (word: string, args: Term[]) =>
  args.length > 1 ? joined(word, args) : apply("!=", ...args, ZERO);

/** These take any number of values and of ranges of cells. */
const AGGREGATES: Record<string, (args: Term[]) => Term> = {
  sum: (args) => joined("+", args),
  sumsq: (args) => joined("+", args.map(squared)),
  product: (args) => joined("*", args),
  average: (args) => over(joined("+", args), number(args.length)),
  min: (args) => (args.length > 1 ? apply("min", ...args) : (args[0] as Term)),
  max: (args) => (args.length > 1 ? apply("max", ...args) : (args[0] as Term)),
  and: (args) => holds("and", args),
  or: (args) => holds("or", args),
};

export function readSpreadsheet(text: string): Term {
  // Where semicolons separate arguments, a comma can only be a decimal mark.
  if (text.includes(";")) return new Parser(text, ";").formula();
  try {
    return new Parser(text, ",").formula();
  } catch (error) {
    // So it is if the text has no other reading, as in =0,5*x.
    if (!/\d,\d/.test(text) || /\d\.\d|\D,|,\D|[1-9]\d*,\d{3}\b/.test(text)) throw error;
    return new Parser(text, ";").formula();
  }
}

class Parser extends Cursor {
  constructor(
    text: string,
    private readonly separator: string,
  ) {
    super(tokenize(text, tokenPattern(separator === ";" ? "," : "\\.")));
  }

  formula(): Term {
    this.expect("=");
    const term = this.#level(0);
    this.expect("");
    return term;
  }

  #level(level: number): Term {
    const operators = LEVELS[level];
    if (!operators) return this.#signed();
    let term = this.#level(level + 1);
    while (this.sees(...operators)) {
      const { text } = this.next();
      term = apply(entryOf(RENAMED, text) ?? text, term, this.#level(level + 1));
    }
    return term;
  }

  #signed(): Term {
    return this.nested(() => {
      if (this.take("-")) return apply("negate", this.#signed());
      if (this.take("+")) return this.#signed();
      let term = this.#primary();
      while (this.take("%")) term = over(term, number(100));
      return term;
    });
  }

  #primary(): Term {
    const token = this.next();
    if (isNumber(token)) return number(Number(token.text.replace(",", ".")));
    if (token.text === "(") {
      const term = this.#level(0);
      this.expect(")");
      return term;
    }
    if (!/^[\p{L}_$]/u.test(token.text)) this.unexpected(token);
    if (this.take("(")) return this.#call(token);
    if (this.sees(":", "!")) refuse("translate-unsupported", { from: token.from, to: this.peek(1).to });
    return this.#named(token.text);
  }

  /** A spreadsheet's names have no case. A cell keeps its address as its name. */
  #named(text: string): Term {
    if (/^(true|false)$/i.test(text)) return number(Number(/^t/i.test(text)));
    if (/^([xyz]|x_\d+)$/i.test(text) || /^(x\d+|pi)$/.test(text)) return name(text.toLowerCase());
    return name(CELL.test(text) ? text.replaceAll("$", "").toUpperCase() : unreserved(text));
  }

  #call(callee: Token): Term {
    const key = callee.text.toLowerCase();
    const [aggregate, known] = [entryOf(AGGREGATES, key), entryOf(FUNCTIONS, key)];
    if (!aggregate && !known) refuse("translate-unsupported", callee);
    const args: Term[] = [];
    if (aggregate || !this.sees(")")) {
      do args.push(...(aggregate && this.peek(1).text === ":" ? this.#cells() : [this.#level(0)]));
      while (this.take(this.separator));
    }
    this.expect(")");
    return this.budget.within(this.since(callee), () =>
      known ? callFunction(known, args) : (aggregate?.(args) as Term),
    );
  }

  /** The cells of a range within one column, or within the columns A to Z. */
  #cells(): Term[] {
    const [first, , last] = [this.next(), this.next(), this.next()];
    const [, left = "", top] = CELL.exec(first.text.toUpperCase()) ?? [];
    const [, right = "", bottom] = CELL.exec(last.text.toUpperCase()) ?? [];
    const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
    const isLettered = letters.includes(left) && letters.includes(right);
    const columns = isLettered
      ? letters.filter((each) => each >= left && each <= right)
      : left === right
        ? [left]
        : [];
    const rows = Number(bottom) - Number(top) + 1;
    if (!(rows * columns.length >= 1 && rows * columns.length <= MAX_CELLS))
      refuse("translate-unsupported", this.since(first));
    return columns.flatMap((column) =>
      Array.from({ length: rows }, (_, row) => name(column + (Number(top) + row))),
    );
  }
}
