// Reads LaTeX: one formula, with any definitions before or after it.
import { parameter, scalarArguments } from "./evaluate";
import { Budget, refuse, spanning } from "./faults";
import { type Context, type Definition, ExpressionParser, isLetter, nameAt } from "./latex-expression";
import { latexTokens, nestingOf } from "./latex-tokens";
import type { Term } from "./term";
import type { Token } from "./tokens";

/** `log` is the engine's function for `\log` without a base. */
export function readLatex(text: string, log: string): Term {
  const tokens = latexTokens(text);
  const statements = statementsIn(tokens).map(definitionIn);
  const isUsed = (statement: Definition) =>
    statements.some(
      (other) => other !== statement && other.body.some(({ text }) => text === statement.letter),
    );
  const unused = statements.length > 1 ? statements.filter((statement) => !isUsed(statement)) : statements;
  const main = unused[0] ?? refuse("translate-no-value", { from: 0, to: text.length });
  const repeated = statements.find((each, at) => statements.findIndex(({ name }) => name === each.name) < at);
  const second = unused[1] ?? repeated;
  if (second) refuse("translate-several", second.span);

  const context: Context = {
    budget: new Budget(),
    log,
    definitions: new Map(statements.filter((each) => each !== main).map((each) => [each.name, each])),
    values: new Map(),
    dimension: dimensionIn(tokens, statements),
  };
  return new ExpressionParser(main.body, context, argumentsOf(main)).whole();
}

function argumentsOf({ parameters, takesVector, body }: Definition): Map<string, Term> {
  const terms =
    takesVector ||
    body.some(({ text }, at) => text === "x" && body[at + 1]?.text === "_" && parameters.includes("x"))
      ? parameters.map((each) => (each === "x" ? undefined : parameter(each, parameters)))
      : scalarArguments(parameters);
  return new Map(parameters.flatMap((each, at) => (terms[at] ? [[each, terms[at]] as const] : [])));
}

/** Papers also call the number of coordinates d, D or N. It is then the end of a sum over them. */
function dimensionIn(tokens: Token[], statements: Definition[]): string {
  const text = tokens.map((token) => token.text).join(" ");
  const [, letter] = /\\(?:sum|prod) _ \{ \S+ = \d \} \^ (?:\{ )?([dDN]) /.exec(text) ?? [];
  const hasN = tokens.some((token) => token.text === "n");
  return letter && !hasN && /x _ (\{ )?[a-z]/.test(text) && statements.every(({ name }) => name !== letter)
    ? letter
    : "n";
}

/** A statement ends at punctuation, or at the end of a line that is followed by one with "=". */
function statementsIn(tokens: Token[]): Token[][] {
  const pieces: { tokens: Token[]; continues: boolean }[] = [{ tokens: [], continues: false }];
  let depth = 0;
  for (const [at, token] of tokens.entries()) {
    depth += nestingOf(token);
    const isStop = token.text === "." && !/^\d$/.test(tokens[at + 1]?.text ?? "");
    const isInNumber = token.text === "," && /^\d\d$/.test(`${tokens[at - 1]?.text}${tokens[at + 1]?.text}`);
    const ends =
      depth === 0 && !isInNumber && (isStop || [",", ";", "\\where", "\\and", "\n"].includes(token.text));
    const piece = pieces.at(-1) as (typeof pieces)[number];
    if (!ends) piece.tokens.push(token);
    else if (piece.tokens.length > 0) pieces.push({ tokens: [], continues: token.text === "\n" });
    else piece.continues &&= token.text === "\n";
  }
  const statements: Token[][] = [];
  for (const { tokens: line, continues } of pieces.filter((piece) => piece.tokens.length > 0)) {
    const above = statements.at(-1) ?? [];
    const isJoined =
      /^[-+*/=]$/.test(above.at(-1)?.text ?? "") || /^([-+*/=]|[([])$/.test(line[0]?.text ?? "");
    if (continues && isJoined) above.push(...line);
    else statements.push(line);
  }
  return statements;
}

/** Reads `name = …`, `name(a, b) = …` or `name_i = …`. Anything else is an expression with no name. */
function definitionIn(tokens: Token[]): Definition {
  const span = spanning(tokens[0] as Token, tokens.at(-1) as Token);
  const bare: Definition = { name: "", letter: "", parameters: [], takesVector: false, body: tokens, span };
  let depth = 0;
  const equals = tokens.findIndex((token) => {
    depth += nestingOf(token);
    return depth === 0 && token.text === "=";
  });
  const [first] = tokens as [Token];
  if (equals < 0 || !isLetter(first)) return bare;
  const head = tokens.slice(0, tokens[equals - 1]?.text === ":" ? equals - 1 : equals);
  const { name, end } = nameAt(head, 0);
  const named = { ...bare, name, letter: first.text, body: tokens.slice(equals + 1) };
  if (named.body.length === 0) refuse("translate-unfinished", { from: span.to, to: span.to });
  // In y = x^2 + y, the two sides are an equation.
  if (end === head.length) return named.body.some(({ text }) => text === name) ? bare : named;
  if (head[end]?.text !== "(" || head.at(-1)?.text !== ")") return bare;

  const inside = head.slice(end + 1, -1).filter(({ text }) => text !== "{" && text !== "}");
  if (inside.some(({ text }) => /^(\\[lc]?dots|\.)$/.test(text))) return { ...named, takesVector: true };
  const parameters: string[] = [];
  for (let at = end + 1; at < head.length - 1; ) {
    const token = head[at] as Token;
    if (isLetter(token)) {
      const found = nameAt(head, at);
      parameters.push(found.name);
      at = found.end;
    } else if ([",", ";", "{", "}", "\\vec"].includes(token.text)) at++;
    else return bare;
  }
  return { ...named, parameters, takesVector: inside.some(({ text }) => text === "\\vec") };
}
