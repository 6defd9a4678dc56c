// The two ways in which LaTeX gives a value piece by piece. Each is read from just after its opening.
import { apply, COMPARISONS, ONE, type Term, UNDEFINED } from "./term";
import type { Cursor } from "./tokens";

export const RELATIONS = ["<", "<=", ">", ">=", "=", "!="];

export class Piecewise {
  /** `sum` reads an expression that has no comparison. */
  constructor(
    private readonly cursor: Cursor,
    private readonly sum: () => Term,
  ) {}

  /** Comparisons, which may be chained and joined by "and" and "or". */
  #condition(first = this.sum()): Term {
    let either = this.#chain(first);
    while (this.cursor.take("\\and")) either = apply("and", either, this.#chain(this.sum()));
    return this.cursor.take("\\or")
      ? apply(
          "or",
          either,
          this.cursor.nested(() => this.#condition()),
        )
      : either;
  }

  #chain(first: Term): Term {
    const pairs: Term[] = [];
    for (let left = first; pairs.length === 0 || this.cursor.sees(...RELATIONS); ) {
      const { text } = this.cursor.expect(...RELATIONS);
      const relation = text === "=" ? "==" : text + (this.cursor.take("=")?.text ?? "");
      const right = this.sum();
      pairs.push(
        COMPARISONS.includes(relation)
          ? apply(relation, left, right)
          : this.cursor.unexpected(this.cursor.peek(-1)),
      );
      left = right;
    }
    return pairs.reduce((all, pair) => apply("and", all, pair));
  }

  /** The rows of `cases`. Where none applies the value is undefined. */
  cases(): Term {
    if (this.cursor.take("\\end{cases}")) return UNDEFINED;
    const value = this.sum();
    this.cursor.take(",");
    this.cursor.expect("&");
    this.cursor.take("\\if", ":");
    const condition = this.cursor.take("\\otherwise") ? undefined : this.#condition();
    this.cursor.take(",", ".");
    const hasMore = this.cursor.take("\\\\");
    if (!condition || !hasMore) this.cursor.expect("\\end{cases}");
    if (!condition) return value;
    return apply("if", condition, value, hasMore ? this.cursor.nested(() => this.cases()) : UNDEFINED);
  }

  /** Braces that only group, or those of Desmos: {condition: value, otherwise}, and {condition}, which is 1 or undefined. */
  braces(): Term {
    const first = this.sum();
    if (!this.cursor.sees(...RELATIONS)) {
      this.cursor.expect("\\}");
      return first;
    }
    const condition = this.#condition(first);
    const value = this.cursor.take(":") ? this.sum() : ONE;
    const isLast = this.cursor.expect(",", "\\}").text !== ",";
    return apply("if", condition, value, isLast ? UNDEFINED : this.cursor.nested(() => this.braces()));
  }
}
