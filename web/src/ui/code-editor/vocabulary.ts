// The words that a formula may use: the engine's, the problem's, and those that the text itself declares.
import type { Reference } from "../../bridge";
import type { Syntax } from "./props";

export interface Entry {
  kind: "function" | "name" | Reference["words"][number]["kind"];
  name: string;
  usage: string;
  aliases: string[];
  /** The key of the message that explains it. */
  help: string;
}

export const NAME = /[\p{L}_][\p{L}\d_]*/u;

/** A name at the start of a statement that is given a value, with its arguments if it has any. */
const DEFINITION = new RegExp(
  String.raw`(?:^|;|imi[sz]e )[ \t]*(${NAME.source})(\([^()\n]{0,200}\))?[ \t]*:?=(?!=)`,
  "gmu",
);

export function builtInEntries({ functions, words }: Reference): Entry[] {
  return [
    ...functions.map((entry): Entry => ({ ...entry, kind: "function", help: `function.${entry.name}` })),
    ...words.map((entry): Entry => ({ ...entry, help: `word.${entry.name}` })),
  ];
}

/** Whether brackets follow the word. */
export const isCalled = ({ name, usage }: Entry): boolean => usage.startsWith(`${name}(`);

/** The text is skimmed and not parsed, since it is usually half typed while names are wanted. */
export function ownEntries({ names = {} }: Syntax, text: string): Entry[] {
  const code = text.replace(/"[^"\n]*"|#.*/g, "");
  const entries = new Map<string, Entry>();
  function add(role: string, name: string, parameters = "") {
    if (entries.has(name)) return;
    entries.set(name, { kind: "name", name, usage: name + parameters, aliases: [], help: `name.${role}` });
  }
  for (const [role, given = []] of Object.entries(names)) for (const name of given) add(role, name);
  for (const name of declaredUnknowns(code)) add("unknown", name);
  for (const [, name = "", parameters] of code.matchAll(DEFINITION)) add("defined", name, parameters);
  return [...entries.values()];
}

/** In `unknown a[1..N], b in {1, 2}, c in 1..4` each name follows the keyword, or a comma outside brackets. */
function* declaredUnknowns(code: string): Iterable<string> {
  for (const [, list = ""] of code.matchAll(/(?:^|;)[ \t]*unknowns?[ \t]([^;\n]*)/gim)) {
    let [depth, isExpected] = [0, true];
    for (const [token] of list.matchAll(new RegExp(`${NAME.source}|\\S`, "gu"))) {
      if (isExpected && NAME.test(token)) yield token;
      depth += Number("([{".includes(token)) - Number(")]}".includes(token));
      isExpected = token === "," && depth === 0;
    }
  }
}

/** The entries that a word may be the start of, the text's own first. Those hide built-in words of the same name. */
export function entriesStartingWith(start: string, syntax: Syntax, text: string): Entry[] {
  const matches = new Map<string, Entry>();
  for (const entry of [...ownEntries(syntax, text), ...builtInEntries(syntax.reference)]) {
    const spelling = [entry.name, ...entry.aliases].find((one) =>
      one.toLowerCase().startsWith(start.toLowerCase()),
    );
    if (spelling && !matches.has(entry.name)) matches.set(entry.name, entry);
  }
  return [...matches.values()];
}
