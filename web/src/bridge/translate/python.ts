// Reads Python, from the syntax tree that Lezer's grammar gives.
import { parser } from "@lezer/python";
import { Budget, entryOf, refuse, type Span, spanning } from "./faults";
import {
  type Builtin,
  type Clause,
  type Expression,
  operation,
  type Parameter,
  type Pattern,
  type Program,
  type Statement,
} from "./program";
import { ATTRIBUTES, builtin, METHODS, MODULE, OPERATORS, subscript } from "./python-library";
import { binaryOperator, grouped } from "./python-operators";
import type { Token } from "./tokens";
import { asTerm, asVector, literal, slice } from "./values";

type Node = ReturnType<typeof parser.parse>["topNode"];

/** The modules whose names mean what `builtin` takes them to. */
const KNOWN_IMPORT =
  /^(import\s|from\s+(math|numpy|numpy\.linalg|scipy[\w.]*|typing|__future__)\s+import\s(?![\s\S]*\bas\b))/;

const OPERATIONS = ["UnaryExpression", "BinaryExpression", "ConditionalExpression"];

export function readPython(text: string): Program {
  // A function that is copied from within a class is indented, which the grammar allows only in a block.
  const prefix = /^(?:[ \t]*\n)*[ \t]+\S/.test(text) ? "if 1:\n" : "";
  return { statements: new Reader(text, prefix).program(), builtin };
}

function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.name !== "Comment") children.push(child);
  }
  return children;
}

function split(nodes: Node[], separator: string): Node[][] {
  const groups: Node[][] = [[]];
  for (const node of nodes) {
    if (node.name === separator) groups.push([]);
    else groups.at(-1)?.push(node);
  }
  return groups;
}

const commaSeparated = (nodes: Node[]) => split(nodes, ",").filter((group) => group.length > 0);
const inBrackets = (node: Node) => childrenOf(node).slice(1, -1);
const toList: Builtin = (...entries) => literal(entries, false);

class Reader {
  readonly #budget = new Budget();

  constructor(
    private readonly text: string,
    private readonly prefix: string,
  ) {}

  program(): Statement[] {
    // The grammar lacks numbers such as "2.", so it is shown digits in their place.
    const shown = this.text.replace(/(?<![\w.])\d+\.(?!\d)/g, (digits) => "1".repeat(digits.length));
    const tree = parser.parse(`${this.prefix}${shown}\n`);
    tree.iterate({
      enter: (node) => {
        if (!node.type.isError) return;
        const { from } = this.#span(node);
        const [, space = "", word = ""] = /^(\s*)(\w+|\S)?/u.exec(this.text.slice(from)) ?? [];
        const start = from + space.length;
        refuse(word ? "translate-syntax" : "translate-unfinished", { from: start, to: start + word.length });
      },
    });
    if (!this.prefix) return this.#block(tree.topNode, true);
    const [indented, outdented] = childrenOf(tree.topNode);
    if (outdented) refuse("translate-syntax", this.#span(outdented));
    return this.#block(indented?.getChild("Body") as Node, true);
  }

  #span({ from, to }: Span): Span {
    return { from: Math.max(0, from - this.prefix.length), to: Math.max(0, to - this.prefix.length) };
  }

