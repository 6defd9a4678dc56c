// Reads an expression in LaTeX as a mathematician would, and refuses one on which two might differ.
import { type Budget, entryOf, refuse, type Span } from "./faults";
import {
  COMMON,
  callFunction,
  logarithm,
  type NumberFunction,
  type NumberFunctions,
  unary,
} from "./functions";
import { Piecewise, RELATIONS } from "./latex-piecewise";
import { nestingOf } from "./latex-tokens";
import { unreserved } from "./print";
import * as terms from "./term";
import { apply, constantOf, name, number, ONE, type Term } from "./term";
import { Cursor, type Token } from "./tokens";
import { coordinates, norm } from "./values";

export interface Definition {
  /** With its subscript, as in `w_i`. It is empty for a bare expression. */
  name: string;
  /** The token that a use of it begins with. */
  letter: string;
  parameters: string[];
  takesVector: boolean;
  body: Token[];
  span: Span;
}

export interface Context {
  budget: Budget;
  log: string;
  definitions: Map<string, Definition>;
  /** Those of the definitions without arguments that have been read. */
  values: Map<string, Term>;
  /** The letter for the number of coordinates. */
  dimension: string;
}

const GREEK =
  /^\\(var)?(alpha|beta|gamma|delta|epsilon|zeta|eta|theta|iota|kappa|lambda|mu|nu|xi|rho|sigma|tau|upsilon|phi|chi|psi|omega|ell)$/i;

const FUNCTIONS: NumberFunctions = {
  ...COMMON,
  ln: unary("log"),
  lg: unary("log10"),
  sgn: unary("sign"),
  round: unary("round"),
  coth: { apply: (x) => terms.over(ONE, apply("tanh", x)) },
  sech: { apply: (x) => terms.over(ONE, apply("cosh", x)) },
};
const BRACKETS: Record<string, [close: string, function?: string]> = {
  "(": [")"],
  "[": ["]"],
  "\\lvert": ["\\rvert", "abs"],
  "\\lfloor": ["\\rfloor", "floor"],
  "\\lceil": ["\\rceil", "ceil"],
};
/** The tokens that end a product, apart from closing brackets. */
const ENDS = [
  "",
  "+",
  "-",
  ",",
  ".",
  ":",
  "&",
  "\\\\",
  "\\over",
  "\\if",
  "\\otherwise",
  "\\and",
  "\\or",
  ...RELATIONS,
];

export const isLetter = ({ text }: Token) => /^\p{L}$/u.test(text) || GREEK.test(text);
const isDigit = ({ text }: Token) => /^\d$/.test(text);
const isBigOperator = ({ text }: Token) => text === "\\sum" || text === "\\prod";
const isFunction = ({ text }: Token) =>
  /^\\(min|max)$/.test(text) || (text[0] === "\\" && Object.hasOwn(FUNCTIONS, text.slice(1)));

/** The name that begins at a letter, with its subscript, and the position after it. */
export function nameAt(tokens: Token[], at: number): { name: string; subscript: Token[]; end: number } {
  let [subscript, end]: [Token[], number] = [[], at + 1];
  if (tokens[end]?.text === "_") {
    let depth = 0;
    do depth += nestingOf(tokens[++end] ?? refuse("translate-unfinished", tokens.at(-1)));
    while (depth > 0);
    subscript = tokens.slice(at + 2, ++end).filter(({ text }) => text !== "{" && text !== "}");
  }
  const [letter, ...rest] = [tokens[at] as Token, ...subscript].map(({ text }) => text.replace("\\", ""));
  return { name: rest.length > 0 ? `${letter}_${rest.join("")}` : (letter as string), subscript, end };
}

export class ExpressionParser extends Cursor {
  /** Whether a plain bar is open, so that the next one after a value closes it. */
  #isInBars = false;

  /** `bound` has the arguments and the indexes that are in scope. */
  constructor(
    tokens: Token[],
    private readonly context: Context,
    private bound: Map<string, Term>,
  ) {
    super(tokens, context.budget);
  }

