// Ranges of a text, in UTF-16 units as CodeMirror counts them.
import type { Place } from "./props";

export interface Range {
  from: number;
  to: number;
}

/** The text as an editor holds it. The functions below expect this form. */
export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** Where an error is. Its column and length count code points. It ends with its line, and is empty past that end. */
export function rangeOf(text: string, { line, column, length }: Place): Range | undefined {
  const lines = text.split("\n", line);
  if (!line || !column || line > lines.length) return undefined;
  const characters = [...(lines.pop() as string)];
  const start = lines.reduce((sum, { length }) => sum + length + 1, 0);
  const offsetOf = (count: number) => start + characters.slice(0, count).join("").length;
  return { from: offsetOf(column - 1), to: offsetOf(column - 1 + Math.max(1, length ?? 1)) };
}

/** The shortest single replacement that turns one text into another, and splits no surrogate pair. */
export function changeBetween(old: string, next: string): Range & { insert: string } {
  const shorter = Math.min(old.length, next.length);
  let [from, kept] = [0, 0];
  while (from < shorter && old[from] === next[from]) from++;
  if (isInPair(old, from)) from--;
  while (from + kept < shorter && old[old.length - 1 - kept] === next[next.length - 1 - kept]) kept++;
  if (isInPair(old, old.length - kept)) kept--;
  return { from, to: old.length - kept, insert: next.slice(from, next.length - kept) };
}

const isInPair = (text: string, offset: number) => (text.codePointAt(offset - 1) ?? 0) > 0xffff;