  #source(node: Node): string {
    const { from, to } = this.#span(node);
    return this.text.slice(from, to);
  }

  #unsupported(node: Node): never {
    refuse("translate-unsupported", this.#span(node));
  }

  #block(node: Node, isTop = false): Statement[] {
    const parts = childrenOf(node)
      .flatMap((child) => (child.name === "StatementGroup" ? childrenOf(child) : [child]))
      .filter((child) => child.name !== ":" && child.name !== ";");
    return parts.flatMap((part) =>
      this.#budget.within(this.#span(part), () => this.#statement(part, isTop && part === parts.at(-1))),
    );
  }

  #statement(node: Node, mayBeBare: boolean): Statement[] {
    const span = this.#span(node);
    const parts = childrenOf(node);
    const [first, second] = parts as [Node, Node];
    switch (node.name) {
      case "ImportStatement":
        return KNOWN_IMPORT.test(this.#source(node)) ? [] : this.#unsupported(node);
      case "ExpressionStatement":
        if (first.name === "String") return [];
        return mayBeBare
          ? [{ ...span, kind: "return", value: this.#sequence(parts) }]
          : this.#unsupported(node);
      case "ReturnStatement":
        if (!second) refuse("translate-no-value", span);
        return [{ ...span, kind: "return", value: this.#sequence(parts.slice(1)) }];
      case "AssignStatement": {
        const [targets, value, more] = split(
          parts.filter((part) => part.name !== "TypeDef"),
          "AssignOp",
        );
        if (!targets || !value || more) this.#unsupported(node);
        return [{ ...span, kind: "assign", pattern: this.#pattern(targets), value: this.#sequence(value) }];
      }
      case "UpdateStatement": {
        const operate = binaryOperator({ ...this.#span(second), text: this.#source(second).slice(0, -1) });
        const value = operation(span, operate, this.#expression(first), this.#sequence(parts.slice(2)));
        return [{ ...span, kind: "assign", pattern: this.#pattern([first]), value }];
      }
      case "FunctionDefinition": {
        if (first.name !== "def") this.#unsupported(first);
        const parameters = this.#parameters(inBrackets(node.getChild("ParamList") as Node));
        const value: Expression = {
          ...span,
          kind: "function",
          parameters,
          body: this.#block(parts.at(-1) as Node),
        };
        return [{ ...span, kind: "assign", pattern: this.#source(second), value }];
      }
      case "IfStatement":
        return this.#branches(parts, span);
      case "ForStatement": {
        const [targets = [], rest = []] = split(parts.slice(1), "in");
        if (first.name !== "for" || rest.length !== 2) this.#unsupported(node);
        const [source, body] = [this.#expression(rest[0] as Node), this.#block(rest[1] as Node)];
        return [{ ...span, kind: "for", pattern: this.#pattern(targets), source, body }];
      }
      default:
        return this.#unsupported(node);
    }
  }

  #branches([word, ...rest]: Node[], span: Span): Statement[] {
    if (!word) return [];
    const [test, body] = rest as [Node, Node];
    if (word.name === "else") return this.#block(test);
    const whenFalse = this.#budget.within(span, () => this.#branches(rest.slice(2), span));
    return [
      { ...span, kind: "if", condition: this.#expression(test), whenTrue: this.#block(body), whenFalse },
    ];
  }

  #parameters(nodes: Node[]): Parameter[] {
    const parameters = commaSeparated(nodes.filter((node) => node.name !== "TypeDef")).map((group) => {
      const [target, , fallback] = group as [Node, Node?, Node?];
      return { pattern: this.#pattern([target]), fallback: fallback && this.#expression(fallback) };
    });
    return parameters[0]?.pattern === "self" ? parameters.slice(1) : parameters;
  }

  #pattern(nodes: Node[]): Pattern {
    const [node] = nodes as [Node];
    if (nodes.some(({ name }) => name === ","))
      return commaSeparated(nodes).map((group) => this.#pattern(group));
    if (node.name === "VariableName") return this.#source(node);
    if (node.name !== "TupleExpression" && node.name !== "ArrayExpression") this.#unsupported(node);
    return commaSeparated(inBrackets(node)).map((group) =>
      this.#budget.within(undefined, () => this.#pattern(group)),
    );
  }

  /** One expression, which a star or a keyword's name would make more. */
  #single(nodes: Node[]): Expression {
    const [node] = nodes as [Node];
    if (nodes.length > 1) refuse("translate-unsupported", this.#span(spanning(node, nodes.at(-1) as Node)));
    return this.#expression(node ?? refuse("translate-unsupported"));
  }

  #all(nodes: Node[]): Expression[] {
    return commaSeparated(nodes).map((group) => this.#single(group));
  }

  /** An expression, or a tuple without brackets. */
  #sequence(nodes: Node[]): Expression {
    if (!nodes.some(({ name }) => name === ",")) return this.#single(nodes);
    return operation(
      this.#span(spanning(nodes[0] as Node, nodes.at(-1) as Node)),
      toList,
      ...this.#all(nodes),
    );
  }

  #expression(node: Node): Expression {
    const span = this.#span(node);
    const parts = childrenOf(node);
    const [first, second] = parts as [Node, Node];
    return this.#budget.within(span, (): Expression => {
      if (OPERATIONS.includes(node.name)) return grouped(this.#flatten(node));
      switch (node.name) {
        case "Number": {
          const value = Number(this.#source(node).replaceAll("_", ""));
          return Number.isNaN(value) ? this.#unsupported(node) : { ...span, kind: "number", value };
        }
        case "Boolean":
          return { ...span, kind: "number", value: Number(this.#source(node) === "True") };
        case "VariableName":
          return { ...span, kind: "name", name: this.#source(node) };
        case "ParenthesizedExpression":
          return { ...this.#single(inBrackets(node)), ...span };
        case "TupleExpression":
        case "ArrayExpression":
          return operation(span, toList, ...this.#all(inBrackets(node)));
        case "ComprehensionExpression":
        case "ArrayComprehensionExpression":
          return this.#comprehension(inBrackets(node), span);
        case "LambdaExpression": {
          const list = node.getChild("ParamList");
          const body: Statement[] = [
            { ...span, kind: "return", value: this.#expression(parts.at(-1) as Node) },
          ];
          return {
            ...span,
            kind: "function",
            parameters: this.#parameters(list ? childrenOf(list) : []),
            body,
          };
        }
        case "CallExpression":
          return this.#call(first, inBrackets(second), span);
        case "MemberExpression":
          return second.name === "["
            ? this.#subscript(first, parts.slice(2, -1), span)
            : this.#attribute(node);
        default:
          return this.#unsupported(node);
      }
    });
  }

  /** The operators and operands of an expression without brackets, in the order written. */
  #flatten(node: Node): (Token | Expression)[] {
    return childrenOf(node).flatMap((part) => {
      if (OPERATIONS.includes(part.name)) return this.#budget.within(undefined, () => this.#flatten(part));
      const isOperator = /Op$|^(and|or|not|if|else|in|is)$/.test(part.name);
      return isOperator ? { ...this.#span(part), text: this.#source(part) } : this.#expression(part);
    });
  }

  #comprehension(nodes: Node[], span: Span): Expression {
    const [body = [], ...loops] = split(nodes, "for");
    const clauses = loops.map((loop): Clause => {
      const [targets = [], rest = []] = split(loop, "in");
      const [source, ...filters] = split(rest, "if").map((group) => this.#single(group));
      const condition = filters.reduce<Expression | undefined>(
        (all, filter) => (all ? operation(span, OPERATORS.and as Builtin, all, filter) : filter),
        undefined,
      );
      return { pattern: this.#pattern(targets), source: source as Expression, condition };
    });
    return { ...span, kind: "comprehension", body: this.#single(body), clauses };
  }

  #call(callee: Node, inside: Node[], span: Span): Expression {
    if (/^float\(["']inf["']\)$/.test(this.text.slice(span.from, span.to)))
      return { ...span, kind: "number", value: Infinity };
    // On a vector of reals these keywords change nothing.
    const isIdle = (group: Node[]) =>
      /^(axis=(0|-1)|dtype=(float|np\.float64))$/.test(group.map((part) => this.#source(part)).join(""));
    const args = inside.some(({ name }) => name === "for")
      ? [this.#comprehension(inside, span)]
      : commaSeparated(inside)
          .filter((group) => !isIdle(group))
          .map((group) => this.#single(group));
    const member =
      callee.name === "MemberExpression" &&
      !MODULE.test(this.#source(callee)) &&
      callee.getChild("PropertyName");
    if (!member) return { ...span, kind: "call", callee: this.#expression(callee), args };
    const method = entryOf(METHODS, this.#source(member)) ?? this.#unsupported(callee);
    return operation(span, method, this.#expression(callee.firstChild as Node), ...args);
  }

  #attribute(node: Node): Expression {
    const [span, name] = [this.#span(node), this.#source(node)];
    if (MODULE.test(name)) return { ...span, kind: "name", name };
    const attribute = entryOf(ATTRIBUTES, this.#source(node.lastChild as Node)) ?? this.#unsupported(node);
    return operation(span, attribute, this.#expression(node.firstChild as Node));
  }

  #subscript(target: Node, inside: Node[], span: Span): Expression {
    const indexes = commaSeparated(inside);
    return indexes.reduce((source, index) => {
      const ends = split(index, ":");
      if (ends.length === 1) return operation(span, subscript, source, this.#single(index));
      if (index !== indexes.at(-1)) refuse("translate-unsupported", span);
      const given = ends.filter((end) => end.length > 0);
      const operate: Builtin = (list, ...args) =>
        slice(
          asVector(list),
          ...ends.map((end) => (end.length > 0 ? asTerm(args[given.indexOf(end)]) : undefined)),
        );
      return operation(span, operate, source, ...given.map((end) => this.#single(end)));
    }, this.#expression(target));
  }
}
