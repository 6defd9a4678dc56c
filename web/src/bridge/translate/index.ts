// Translates other notations into formulas. It is built as a script of its own, which is fetched with the first call.
import type { SourceLanguage, Translation } from "../api";
import { fillBlanks } from "../error";
import type { Fault } from "../reply-types";
import type { Problem } from "../scene";
import { detect } from "./detect";
import { evaluate } from "./evaluate";
import { LIMITS, Refusal, TRANSLATION_FAULTS } from "./faults";
import { readJavaScript } from "./javascript";
import { readLatex } from "./latex";
import { readMatlab } from "./matlab";
import { print } from "./print";
import { readPython } from "./python";
import { readSpreadsheet } from "./spreadsheet";
import type { Term } from "./term";

/** The error is plain data, since this script has its own copy of any class. */
export type Outcome = Translation | { fault: Fault };

/** What the engine finds wrong with a problem, if anything. */
export type Check = (problem: Problem) => Promise<Pick<Fault, "freeNames"> | undefined>;

const PROGRAM_READERS = { python: readPython, javascript: readJavaScript, matlab: readMatlab };

/** What the engine reads in a line of Python or JavaScript, but not as that language does. */
const READ_DIFFERENTLY = /\bx\[|\]\s*\[|\bround\b|\^|=\s*\[/;
const MAX_EXCERPT = 40;

export async function translate(pasted: string, check: Check): Promise<Outcome> {
  const unchanged = { formula: pasted };
  // Each replacement keeps the line and the column of what follows.
  const text = pasted
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u2009\u202f]/g, " ")
    .replace(/^\ufeff/, "")
    .replaceAll("−", "-");
  const { languages, isCertain } = detect(text.slice(0, LIMITS.length));
  if (languages.length === 0) return unchanged;
  const isFormula = await isPlainFormula(pasted, check);
  if (isFormula && !(isCertain && READ_DIFFERENTLY.test(text))) return unchanged;

  const attempts = languages.flatMap((language) => attempt(text, language));
  const translations = attempts.filter((each) => "formula" in each);
  const formulas = [...new Set(translations.map(({ formula }) => formula))];
  if (formulas.length > 1) return { fault: choiceAmong(formulas, text) };
  if (translations[0]) return translations[0];
  const refusal = attempts[0] as Refusal;
  const staysFormula = !isCertain || (isFormula && refusal.code !== "translate-xor");
  return staysFormula ? unchanged : { fault: faultOf(refusal, text) };
}

/** Whether the engine reads the text in some scene, with its free names as sliders. */
async function isPlainFormula(energy: string, check: Check): Promise<boolean> {
  for (const dimension of [2, 3, 100]) {
    const problem: Problem = { kind: "formula", energy, bounds: Array(dimension).fill([0, 1]) };
    const fault = await check(problem);
    const params = Object.fromEntries(fault?.freeNames?.map((name) => [name, { value: 1 }]) ?? []);
    if (!fault || (fault.freeNames && !(await check({ ...problem, params })))) return true;
  }
  return false;
}

function attempt(text: string, language: SourceLanguage): (Translation | Refusal)[] {
  try {
    if (text.length > LIMITS.length) return [new Refusal("translate-too-long", undefined, LIMITS.length)];
    return meanings(text, language).map((term) => ({ formula: print(term), language }));
  } catch (error) {
    // Lezer and Acorn recurse before any limit here can apply.
    const isOverflow = error instanceof RangeError || (error as Error).name === "InternalError";
    if (isOverflow) return [new Refusal("translate-too-deep", undefined, LIMITS.nesting)];
    if (error instanceof Refusal) return [error];
    throw error;
  }
}

function meanings(text: string, language: SourceLanguage): Term[] {
  if (language === "spreadsheet") return [readSpreadsheet(text)];
  if (language !== "latex") return evaluate(PROGRAM_READERS[language](text), { from: 0, to: text.length });
  // \log has base 10 in Desmos, which writes every bracket with \left, and has none of these other marks.
  const mayBeDesmos =
    /\\log(?![_a-z])/.test(text) &&
    !/\$|\\(displaystyle|textstyle|begin|mathbf|text|\[)|(?<!\\left)\(/.test(text);
  return (mayBeDesmos ? ["log", "log10"] : ["log"]).map((log) => readLatex(text, log));
}

/** Each excerpt begins a little before the place where the formulas part. */
function choiceAmong(formulas: string[], text: string): Fault {
  const [first] = formulas as [string];
  let shared = 0;
  while (formulas.every((formula) => formula[shared] === first[shared])) shared++;
  const start = shared < MAX_EXCERPT / 2 ? 0 : shared - MAX_EXCERPT / 4;
  const readings = formulas.map((formula) => ({
    excerpt: (start ? "…" : "") + excerptOf(formula.slice(start)),
    formula,
  }));
  const isOfInput =
    formulas.some((formula) => /\bx\b(?!\[)/.test(formula)) &&
    first.includes("x[") &&
    !text.includes("\\log");
  const { 0: word = text, index: from = 0 } = (isOfInput ? /\bx\b/ : /\\log|%|round/).exec(text) ?? {};
  const refusal = new Refusal(isOfInput ? "translate-number-or-list" : "translate-readings", {
    from,
    to: from + word.length,
  });
  return { ...faultOf(refusal, text), readings };
}

function excerptOf(text: string): string {
  const characters = [...text.trim().replace(/\s+/g, " ")];
  return characters.length > MAX_EXCERPT
    ? `${characters.slice(0, MAX_EXCERPT).join("")}…`
    : characters.join("");
}

function faultOf({ code, span, limit }: Refusal, text: string): Fault {
  const { from, to } = span ?? { from: 0, to: text.length };
  const above = text.slice(0, from).split("\n");
  const [marked = ""] = text.slice(from, to).split("\n");
  const [line, column] = [above.length, [...(above.at(-1) as string)].length + 1];
  const args: Fault["args"] = limit ? { limit } : { text: excerptOf(marked) };
  const reason = fillBlanks(TRANSLATION_FAULTS[code], args);
  return {
    code,
    args,
    field: "text",
    line,
    column,
    length: [...marked].length,
    reason,
    message: `text:${line}:${column}: ${reason}`,
  };
}
