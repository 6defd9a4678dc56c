// Puts the translation of a paste, or its fault, where the text was pasted.
import { AnnealError, faultOf } from "../../bridge/error";
import type { Paste } from "../../ui/formula-input";

/** The whole formula. Definitions go above the statement that was pasted into, and brackets keep the rest together. */
export function inPlace({ before, text, after }: Paste, formula: string): string {
  if (!(before + after).trim()) return formula;
  const lines = formula.split("\n");
  const last = lines.pop() as string;
  const start = statementStart(before);
  const [lead, trail] = [/^\s*/.exec(text)?.[0] ?? "", text.slice(text.trimEnd().length)];
  const left = before.slice(start) + lead;
  const isLoose = / (<|>|[<>=!]=|and|or) |^not /.test(last);
  const hasSign = /^\s*[+-]/.test(text);
  const isSetOff =
    (hasSign || /(^|[=(,+]|imi[sz]e)\s*$/.test(left)) && /^[ \t]*($|[\n),;+#-])/.test(trail + after);
  const piece = isSetOff && !isLoose ? last : `(${last})`;
  // A paste that begins with a sign is added to what stands before it.
  const sign = hasSign && piece[0] !== "-" ? "+ " : "";
  return [before.slice(0, start), ...lines.map((line) => `${line}\n`), left, sign, piece, trail, after].join(
    "",
  );
}

/** Where the last line begins that is outside brackets and continues no other. */
function statementStart(text: string): number {
  let [start, depth] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(/#.*|[-+*/^\\][ \t]*\n|\n(?![ \t]*[-+*/^])|[()[\]{}]/g)) {
    if (mark === "\n" && depth === 0) start = index + 1;
    depth += Number("([{".includes(mark)) - Number(")]}".includes(mark));
  }
  return start;
}

export function faultInPlace(paste: Paste, error: AnnealError): AnnealError {
  const { line = 1, column = 1, readings } = error;
  const above = paste.before.split("\n");
  return new AnnealError({
    ...faultOf(error),
    field: "problem.energy",
    line: line + above.length - 1,
    column: line === 1 ? column + [...(above.at(-1) as string)].length : column,
    readings: readings?.map(({ excerpt, formula }) => ({ excerpt, formula: inPlace(paste, formula) })),
  });
}
