// What the parsers of MATLAB, spreadsheets and LaTeX share.
import { Budget, refuse, type Span } from "./faults";

export interface Token extends Span {
  /** Empty at the end of the text. */
  text: string;
}

/** The matches of a global pattern, but for those of its group `skip`. The pattern must match any character. */
export function tokenize(text: string, pattern: RegExp): Token[] {
  return [...text.matchAll(pattern)]
    .filter((match) => match.groups?.skip === undefined)
    .map(({ 0: token, index }) => ({ text: token, from: index, to: index + token.length }));
}

export const isNumber = ({ text }: Token) => /^\.?\d/.test(text);

export class Cursor {
  at = 0;
  readonly #end: Token;

  constructor(
    readonly tokens: Token[],
    readonly budget = new Budget(),
  ) {
    const to = tokens.at(-1)?.to ?? 0;
    this.#end = { text: "", from: to, to };
  }

  peek(ahead = 0): Token {
    return this.tokens[this.at + ahead] ?? this.#end;
  }

  next(): Token {
    const token = this.peek();
    this.at++;
    return token;
  }

  sees(...texts: string[]): boolean {
    return texts.includes(this.peek().text);
  }

  take(...texts: string[]): Token | undefined {
    return this.sees(...texts) ? this.next() : undefined;
  }

  expect(...texts: string[]): Token {
    return this.take(...texts) ?? this.unexpected();
  }

  unexpected(token = this.peek()): never {
    refuse(token.text ? "translate-syntax" : "translate-unfinished", token);
  }

  /** From a token to the last that was taken. */
  since({ from }: Span): Span {
    return { from, to: this.peek(-1).to };
  }

  nested<Result>(parse: () => Result): Result {
    return this.budget.within(this.peek(), parse);
  }
}
