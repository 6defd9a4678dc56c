// Runs a program on symbols in place of numbers, which leaves the formula that it computes.
import { accumulate } from "./accumulate";
import { Budget, Refusal, refuse, type Span } from "./faults";
import { isReserved, print, unreserved } from "./print";
import {
  type Clause,
  type Expression,
  flatten,
  mentions,
  namesIn,
  type Pattern,
  type Program,
  type Statement,
} from "./program";
import { apply, constantOf, DIMENSION, define, name, number, ONE, type Term, ZERO } from "./term";
import {
  asTerm,
  asVector,
  callable,
  coordinates,
  isTerm,
  literal,
  reduce,
  type Value,
  vector,
} from "./values";

/** A name that maps to undefined has a value which the translation does not follow, such as a loop's last index. */
type Scope = Map<string, Value | undefined>;
type FunctionExpression = Extract<Expression, { kind: "function" }>;

const IDENTITIES: Record<string, Term> = {
  sum: ZERO,
  prod: ONE,
  min: number(Number.POSITIVE_INFINITY),
  max: number(Number.NEGATIVE_INFINITY),
};

/**
 * The program's meanings. Its input is one number, or else all the coordinates if it is treated as a list. In
 * `sum((x - [1, 2])**2)` it could be either.
 */
export function evaluate(program: Program, whole: Span): Term[] {
  const [ofVector, ofNumber] = [true, false].map((takesVector) => {
    try {
      return new Evaluator(program, takesVector).result(whole);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }) as [Term | Refusal, Term | Refusal];
  if (!(ofNumber instanceof Refusal)) {
    const hasSecondCoordinate = /\b(y|z|x_?\d+)\b/.test(print(ofNumber));
    return ofVector instanceof Refusal || hasSecondCoordinate ? [ofNumber] : [ofVector, ofNumber];
  }
  if (!(ofVector instanceof Refusal)) return [ofVector];
  throw ofNumber.code === "translate-not-list" ? ofVector : ofNumber;
}

/** The names by which a formula knows these arguments of a function, when each is one number. */
export function scalarArguments(names: string[]): Term[] {
  const isCoordinate = (each: string) => /^([xyz]|x_?[1-9]\d*)$/.test(each);
  if (names.every(isCoordinate)) return names.map(name);
  if (names.includes("x") || (names[0] === "x1" && names[1] === "x2")) {
    return names.map((each) => (isCoordinate(each) ? name(each) : parameter(each, names)));
  }
  return names.map((_, at) => name(names.length > 3 ? `x${at + 1}` : ("xyz"[at] as string)));
}

/** An argument that is no coordinate is left for the scene to declare. */
export function parameter(wanted: string, all: string[]): Term {
  return name(unreserved(wanted, (each) => each !== wanted && all.includes(each)));
}

class Evaluator {
  readonly #budget = new Budget();

  constructor(
    private readonly program: Program,
    private readonly takesVector: boolean,
  ) {}

  result(whole: Span): Term {
    const { statements } = this.program;
    const last = statements.at(-1) ?? refuse("translate-no-value", whole);
    const [main, second] = statements.filter((statement) => this.#isEntry(statement));
    if (second) refuse("translate-several", second);
    if (main && main !== last && last.kind === "return") refuse("translate-several", last);

    const scope: Scope = new Map();
    if (main && "value" in main && main.value.kind === "function") {
      const entry = main.value;
      const own = entry.copiesScope ? statements.slice(0, statements.indexOf(main)) : statements;
      this.#run(own, scope);
      return this.#budget.within(main, () => asTerm(this.#call(entry, scope, this.#inputsOf(entry))));
    }
    const returned = this.#run(statements, scope);
    const assigned =
      last.kind === "assign" && typeof last.pattern === "string" ? scope.get(last.pattern) : undefined;
    return this.#budget.within(last, () => asTerm(returned ?? assigned ?? refuse("translate-no-value")));
  }

  /** Whether it gives a function that no other statement uses. */
  #isEntry(statement: Statement): boolean {
    if (!("value" in statement) || statement.value.kind !== "function") return false;
    if (statement.kind === "return") return true;
    const others = this.program.statements.filter((other) => other !== statement);
    return !namesIn(statement.pattern).some((each) => mentions(others, each));
  }

  #inputsOf({ parameters }: FunctionExpression): Value[] {
    const required = parameters
      .filter(({ fallback }, at) => at === 0 || !fallback)
      .map(({ pattern }) => pattern);
    const names = required.flatMap(namesIn);
    if (!this.takesVector && required.every((pattern) => typeof pattern === "string"))
      return scalarArguments(names);
    return [coordinates(true), ...required.slice(1).map((pattern) => parameter(String(pattern), names))];
  }

  #call({ parameters, body }: FunctionExpression, outer: Scope, args: Value[]): Value {
    const scope = new Map(outer);
    parameters.forEach(({ pattern, fallback }, at) => {
      const value = args[at] ?? (fallback ? this.#value(fallback, scope) : refuse("translate-arguments"));
      this.#bind(pattern, value, scope);
    });
    return this.#run(body, scope) ?? refuse("translate-no-value");
  }

  #bind(pattern: Pattern, value: Value, scope: Scope): void {
    if (typeof pattern === "string") {
      scope.set(pattern, this.#named(pattern, value));
      return;
    }
    const { length, at } = asVector(value);
    if ((constantOf(length) ?? pattern.length) < pattern.length) refuse("translate-lengths");
    const entries = pattern.map((_, position) => at(number(position)));
    for (const [position, part] of pattern.entries()) this.#bind(part, entries[position] as Value, scope);
  }

  #named(wanted: string, value: Value): Value {
    if (isTerm(value)) return define(wanted, value);
    if (value.kind !== "vector") return value;
    if (value.entries) return literal(value.entries, value.isArray, wanted);
    // Entries are computed at each use, so a chain of such vectors counts against the budget.
    return { ...value, at: (index) => this.#budget.within(undefined, () => value.at(index)) };
  }

  /** Gives what the statements return, if they do. */
  #run(statements: Statement[], scope: Scope): Value | undefined {
    for (const [at, statement] of statements.entries()) {
      if (statement.kind === "return") return this.#value(statement.value, scope);
      if (statement.kind === "if" && flatten([statement]).some(({ kind }) => kind === "return")) {
        const rest = statements.slice(at + 1);
        const outcome = (branch: Statement[]) =>
          asTerm(this.#run([...branch, ...rest], new Map(scope)) ?? refuse("translate-no-value"));
        return this.#budget.within(statement, () => {
          const condition = asTerm(this.#value(statement.condition, scope));
          return apply("if", condition, outcome(statement.whenTrue), outcome(statement.whenFalse));
        });
      }
      this.#budget.within(statement, () => {
        if (statement.kind === "assign")
          this.#bind(statement.pattern, this.#value(statement.value, scope), scope);
        else if (statement.kind === "if") this.#branch(statement, scope);
        else this.#loop(statement, scope);
      });
    }
    return undefined;
  }

  #branch(statement: Extract<Statement, { kind: "if" }>, scope: Scope): void {
    const condition = asTerm(this.#value(statement.condition, scope));
    const [ifTrue, ifFalse] = [new Map(scope), new Map(scope)];
    this.#run(statement.whenTrue, ifTrue);
    this.#run(statement.whenFalse, ifFalse);
    for (const each of new Set([...ifTrue.keys(), ...ifFalse.keys()])) {
      const [a, b] = [ifTrue.get(each), ifFalse.get(each)];
      if (a === b) scope.set(each, a);
      else
        scope.set(
          each,
          a && b && isTerm(a) && isTerm(b) ? define(each, apply("if", condition, a, b)) : undefined,
        );
    }
  }

  #loop({ pattern, source, body }: Extract<Statement, { kind: "for" }>, scope: Scope): void {
    const inner = flatten(body);
    if (inner.some(({ kind }) => kind === "return")) refuse("translate-loop");
    const own = namesIn(pattern);
    const assigned = new Set(inner.flatMap((each) => ("pattern" in each ? namesIn(each.pattern) : [])));
    const carried = [...assigned].filter((each) => scope.get(each) && !own.includes(each));
    const entries = asVector(this.#value(source, scope));
    const initial = carried.map((each) => asTerm(scope.get(each)));
    const results = accumulate(entries, initial, (position, previous) => {
      const turn = new Map(scope);
      for (const each of assigned) turn.set(each, previous[carried.indexOf(each)]);
      this.#bind(pattern, entries.at(position), turn);
      this.#run(body, turn);
      return carried.map((each) => asTerm(turn.get(each) ?? refuse("translate-loop")));
    });
    for (const each of [...own, ...assigned]) scope.set(each, undefined);
    for (const [at, each] of carried.entries()) this.#bind(each, results[at] as Term, scope);
  }

  #value(expression: Expression, scope: Scope): Value {
    const all = (args: Expression[]) => args.map((arg) => this.#value(arg, scope));
    return this.#budget.within(expression, (): Value => {
      switch (expression.kind) {
        case "number":
          return number(expression.value);
        case "name":
          return this.#lookUp(expression.name, scope);
        case "operation":
          return expression.operate(...all(expression.args));
        case "call":
          return this.#callee(expression.callee, scope)(...all(expression.args));
        case "comprehension":
          return this.#comprehension(expression.body, expression.clauses, new Map(scope));
        case "function": {
          const outer = expression.copiesScope ? new Map(scope) : scope;
          return callable((...args) => this.#call(expression, outer, args));
        }
      }
    });
  }

  #lookUp(wanted: string, scope: Scope): Value {
    if (scope.has(wanted)) return scope.get(wanted) ?? refuse("translate-no-value");
    if (wanted === "x" && this.takesVector) return coordinates(true);
    const builtin = this.program.builtin(wanted);
    if (builtin) return builtin;
    if (wanted.includes(".")) refuse("translate-unsupported");
    if (wanted === "n") return DIMENSION;
    // Beside a vector of all the coordinates, "y" is not the second of them.
    const isOwn =
      !isReserved(wanted) || wanted === "e" || (!this.takesVector && /^([xyz]|x_?\d+)$/.test(wanted));
    return name(isOwn && !wanted.includes("$") ? wanted : unreserved(wanted));
  }

  #callee(expression: Expression, scope: Scope): (...args: Value[]) => Value {
    const callee = this.#value(expression, scope);
    if (callee.kind === "callable") return callee.call;
    const { subscript } = this.program;
    const isVariable = expression.kind !== "name" || scope.has(expression.name) || expression.name === "x";
    if (!subscript || !isVariable) refuse("translate-unsupported", expression);
    return (...args) => subscript(callee, ...args);
  }

  #comprehension(body: Expression, [clause, ...later]: Clause[], scope: Scope): Value {
    const { pattern, source, condition } = clause as Clause;
    const entries = asVector(this.#value(source, scope));
    const each = (compute: (turn: Scope) => Value) =>
      vector(
        entries.length,
        (position) => {
          const turn = new Map(scope);
          this.#bind(pattern, entries.at(position), turn);
          return compute(turn);
        },
        false,
      );
    if (!condition && later.length === 0) return each((turn) => this.#value(body, turn));

    const termOf = (operator: string, turn: Scope) => {
      const term =
        later.length > 0
          ? reduce(operator, this.#comprehension(body, later, turn))
          : asTerm(this.#value(body, turn));
      return condition
        ? apply("if", asTerm(this.#value(condition, turn)), term, IDENTITIES[operator] as Term)
        : term;
    };
    return {
      kind: "stream",
      fold: (operator) =>
        reduce(
          operator,
          each((turn) => termOf(operator, turn)),
        ),
    };
  }
}
