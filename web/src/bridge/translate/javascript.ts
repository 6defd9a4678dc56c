// Reads JavaScript, from the syntax tree that Acorn gives.
import * as acorn from "acorn";
import { accumulate } from "./accumulate";
import { Budget, entryOf, refuse, type Span } from "./faults";
import { COMMON, REMAINDER, roundHalfUp } from "./functions";
import {
  type Builtin,
  type Expression,
  flatten,
  mentions,
  namesIn,
  operation,
  type Pattern,
  type Program,
  type Statement,
} from "./program";
import { apply, constantOf, name, number, ONE, PI, plus, type Term, TWO } from "./term";
import * as values from "./values";
import { asTerm, asVector, type Value } from "./values";

/** No operator of JavaScript acts on each entry of an array. */
function onNumbers(operate: Builtin): Builtin {
  return (...args) => operate(...args.map(asTerm));
}

const OPERATORS: Record<string, Builtin> = {
  ...Object.fromEntries(
    "+ - * / < <= > >= == !=".split(" ").map((symbol) => [symbol, values.operator(symbol)]),
  ),
  "===": values.operator("=="),
  "!==": values.operator("!="),
  "**": values.operator("^"),
  "%": values.mapped(REMAINDER),
  "&&": values.shortCircuit("and"),
  "||": values.shortCircuit("or"),
};

function variadic(which: string): Builtin {
  return (...args) => (args.length > 1 ? apply(which, ...args.map(asTerm)) : refuse("translate-arguments"));
}

const FUNCTIONS: Record<string, Builtin> = {
  ...values.allMapped({ ...COMMON, round: { apply: roundHalfUp } }),
  min: variadic("min"),
  max: variadic("max"),
  hypot: variadic("hypot"),
};

/** What these give for a spread array. */
const OF_SPREAD: Record<string, Builtin> = {
  "Math.min": (list) => values.reduce("min", list),
  "Math.max": (list) => values.reduce("max", list),
  "Math.hypot": (list) => values.norm(list),
};

const CONSTANTS: Record<string, Term> = {
  PI,
  "Math.PI": PI,
  "Math.E": name("e"),
  "Math.SQRT2": apply("sqrt", TWO),
  "Math.LN2": apply("log", TWO),
  "Math.LN10": apply("log", number(10)),
  Infinity: number(Number.POSITIVE_INFINITY),
};

function builtin(qualified: string): Value | undefined {
  const call = entryOf(FUNCTIONS, qualified.replace(/^Math\./, ""));
  return call ? values.callable(onNumbers(call)) : entryOf(CONSTANTS, qualified);
}

/** JavaScript does not count from the back. */
const subscript: Builtin = (list, index) =>
  (constantOf(asTerm(index)) ?? 0) < 0 ? refuse("translate-no-value") : asVector(list).at(asTerm(index));

const asCallback = (value?: Value) =>
  value?.kind === "callable" ? value.call : refuse("translate-arguments");

const METHODS: Record<string, Builtin> = {
  slice: (list, ...ends) => values.slice(asVector(list), ...ends.slice(0, 2).map(asTerm)),
  map(list, callback) {
    const source = asVector(list);
    return values.vector(source.length, (index) => asCallback(callback)(source.at(index), index, source));
  },
  reduce(list, callback, initial?: Value) {
    const source = asVector(list);
    const [start, rest] = initial ? [initial, source] : [source.at(number(0)), values.slice(source, ONE)];
    const [result] = accumulate(rest, [asTerm(start)], (position, [previous]) => {
      const index = initial ? position : plus(position, ONE);
      return [asTerm(asCallback(callback)(previous as Term, rest.at(position), index, source))];
    });
    return result as Term;
  },
};

