// Colours a formula word by word. Only the engine parses it, so a colour never says that a text is valid.
import { StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tagHighlighter, tags } from "@lezer/highlight";
import type { Reference } from "../../bridge";
import { builtInEntries, type Entry, isCalled, NAME } from "./vocabulary";

const NUMBER = /^(\d+(\.(?!\.)\d*)?|\.\d+)(e[+-]?\d+)?/i;
const QUOTED = /^["“][^"”]*["”]?/;
const NAME_AHEAD = new RegExp(`^${NAME.source}`, "u");

const CLASSES = tagHighlighter([
  { tag: tags.keyword, class: "token-keyword" },
  { tag: tags.standard(tags.variableName), class: "token-function" },
  { tag: [tags.number, tags.atom], class: "token-number" },
  { tag: tags.string, class: "token-string" },
  { tag: tags.comment, class: "token-comment" },
]);

export function highlighting(reference: Reference): Extension {
  return [StreamLanguage.define({ token: tokenReader(reference) }), syntaxHighlighting(CLASSES)];
}

/** Gives a function that reads one token, and returns the name of its style. */
export function tokenReader(reference: Reference): (stream: StringStream) => string | null {
  const entries = builtInEntries(reference);
  const spellings = (isWanted: (entry: Entry) => boolean) =>
    entries.filter(isWanted).flatMap(({ name, aliases }) => [name, ...aliases]);
  const called = new Set(spellings(isCalled));
  const constants = new Set(spellings(({ kind }) => kind === "constant"));
  const keywords = spellings(({ kind }) => kind === "keyword").map((word) => word.replaceAll(".", "\\."));
  const keyword = new RegExp(`^(${keywords.join("|")})(?![\\p{L}\\d_])`, "iu");

  return (stream) => {
    if (stream.eatSpace() || stream.match("..")) return null;
    if (stream.match(/^#.*/)) return "comment";
    if (stream.match(QUOTED)) return "string";
    if (stream.match(NUMBER)) return "number";
    const [name] = (stream.match(NAME_AHEAD, false) as RegExpMatchArray | null) ?? [];
    if (!name) {
      stream.next();
      return null;
    }
    // Without its bracket, a word such as `length` is more likely the user's own name.
    const isCall = called.has(name.toLowerCase()) && stream.string[stream.pos + name.length] === "(";
    if (!isCall && stream.match(keyword)) return "keyword";
    stream.match(name);
    if (isCall) return "variableName.standard";
    return constants.has(name) ? "atom" : null;
  };
}
