// Puts a pasted table's lists into the text of a formula.
import type { Definition } from "../../bridge";
import type { Paste } from "../../ui/formula-input";

/** The line that is being written ends like "d =", and so names what is pasted. */
const AWAITS_LITERAL = /([\p{L}\p{N}_]+)\s*=[ \t]*$/u;
/** The same, between the brackets of "d = []". */
const AWAITS_ENTRIES = /([\p{L}\p{N}_]+)\s*=\s*\[\s*$/u;

/** The formula with definitions in the place of the pasted text, and the names that they have there. */
export function withDefinitions(
  { before, after }: Paste,
  definitions: Definition[],
): { energy: string; names: string[] } {
  const isBracketed = AWAITS_ENTRIES.test(before.slice(-200)) && /^\s*\]/.test(after);
  const awaiting = before.slice(-200).match(isBracketed ? AWAITS_ENTRIES : AWAITS_LITERAL);
  const lineStart = before.lastIndexOf("\n", before.length - (awaiting?.[0].length ?? 0) - 1) + 1;
  const [above, line] = [before.slice(0, lineStart), before.slice(lineStart)];

  // A name that awaits a value takes the last definition, which holds the numbers of a matrix with labels.
  const own = renamed(awaiting ? definitions.slice(0, -1) : definitions, before + after);
  const lines = own.map(({ name, literal }) => `${name} = ${literal}\n`).join("");
  const names = own.map(({ name }) => name);
  if (!awaiting) return { energy: above + lines + (line + after).replace(/^[ \t]*\n/, ""), names };

  const { literal } = definitions.at(-1) as Definition;
  const value = isBracketed ? literal.slice(1, -1) : literal;
  return { energy: above + lines + line + value + after, names: [...names, awaiting[1] as string] };
}

/** Numbers each name that the formula defines already. */
function renamed(definitions: Definition[], formula: string): Definition[] {
  const taken = new Set(
    Array.from(formula.matchAll(/^[ \t]*([\p{L}\p{N}_]+)[ \t]*=(?!=)/gmu), ([, name]) => name),
  );
  return definitions.map(({ name: wanted, literal }) => {
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted}_${count}`;
    taken.add(name);
    return { name, literal };
  });
}
