// Writes a term as the text of a formula, with every product's sign and no more brackets than it needs.
import { entryOf } from "./faults";
import { COMMON } from "./functions";
import { COMPARISONS, type Term } from "./term";

const PRECEDENCE: Record<string, number> = {
  or: 1,
  and: 2,
  not: 3,
  ...Object.fromEntries(COMPARISONS.map((operator) => [operator, 4])),
  "+": 5,
  "-": 5,
  "*": 6,
  "/": 6,
  negate: 7,
  "^": 8,
};
const ATOM = 9;

const WORDS = `n e pi inf infinity and or not if in for sum prod product min max minimum maximum len length round clamp clip
  where ln tg sgn fabs arctan2 const let var return unknown unknowns draw subject minimize minimise maximize maximise`;
const RESERVED = new Set([...WORDS.split(/\s+/), ...Object.keys(COMMON)]);

/** Whether a formula would take the name for a coordinate, or for a word of its own. */
export function isReserved(name: string): boolean {
  return /^([xyz]|x_?\d+|x_.*)$/.test(name) || (RESERVED.has(name.toLowerCase()) && !/^[NE]$/.test(name));
}

/** The name, or one like it that has no other meaning. */
export function unreserved(name: string, isTaken = (_: string) => false): string {
  const stem = name.replace(/[^\p{L}\d_]/gu, "_").replace(/^x_+/, "x");
  let chosen = stem;
  for (let count = 2; isReserved(chosen) || isTaken(chosen); count++) {
    chosen = /^x\d*$/.test(stem) ? `${stem}v${count}` : `${stem}${count}`;
  }
  return chosen;
}

export function print(formula: Term): string {
  if (formula.kind === "definition") return print(formula.args[0] as Term);
  const printer = new Printer(formula);
  const last = printer.write(formula);
  // Without the semicolon, a line that begins with a minus could continue the one above.
  return printer.lines.length === 0
    ? last
    : `${printer.lines.join("\n")}${last[0] === "-" ? ";" : ""}\n${last}`;
}

const precedenceOf = ({ kind, text }: Term) => (kind === "apply" && entryOf(PRECEDENCE, text)) || ATOM;

class Printer {
  readonly lines: string[] = [];
  readonly #names = new Map<Term, string>();
  /** The names of definitions, and those that the formula leaves to the scene. */
  readonly #taken = new Set<string>();
  readonly #indexes = new Set<string>();

  /** Definitions are written first, each after those that it uses, so that no index can take one's name. */
  constructor(formula: Term) {
    const seen = new Set<Term>();
    const definitions: Term[] = [];
    const visit = (term: Term) => {
      if (seen.has(term)) return;
      seen.add(term);
      term.args.forEach(visit);
      if (term.kind === "name") this.#taken.add(term.text);
      if (term.kind === "definition") definitions.push(term);
    };
    visit(formula);
    for (const definition of definitions) {
      const name = unreserved(definition.text, (each) => this.#taken.has(each));
      this.#taken.add(name);
      this.#names.set(definition, name);
    }
    for (const each of definitions) this.lines.push(`${this.write(each)} = ${this.#all(each.args)}`);
  }

  write(term: Term): string {
    const { kind, text, args } = term;
    switch (kind) {
      case "number":
      case "name":
        return text;
      case "variable":
      case "definition":
        return this.#names.get(term) as string;
      case "list":
        return `[${this.#all(args)}]`;
      case "element":
        return `${this.write(args[0] as Term)}[${this.#all(args.slice(1))}]`;
      case "fold":
        return this.#fold(term);
      case "apply":
        return precedenceOf(term) === ATOM ? `${text}(${this.#all(args)})` : this.#operation(term);
    }
  }

  #all(terms: Term[]): string {
    return terms.map((term) => this.write(term)).join(", ");
  }

  #operand(term: Term, loosest: number): string {
    return precedenceOf(term) < loosest ? `(${this.write(term)})` : this.write(term);
  }

  #operation(term: Term): string {
    const [left, right] = term.args as [Term, Term];
    const [operator, level] = [term.text, precedenceOf(term)];
    if (operator === "not") return `not ${this.#operand(left, ATOM)}`;
    if (operator === "negate") return `-${this.#operand(left, level + 1)}`;
    if (operator === "^") return `${this.#operand(left, ATOM)}^${this.#operand(right, ATOM)}`;
    // Comparisons side by side would be a chain.
    const first = this.#operand(left, COMPARISONS.includes(operator) ? level + 1 : level);
    const second = this.#operand(right, right.text === "negate" && level > 4 ? ATOM : level + 1);
    return operator === "*" || operator === "/"
      ? first + operator + second
      : `${first} ${operator} ${second}`;
  }

  #fold({ text, args }: Term): string {
    const [index, first, last, body] = args as [Term, Term, Term, Term];
    const range = `${this.#operand(first, 5)}..${this.#operand(last, 5)}`;
    const isTaken = (name: string) => this.#taken.has(name) || this.#indexes.has(name);
    const name = ["i", "j", "k"].find((each) => !isTaken(each)) ?? unreserved("i", isTaken);
    this.#names.set(index, name);
    this.#indexes.add(name);
    const written = `${text}(${name}=${range}, ${this.write(body)})`;
    this.#indexes.delete(name);
    return written;
  }
}