  whole(): Term {
    const term = this.nested(() => this.#sum());
    this.expect("");
    return term;
  }

  #sum(first = this.#signed()): Term {
    let term = first;
    while (this.sees("+", "-")) term = apply(this.next().text, term, this.#signed());
    return term;
  }

  #signed(): Term {
    const sign = this.take("+", "-");
    if (!sign) return this.#product();
    const term = this.nested(() => this.#signed());
    return sign.text === "-" ? negated(term) : term;
  }

  #endsProduct(): boolean {
    return this.sees(...ENDS) || nestingOf(this.peek()) < 0 || (this.#isInBars && this.sees("|"));
  }

  /** In the body of a sum, `index` is its letter. A later sum that does not use it is then no part of that body. */
  #product(index?: string): Term {
    const start = this.peek();
    let hasPlainBars = this.sees("|");
    let term = this.#factor();
    for (let last = "*"; !this.#endsProduct(); ) {
      if (index && isBigOperator(this.peek(this.sees("*") ? 1 : 0)) && !this.#termUses(index)) break;
      const operator = this.take("*", "/", "\\mod");
      const [before, next] = [this.peek(-1), this.peek()];
      const sign = operator && this.take("-");
      const factor = this.#factor();
      // These are a/bc, x2, the mixed number 2\frac{1}{2}, and |a|b|c|.
      const isUnclear =
        last !== "*" ||
        (isDigit(next) && (isDigit(before) || isLetter(before))) ||
        (isDigit(before) && constantOf(term) !== undefined && isNumericFraction(factor)) ||
        (hasPlainBars && next.text === "|" && before.text !== "|");
      if (isUnclear && !operator) refuse("translate-unclear", this.since(start));
      hasPlainBars ||= next.text === "|";
      last = operator?.text ?? "*";
      term = apply(last.replace("\\", ""), term, sign ? apply("negate", factor) : factor);
    }
    return term;
  }

  #factor(): Term {
    return this.nested(() => {
      const start = this.peek();
      const base = this.#primary();
      const term = this.take("^") ? apply("^", base, this.#script()) : base;
      if (this.sees("!", "'")) refuse("translate-unsupported", { from: start.from, to: this.peek().to });
      return term;
    });
  }

  /** An exponent or a subscript. TeX would raise only the 1 of x^10, which its writer can hardly have meant. */
  #script(): Term {
    const start = this.peek(-2);
    if (
      isDigit(this.peek()) &&
      this.peek().to === this.peek(1).from &&
      (isDigit(this.peek(1)) || (this.peek(1).text === "." && isDigit(this.peek(2))))
    ) {
      refuse("translate-unclear", { from: start.from, to: this.peek(1).to });
    }
    return this.#argument();
  }

  /** A group in braces, or one symbol. */
  #argument(): Term {
    if (this.take("{")) return this.#enclosed("}");
    if (isDigit(this.peek())) return number(Number(this.next().text));
    if (isLetter(this.peek())) return this.#valueOf(this.next().text.replace("\\", ""));
    return this.sees("\\pi", "\\infty", "\\frac") ? this.nested(() => this.#primary()) : this.unexpected();
  }