export function readJavaScript(text: string): Program {
  // A function with no name is an expression, and cannot begin a statement.
  const start = /^\s*function\s*\(/.test(text) ? "0," : "";
  const { body } = parse(text, start);
  return { statements: new Reader(text, start.length).program(body), builtin };
}

function parse(text: string, start: string): acorn.Program {
  try {
    return acorn.parse(start + text, {
      ecmaVersion: 2022,
      sourceType: "module",
      allowReturnOutsideFunction: true,
    });
  } catch (error) {
    if (!(error instanceof SyntaxError && "pos" in error)) throw error;
    if (error.message.startsWith("Not enough stack")) throw new RangeError(error.message);
    const from = Number(error.pos) - start.length;
    const [word] = /^(\w+|\S)?/u.exec(text.slice(from)) as RegExpExecArray;
    return refuse(word ? "translate-syntax" : "translate-unfinished", { from, to: from + word.length });
  }
}

class Reader {
  readonly #budget = new Budget();
  /** The names that each open block of the present function has declared, and those of the functions around it. */
  #blocks: Set<string>[] = [];
  #outer = new Set<string>();

  constructor(
    private readonly text: string,
    private readonly offset: number,
  ) {}

  program(nodes: acorn.AnyNode[]): Statement[] {
    const last = nodes.at(-1);
    if (last?.type !== "ExpressionStatement" || last.expression.type === "AssignmentExpression")
      return this.#block(nodes);
    const { expression } = last;
    const isUnnamed =
      this.offset > 0 && expression.type === "SequenceExpression" && expression.expressions.length === 2;
    const value = isUnnamed ? (expression.expressions[1] as acorn.AnyNode) : expression;
    return [
      ...this.#block(nodes.slice(0, -1)),
      { ...this.#span(last), kind: "return", value: this.#expression(value) },
    ];
  }

  #span({ start, end }: acorn.Node): Span {
    return { from: Math.max(0, start - this.offset), to: end - this.offset };
  }

  #source(node: acorn.Node): string {
    const { from, to } = this.#span(node);
    return this.text.slice(from, to);
  }

  #unsupported(node: acorn.Node): never {
    refuse("translate-unsupported", this.#span(node));
  }

  #block(nodes: acorn.AnyNode[]): Statement[] {
    this.#blocks.push(new Set());
    const statements = nodes.flatMap((node) =>
      this.#budget.within(this.#span(node), () => this.#statement(node)),
    );
    this.#blocks.pop();
    return statements;
  }

  /** A function has one scope in the translation, so a block's variable must not hide another. */
  #declare(node: acorn.AnyNode): Pattern {
    const pattern = this.#pattern(node);
    for (const each of namesIn(pattern)) {
      if (this.#blocks.slice(0, -1).some((block) => block.has(each))) this.#unsupported(node);
      this.#blocks.at(-1)?.add(each);
    }
    return pattern;
  }

  #pattern(node: acorn.AnyNode): Pattern {
    if (node.type === "Identifier") return node.name;
    if (node.type !== "ArrayPattern") this.#unsupported(node);
    return node.elements.map((entry) => this.#pattern(entry ?? this.#unsupported(node)));
  }

  #statement(node: acorn.AnyNode): Statement[] {
    const span = this.#span(node);
    switch (node.type) {
      case "EmptyStatement":
        return [];
      case "BlockStatement":
        return this.#block(node.body);
      case "ExportNamedDeclaration":
      case "ExportDefaultDeclaration":
        return this.#statement(node.declaration ?? this.#unsupported(node));
      case "FunctionDeclaration":
        return [
          { ...span, kind: "assign", pattern: node.id?.name ?? "default", value: this.#function(node) },
        ];
      case "VariableDeclaration":
        return node.declarations.flatMap(({ id, init }): Statement[] => {
          const pattern = this.#declare(id);
          return init ? [{ ...span, kind: "assign", pattern, value: this.#expression(init) }] : [];
        });
      case "ExpressionStatement":
        if (node.directive) return [];
        return node.expression.type === "AssignmentExpression"
          ? [this.#assignment(node.expression)]
          : this.#unsupported(node);
      case "ReturnStatement":
        return [
          { ...span, kind: "return", value: this.#expression(node.argument ?? refuse("translate-no-value")) },
        ];
      case "IfStatement": {
        const [whenTrue, whenFalse] = [
          this.#block([node.consequent]),
          this.#block(node.alternate ? [node.alternate] : []),
        ];
        return [{ ...span, kind: "if", condition: this.#expression(node.test), whenTrue, whenFalse }];
      }
      case "ForOfStatement": {
        const target = node.left.type === "VariableDeclaration" ? node.left.declarations[0]?.id : node.left;
        const [pattern, source] = [this.#pattern(target as acorn.AnyNode), this.#expression(node.right)];
        return [{ ...span, kind: "for", pattern, source, body: this.#block([node.body]) }];
      }
      case "ForStatement":
        return [this.#countingLoop(node)];
      default:
        return this.#unsupported(node);
    }
  }

  #assignment(node: acorn.AssignmentExpression): Statement {
    const [span, pattern] = [this.#span(node), this.#pattern(node.left)];
    const isOuter = (each: string) => this.#outer.has(each) && !this.#blocks.some((block) => block.has(each));
    if (namesIn(pattern).some(isOuter)) this.#unsupported(node);
    const value =
      node.operator === "=" ? this.#expression(node.right) : this.#binary(node, node.operator.slice(0, -1));
    return { ...span, kind: "assign", pattern, value };
  }

  /** `for (let i = a; i < b; i++)`, also with `<=`, whose body changes neither i nor b. */
  #countingLoop(node: acorn.ForStatement): Statement {
    const { init, test, update } = node;
    const span = this.#span(node);
    const [declared, more] = init?.type === "VariableDeclaration" ? init.declarations : [];
    if (!declared?.init || more || test?.type !== "BinaryExpression" || !update)
      refuse("translate-loop", span);
    const index = this.#source(declared.id);
    const counts = [`${index}++`, `++${index}`, `${index}+=1`].includes(
      this.#source(update).replace(/\s/g, ""),
    );
    if (!counts || this.#source(test.left) !== index || !/^<=?$/.test(test.operator))
      refuse("translate-loop", span);

    const [first, end, body] = [
      this.#expression(declared.init),
      this.#expression(test.right),
      this.#block([node.body]),
    ];
    const changed = flatten(body).flatMap((each) => ("pattern" in each ? namesIn(each.pattern) : []));
    if (changed.includes(index) || [index, ...changed].some((each) => mentions(end, each)))
      refuse("translate-loop", span);
    const range = test.operator === "<" ? values.range : values.inclusiveRange;
    const source = operation(span, (from, to) => range(asTerm(from), asTerm(to)), first, end);
    return { ...span, kind: "for", pattern: index, source, body };
  }

  #function(node: acorn.Function): Expression {
    if (node.async || node.generator) this.#unsupported(node);
    const [blocks, outer] = [this.#blocks, this.#outer];
    this.#outer = new Set([outer, ...blocks].flatMap((names) => [...names]));
    this.#blocks = [new Set()];
    const parameters = node.params.map((each) =>
      each.type === "AssignmentPattern"
        ? { pattern: this.#declare(each.left), fallback: this.#expression(each.right) }
        : { pattern: this.#declare(each) },
    );
    const body: Statement[] =
      node.body.type === "BlockStatement"
        ? this.#block(node.body.body)
        : [{ ...this.#span(node.body), kind: "return", value: this.#expression(node.body) }];
    [this.#blocks, this.#outer] = [blocks, outer];
    return { ...this.#span(node), kind: "function", parameters, body };
  }

  #binary(node: acorn.Node & { left: acorn.AnyNode; right: acorn.AnyNode }, symbol: string): Expression {
    const from = this.text.indexOf(symbol, this.#span(node.left).to);
    const place = { from, to: from + symbol.length };
    const operate =
      entryOf(OPERATORS, symbol) ?? refuse(symbol === "^" ? "translate-xor" : "translate-unsupported", place);
    return operation(this.#span(node), onNumbers(operate), ...this.#all([node.left, node.right]));
  }

  #all(nodes: acorn.AnyNode[]): Expression[] {
    return nodes.map((node) => this.#expression(node));
  }

  #expression(node: acorn.AnyNode): Expression {
    const span = this.#span(node);
    return this.#budget.within(span, (): Expression => {
      switch (node.type) {
        case "Literal":
          if (typeof node.value !== "number" && typeof node.value !== "boolean") this.#unsupported(node);
          return { ...span, kind: "number", value: Number(node.value) };
        case "Identifier":
          return { ...span, kind: "name", name: node.name };
        case "ArrayExpression": {
          const entries = this.#all(node.elements.map((entry) => entry ?? this.#unsupported(node)));
          return operation(span, (...given) => values.literal(given, false), ...entries);
        }
        case "UnaryExpression": {
          const operate = entryOf<Builtin>(
            { "-": values.negate, "+": asTerm, "!": values.not },
            node.operator,
          );
          return operation(
            span,
            onNumbers(operate ?? this.#unsupported(node)),
            this.#expression(node.argument),
          );
        }
        case "BinaryExpression":
        case "LogicalExpression":
          return this.#binary(node, node.operator);
        case "ConditionalExpression":
          return operation(span, values.choose, ...this.#all([node.test, node.consequent, node.alternate]));
        case "ArrowFunctionExpression":
        case "FunctionExpression":
          return this.#function(node);
        case "MemberExpression":
          return this.#member(node);
        case "CallExpression":
          return this.#call(node);
        default:
          return this.#unsupported(node);
      }
    });
  }

  #member(node: acorn.MemberExpression): Expression {
    const { object, property } = node;
    const span = this.#span(node);
    if (node.computed) {
      return operation(span, subscript, ...this.#all([object, property]));
    }
    if (this.#source(object) === "Math")
      return { ...span, kind: "name", name: `Math.${this.#source(property)}` };
    if (this.#source(property) !== "length") this.#unsupported(node);
    return operation(span, (list) => asVector(list).length, this.#expression(object));
  }

  #call(node: acorn.CallExpression): Expression {
    const { callee, arguments: args } = node;
    const span = this.#span(node);
    const ofSpread = entryOf(OF_SPREAD, this.#source(callee));
    if (ofSpread && args.length === 1 && args[0]?.type === "SpreadElement") {
      return operation(span, ofSpread, this.#expression(args[0].argument));
    }
    if (callee.type !== "MemberExpression" || callee.computed || this.#source(callee.object) === "Math") {
      return { ...span, kind: "call", callee: this.#expression(callee), args: this.#all(args) };
    }
    const method = entryOf(METHODS, this.#source(callee.property)) ?? this.#unsupported(callee.property);
    return operation(span, method, ...this.#all([callee.object, ...args]));
  }
}
