// Splits LaTeX into symbols, without what only sets their size, spacing or alignment.
import { entryOf } from "./faults";
import { type Token, tokenize } from "./tokens";

const SPACING = String.raw`\\(?:[,;:! ()[\]]|(?:q?quad|displaystyle|textstyle|limits|nolimits|nonumber|notag|[bB]igg?[lr]?)(?![a-zA-Z]))`;
const LAYOUT = String.raw`\\(?:begin|end)\{(?:equation|align|aligned|split|gather|gathered|multline|displaymath)\*?\}|\\(?:label|tag)\{[^{}]*\}`;
const WORDS = String.raw`\\(?:begin|end|text|textrm|textit|mbox|mathrm|operatorname|mathbf|boldsymbol|bm|vec)\s*\{[^{}]*\}`;
const ARRAY_AS_CASES = String.raw`\\left\\\{\s*\\begin\{array\}\s*\{[lcr]{2}\}|\\end\{array\}\s*\\right\.`;
const TOKEN = new RegExp(
  String.raw`(?<skip>[^\S\n]+|[$~\u200b\u2061]|${SPACING}|${LAYOUT}|\\(?:left|right)\.)|${ARRAY_AS_CASES}|${WORDS}|\\\\(?:\[\d[\w.]*\])?|\\(?:left|right)\s*(?:\\?\||\\[lr]?[vV]ert)|\\[a-zA-Z]+|\\?[^]`,
  "gu",
);

const SYNONYMS = {
  "*": "\\cdot \\times \\ast · × ⋅",
  "/": "\\div",
  "-": "−",
  "<": "\\lt",
  ">": "\\gt",
  "<=": "\\le \\leq \\leqslant ≤",
  ">=": "\\ge \\geq \\geqslant ≥",
  "!=": "\\ne \\neq ≠",
  "\\frac": "\\dfrac \\tfrac \\cfrac",
  "\\pi": "π",
  "[": "\\lbrack",
  "]": "\\rbrack",
  "\\{": "\\lbrace",
  "\\}": "\\rbrace",
  "|": "\\vert",
  "\\|": "\\Vert",
  "\\lvert": "\\left| \\left\\vert \\left\\lvert",
  "\\rvert": "\\right| \\right\\vert \\right\\rvert",
  "\\lVert": "\\left\\| \\left\\Vert \\left\\lVert",
  "\\rVert": "\\right\\| \\right\\Vert \\right\\rVert",
  "\\mod": "\\bmod",
  "\\and": "\\land \\wedge",
  "\\or": "\\lor \\vee",
  "\\if": "\\for \\when",
  "\\otherwise": "\\else \\elsewhere",
  "\\where": "\\with",
  "\\begin{cases}": "\\begin{dcases}",
  "\\end{cases}": "\\end{dcases}",
};
const CANONICAL = Object.fromEntries(
  Object.entries(SYNONYMS).flatMap(([text, others]) => others.split(" ").map((other) => [other, text])),
);

/** `\text{if }` and `\operatorname{sgn}` become commands. A bold letter becomes `\vec` and that letter. */
function spelt(text: string): string[] {
  if (text.startsWith("\\\\")) return ["\\\\"];
  if (text.includes("{array}") && /\\(left|right)/.test(text))
    return [text.includes("begin") ? "\\begin{cases}" : "\\end{cases}"];
  const [, command = "", braced] = /^\\(\w+)\s*\{(.*)\}$/s.exec(text) ?? [];
  if (braced === undefined || command === "begin" || command === "end")
    return [text.replace(/(?<=.)\s+/g, "")];
  const word = braced.replace(/\\[ ,;]|[\s,.:~]/g, "");
  if (/^(mathbf|boldsymbol|bm|vec)$/.test(command)) return ["\\vec", word];
  if (word.length <= 1) return [...word];
  return [`\\${word.toLowerCase()}`];
}

export const OPENERS = ["(", "[", "{", "\\{", "\\lvert", "\\lVert", "\\lfloor", "\\lceil", "\\begin{cases}"];
export const CLOSERS = [")", "]", "}", "\\}", "\\rvert", "\\rVert", "\\rfloor", "\\rceil", "\\end{cases}"];

export const nestingOf = ({ text }: Token) => Number(OPENERS.includes(text)) - Number(CLOSERS.includes(text));

/** Wikipedia wraps each line of a formula in `{\displaystyle …}`, and an environment in further braces. */
function isWrapper(text: string, at: number): boolean {
  const [before, after] = [text.slice(Math.max(0, at - 20), at), text.slice(at, at + 20)];
  if (/^\{\\begin\{aligned\}/.test(after)) return /style\s*$/.test(before);
  return /^\{\s*\\(display|text)style/.test(after) && /(^|\n|\}\s)[\s$]*$/.test(before);
}

/**
 * A formula that is selected on Wikipedia is copied twice: as its symbols, spaced out, and then as LaTeX. This blanks
 * the first copy, which is known by having the same digits and not ending in an operator.
 */
function withoutSpacedCopy(text: string): string {
  const digitsOf = (part: string) => part.replace(/\D/g, "");
  return text.replace(/(?<=^|\})([^{}\\]+)(?=(\{\\displaystyle.*\}))/g, (copy, _, latex: string) => {
    const symbols = copy.trim().split(/\s+/);
    const isCopy =
      symbols.length > 2 && !/[-+*/=(,]$/.test(copy.trim()) && digitsOf(copy) === digitsOf(latex);
    return isCopy ? `${" ".repeat(copy.length - 1)}\n` : copy;
  });
}

export function latexTokens(source: string): Token[] {
  const text = withoutSpacedCopy(source);
  const tokens: Token[] = [];
  let [depth, cases, wrappers] = [0, 0, 0];
  for (const raw of tokenize(text, TOKEN)) {
    if (depth === 0 && raw.text === "{" && isWrapper(text, raw.from)) {
      wrappers++;
      continue;
    }
    if (depth === 0 && raw.text === "}" && wrappers > 0) {
      wrappers--;
      continue;
    }
    for (const each of spelt(raw.text)) {
      const token = { ...raw, text: entryOf(CANONICAL, each) ?? each };
      const isBreak = each === "\n" || (each === "\\\\" && cases === 0);
      if (each === "\\left" || each === "\\right" || (each === "&" && cases === 0) || (isBreak && depth > 0))
        continue;
      depth += nestingOf(token);
      cases += Number(token.text === "\\begin{cases}") - Number(token.text === "\\end{cases}");
      tokens.push(isBreak ? { ...token, text: "\n" } : token);
    }
  }
  return withoutIdleBraces(tokens);
}

/** Wikipedia writes `{\text{if }}` and `{\bigl (}`, whose braces group nothing. */
function withoutIdleBraces(tokens: Token[]): Token[] {
  const isIdle = (at: number) =>
    tokens[at]?.text === "{" &&
    tokens[at + 2]?.text === "}" &&
    /^([()[\]|]|\\[{}|]|\\(if|otherwise|where|and|or|mod))$/.test(tokens[at + 1]?.text ?? "");
  return tokens.filter((_, at) => !isIdle(at) && !isIdle(at - 2));
}