  #within<Result>(isInBars: boolean, parse: () => Result): Result {
    const wasInBars = this.#isInBars;
    this.#isInBars = isInBars;
    const result = this.nested(parse);
    this.#isInBars = wasInBars;
    return result;
  }

  #enclosed(close: string): Term {
    const term = this.#within(close === "|", () => {
      const above = this.#sum();
      return this.take("\\over") ? apply("/", above, this.#sum()) : above;
    });
    this.expect(close);
    return term;
  }

  #primary(): Term {
    const token = this.peek();
    if (isDigit(token) || (token.text === "." && isDigit(this.peek(1)))) return this.#number();
    if (isLetter(token)) return this.#spelledFunction() ?? this.#named();
    this.next();
    const [close, applied] = entryOf(BRACKETS, token.text) ?? [];
    if (close) return applied ? apply(applied, this.#enclosed(close)) : this.#enclosed(close);
    switch (token.text) {
      case "{":
        return this.#group(token);
      case "|":
        if (this.sees("|") && this.peek(2).text === "|" && this.peek(3).text === "|")
          refuse("translate-unclear", { from: token.from, to: this.peek(3).to });
        return apply("abs", this.#enclosed("|"));
      case "\\|":
      case "\\lVert":
        return this.#norm(token);
      case "\\{":
        return this.#within(false, () => new Piecewise(this, () => this.#sum()).braces());
      case "\\begin{cases}":
        return this.#within(false, () => new Piecewise(this, () => this.#sum()).cases());
      case "\\pi":
        return terms.PI;
      case "\\infty":
        return number(Number.POSITIVE_INFINITY);
      case "\\frac":
        return this.#fraction(token);
      case "\\sqrt":
        return this.#root();
      case "\\vec":
        return this.peek(1).text === "_" ? this.#named() : refuse("translate-unsupported", token);
    }
    if (isBigOperator(token)) return this.#bigOperator(token);
    if (isFunction(token)) return this.#call(token, token.text.slice(1));
    return /^\\[a-z]/i.test(token.text) ? refuse("translate-unsupported", token) : this.unexpected(token);
  }

  #number(): Term {
    const start = this.peek();
    const touches = (ahead: number) => this.peek(ahead).from === this.peek(ahead - 1).to;
    let digits = this.next().text;
    while ((isDigit(this.peek()) && touches(0)) || (this.sees(".") && isDigit(this.peek(1))))
      digits += this.next().text;
    const hasSign = ["+", "-"].includes(this.peek(1).text);
    const mayHaveExponent =
      this.sees("e", "E") && touches(0) && touches(1) && isDigit(this.peek(hasSign ? 2 : 1));
    if (mayHaveExponent) refuse("translate-unclear", { from: start.from, to: this.peek(hasSign ? 2 : 1).to });
    return Number.isNaN(Number(digits))
      ? refuse("translate-syntax", this.since(start))
      : number(Number(digits));
  }

  /** Braces do not show, so 2{x + 1} looks like 2x + 1, and {2x}^2 like 2x^2. */
  #group(open: Token): Term {
    const isBracketed = nestingOf(this.peek()) > 0;
    const hasSign = this.sees("+", "-");
    const first = this.#within(false, () => this.#signed());
    const isSum = hasSign || this.sees("+", "-");
    const above = this.#within(false, () => this.#sum(first));
    if (this.take("\\over")) return apply("/", above, this.#enclosed("}"));
    this.expect("}");
    const isAlone = this.sees("") && open === this.tokens[0];
    const isRaisedProduct = this.sees("^") && above.text === "*" && !isBracketed;
    return (isSum && !isAlone) || isRaisedProduct ? refuse("translate-unclear", this.since(open)) : above;
  }

  #fraction(start: Token): Term {
    const ahead = Array.from({ length: 6 }, (_, at) => this.peek(at).text).join("");
    const term = apply("/", this.#argument(), this.#argument());
    return /^\{d.?\}\{d/.test(ahead) ? refuse("translate-unsupported", this.since(start)) : term;
  }

  #root(): Term {
    const degree = this.take("[") ? this.#enclosed("]") : terms.TWO;
    const [radicand, order] = [this.#script(), constantOf(degree)];
    if (order === 2 || order === 3) return apply(order === 2 ? "sqrt" : "cbrt", radicand);
    const root = (of: Term) => apply("^", of, apply("/", ONE, degree));
    return order !== undefined && order % 2 === 1
      ? apply("*", apply("sign", radicand), root(apply("abs", radicand)))
      : root(radicand);
  }

  /** The Euclidean norm of the coordinates. */
  #norm(open: Token): Term {
    const isBraced = this.take("{");
    this.take("\\vec");
    const isOfCoordinates = this.take("x") && (!isBraced || this.take("}")) && this.take("\\|", "\\rVert");
    if (!isOfCoordinates || (this.take("_") && constantOf(this.#script()) !== 2))
      refuse("translate-unsupported", this.since(open));
    return norm(coordinates(true));
  }

  /** A function's name without its backslash, which would otherwise be a product of letters. */
  #spelledFunction(): Term | undefined {
    let word = "";
    for (let at = 0; /^[a-z]$/.test(this.peek(at).text) && at < 8; at++) {
      if (at > 0 && this.peek(at).from !== this.peek(at - 1).to) break;
      word += this.peek(at).text;
    }
    const span = { from: this.peek().from, to: this.peek(word.length - 1).to };
    if (word === "pi") refuse("translate-unclear", span);
    if (!isFunction({ ...span, text: `\\${word}` })) return undefined;
    this.at += word.length;
    return word === "sqrt" && !this.sees("(") ? this.#root() : this.#call({ ...span, text: word }, word);
  }

  #named(): Term {
    const start = this.peek();
    const { name: full, subscript, end } = nameAt(this.tokens, this.at);
    const definition = this.bound.has(full) ? undefined : this.context.definitions.get(full);
    const isIndexed = subscript.some(
      ({ text }) => this.bound.has(text) && !/^[xyz]$/.test(this.bound.get(text)?.text ?? ""),
    );
    const family = [...this.context.definitions.values()].find(
      (each) => each.letter === start.text && /_[ijk]$/.test(each.name),
    );
    const isCoordinate =
      start.text === "x" && !definition && !this.bound.has(full) && !/^x_(0|[a-z]{2,})$/.test(full);
    if (subscript.length > 0 && (family || isCoordinate)) {
      this.at += 2;
      const index = this.#script();
      if (family && (!definition || definition === family))
        return this.#expand(family, [family.name.slice(-1)], [index]);
      if (definition) return this.#valueOf(full);
      return index.free.length === 0 && hasFreeName(index)
        ? refuse("translate-unsupported", this.since(start))
        : terms.element(terms.COORDINATES, index);
    }
    this.at = end;
    if (isIndexed) refuse("translate-not-list", this.since(start));
    if (/[^\p{L}\d_]/u.test(full)) refuse("translate-unsupported", this.since(start));
    if (definition && definition.parameters.length > 0) {
      this.expect("(");
      const args = this.#list(")");
      if (args.length !== definition.parameters.length) refuse("translate-arguments", this.since(start));
      return this.#expand(definition, definition.parameters, args);
    }
    // These would be a call of a function that the text does not define, and a coordinate as a program writes it.
    const isCall =
      /^([fgh]|Gamma|Phi|zeta)(_|$)/.test(full) && this.sees("(") && !definition && !this.bound.has(full);
    const isElement = full === "x" && this.sees("(", "[") && nestingOf(this.peek(2)) < 0;
    if (isCall) refuse("translate-unsupported", this.since(start));
    if (isElement) refuse("translate-unclear", { from: start.from, to: this.peek(2).to });
    return this.#valueOf(full);
  }

  #valueOf(wanted: string): Term {
    const { definitions, values, dimension } = this.context;
    const [known, definition] = [this.bound.get(wanted) ?? values.get(wanted), definitions.get(wanted)];
    if (known) return known;
    if (definition) {
      const value = terms.define(wanted, this.#expand(definition, [], []));
      if (value.free.length === 0) values.set(wanted, value);
      return value;
    }
    if (wanted === dimension) return terms.DIMENSION;
    return name(/^([xyze]|x_0)$/.test(wanted) ? wanted : unreserved(wanted));
  }

  #expand({ body }: Definition, parameters: string[], args: Term[]): Term {
    const given = parameters.map((each, at) => [each, args[at] as Term] as const);
    return new ExpressionParser(body, this.context, new Map([...this.bound, ...given])).whole();
  }

  #list(close: string): Term[] {
    const entries: Term[] = [];
    do entries.push(this.#within(false, () => this.#sum()));
    while (this.take(","));
    this.expect(close);
    return entries;
  }

  #call(start: Token, word: string): Term {
    const base = word === "log" && this.take("_") ? this.#script() : undefined;
    if (this.sees("_")) refuse("translate-unsupported", { from: start.from, to: this.peek().to });
    const power = this.take("^") ? this.#script() : undefined;
    const args = this.#argumentsOf(start);
    const isInverse = power && constantOf(power) === -1;
    return this.budget.within(this.since(start), () => {
      if (isInverse)
        return callFunction(entryOf(FUNCTIONS, `arc${word}`) ?? refuse("translate-unclear"), args);
      const value = this.#applied(word, args, base);
      return power ? apply("^", value, power) : value;
    });
  }

  #applied(word: string, args: Term[], base?: Term): Term {
    if (word === "min" || word === "max")
      return args.length > 1 ? apply(word, ...args) : refuse("translate-arguments");
    if (base) return callFunction({ apply: (x) => logarithm(x, base) }, args);
    return callFunction(word === "log" ? unary(this.context.log) : (FUNCTIONS[word] as NumberFunction), args);
  }

  /** Without brackets, the argument runs over numbers, letters, roots and fractions, as in \cos 2\pi x. */
  #argumentsOf(start: Token): Term[] {
    const open = this.take("(", "[", "\\{");
    if (open) return this.#list({ "(": ")", "[": "]" }[open.text] ?? "\\}");
    const isDelimited = this.sees("{", "|", "\\lvert");
    let argument = this.take("{") ? this.#enclosed("}") : this.#factor();
    const isOver = (ahead: number) => isFunction(this.peek(ahead)) || isBigOperator(this.peek(ahead));
    while (!this.#endsProduct() && !isOver(0) && !(this.sees("*") && isOver(1))) {
      if (isDelimited && this.sees("*", "/")) break;
      const continues = isLetter(this.peek()) ? !this.sees("e") : this.sees("\\pi", "\\sqrt");
      if (isDelimited || !continues) refuse("translate-unclear", { from: start.from, to: this.peek().to });
      argument = apply("*", argument, this.#factor());
    }
    return [argument];
  }

  #bigOperator(start: Token): Term {
    let last = this.take("^") ? this.#script() : undefined;
    if (!this.take("_")) refuse("translate-arguments", start);
    const isBraced = this.take("{");
    const letter = isLetter(this.peek()) ? this.next().text : this.unexpected();
    const first = isBraced && this.take("=") ? this.#within(false, () => this.#sum()) : undefined;
    if (isBraced) this.expect("}");
    last ??= this.take("^") ? this.#script() : undefined;
    if (first && !last) refuse("translate-arguments", this.since(start));

    const outer = this.bound;
    const term = terms.fold(start.text.slice(1), first ?? ONE, last ?? terms.DIMENSION, (index) => {
      this.bound = new Map([...outer, [letter.replace("\\", ""), index]]);
      return this.#body(start, letter);
    });
    this.bound = outer;
    return term;
  }

  /** The body is one product. A sum also takes the terms after it that use its index, which could mean nothing outside. */
  #body(start: Token, letter: string): Term {
    let body = this.take("-") ? negated(this.#product(letter)) : this.#product(letter);
    for (let isExtended = false; this.sees("+", "-"); isExtended = true) {
      const usesIndex = this.#termUses(letter);
      if (usesIndex ? start.text === "\\prod" : isExtended)
        refuse("translate-unclear", { from: start.from, to: this.peek(1).to });
      if (!usesIndex) break;
      body = apply(this.next().text, body, this.#product(letter));
    }
    return body;
  }

  /** Whether the term that begins at the next token has the letter, other than as the index of a sum of its own. */
  #termUses(letter: string): boolean {
    for (let [ahead, depth] = [1, nestingOf(this.peek())]; ; ahead++) {
      const token = this.peek(ahead);
      depth += nestingOf(token);
      if (token.text === letter)
        return !isBigOperator(this.peek(ahead - 2)) && !isBigOperator(this.peek(ahead - 3));
      if (!token.text || depth < 0 || (depth === 0 && ENDS.includes(token.text))) return false;
    }
  }
}

/** -(a*b) is written -a*b, which has the same value. */
function negated(term: Term): Term {
  const isProduct = term.kind === "apply" && (term.text === "*" || term.text === "/");
  return isProduct
    ? apply(term.text, negated(term.args[0] as Term), term.args[1] as Term)
    : apply("negate", term);
}

const isNumericFraction = ({ text, args }: Term) =>
  text === "/" && args.every(({ kind }) => kind === "number");

/** A subscript such as the c of x_c, which is a label and not an index. */
const hasFreeName = (term: Term): boolean =>
  term.kind === "name" ? term !== terms.DIMENSION : term.kind === "apply" && term.args.some(hasFreeName);
