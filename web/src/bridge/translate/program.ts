// The part of Python, JavaScript and MATLAB that can be translated. Each language's reader gives this tree.
import type { Span } from "./faults";
import type { Value } from "./values";

/** A name, or names that take a list's entries. */
export type Pattern = string | Pattern[];

export interface Parameter {
  pattern: Pattern;
  fallback?: Expression;
}

export interface Clause {
  pattern: Pattern;
  source: Expression;
  condition?: Expression;
}

export type Expression = Span &
  (
    | { kind: "number"; value: number }
    | { kind: "name"; name: string }
    /** An operator, or a call whose meaning the reader knows. */
    | { kind: "operation"; operate: Builtin; args: Expression[] }
    | { kind: "call"; callee: Expression; args: Expression[] }
    | { kind: "comprehension"; body: Expression; clauses: Clause[] }
    /** With `copiesScope`, it sees other variables as they were when it was made. */
    | { kind: "function"; parameters: Parameter[]; body: Statement[]; copiesScope?: boolean }
  );

export type Statement = Span &
  (
    | { kind: "assign"; pattern: Pattern; value: Expression }
    | { kind: "return"; value: Expression }
    | { kind: "if"; condition: Expression; whenTrue: Statement[]; whenFalse: Statement[] }
    | { kind: "for"; pattern: Pattern; source: Expression; body: Statement[] }
  );

export type Builtin = (...args: Value[]) => Value;

export interface Program {
  /** An expression that stands alone at the end is a `return`. */
  statements: Statement[];
  /** The value of a name that the program does not define. */
  builtin(name: string): Value | undefined;
  /** What `list(…)` means, where it means anything. */
  subscript?: Builtin;
}

export function operation({ from, to }: Span, operate: Builtin, ...args: Expression[]): Expression {
  return { kind: "operation", operate, args, from, to };
}

export const namesIn = (pattern: Pattern): string[] =>
  typeof pattern === "string" ? [pattern] : pattern.flatMap(namesIn);

/** The statements, with those nested in their branches and loops. */
export function flatten(statements: Statement[]): Statement[] {
  return statements.flatMap((statement) => {
    if (statement.kind === "if")
      return [statement, ...flatten([...statement.whenTrue, ...statement.whenFalse])];
    return statement.kind === "for" ? [statement, ...flatten(statement.body)] : [statement];
  });
}

/** Whether a name is read anywhere in a part of the tree. */
export function mentions(part: unknown, name: string): boolean {
  if (typeof part !== "object" || part === null) return false;
  if ("kind" in part && part.kind === "name") return "name" in part && part.name === name;
  return Object.values(part).some((child) => mentions(child, name));
}
