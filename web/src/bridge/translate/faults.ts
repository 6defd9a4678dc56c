/** `length` is in characters, `size` in operations and names of the result, and `steps` in those of the translation. */
export const LIMITS = { length: 20_000, nesting: 200, size: 20_000, steps: 200_000 };

/** `{text}` is the text at fault. These are here and not in error.ts so that they are fetched on demand. */
export const TRANSLATION_FAULTS = {
  "translate-syntax": '"{text}" is not expected here',
  "translate-unfinished": "the text ends before the formula does",
  "translate-unsupported": '"{text}" cannot be written as a formula',
  "translate-xor": '"^" means exclusive or in this language; write ** for a power',
  "translate-unclear": '"{text}" can be read in two ways; add brackets or a multiplication sign',
  "translate-readings": '"{text}" has different meanings in the languages that this could be; choose one',
  "translate-number-or-list": "the input could be all the coordinates, or one number; choose one",
  "translate-arguments": '"{text}" cannot be translated with these arguments',
  "translate-not-number": 'expected one number in "{text}", not a list or a function',
  "translate-not-list": 'expected the coordinates, or a list that the text defines, in "{text}"',
  "translate-lengths": 'the lists in "{text}" differ in length',
  "translate-loop": 'the loop at "{text}" does more than build a sum or a product',
  "translate-no-value": '"{text}" gives no value',
  "translate-several": '"{text}" is a second formula; paste only one, with the definitions that it uses',
  "translate-too-long": "the text is longer than the limit of {limit} characters for a translation",
  "translate-too-deep": "the text is nested deeper than the limit of {limit} levels for a translation",
  "translate-too-large": "written out, the formula would pass the limit of {limit} operations",
};

export type Code = keyof typeof TRANSLATION_FAULTS;

/** Offsets in the source text. */
export interface Span {
  from: number;
  to: number;
}

/** Why a text has no translation. One without a span gets that of the expression being read. */
export class Refusal extends Error {
  constructor(
    readonly code: Code,
    public span?: Span,
    readonly limit?: number,
  ) {
    super(code);
  }
}

export function refuse(code: Code, span?: Span): never {
  throw new Refusal(code, span);
}

export const spanning = (first: Span, last: Span): Span => ({ from: first.from, to: last.to });

/** Bounds the depth and the total work of a recursion. */
export class Budget {
  #depth = 0;
  #steps = 0;

  within<Result>(span: Span | undefined, work: () => Result): Result {
    if (++this.#steps > LIMITS.steps) throw new Refusal("translate-too-large", span, LIMITS.size);
    if (this.#depth >= LIMITS.nesting) throw new Refusal("translate-too-deep", span, LIMITS.nesting);
    this.#depth++;
    try {
      return work();
    } catch (error) {
      if (error instanceof Refusal) error.span ??= span;
      throw error;
    } finally {
      this.#depth--;
    }
  }
}

/** A table's own entry, so that a name such as "constructor" finds nothing. */
export function entryOf<Entry>(table: Record<string, Entry>, key: string): Entry | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
