// Reads the examples out of the manual. It knows only the Markdown that those pages use.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/command.mjs";

export const readPage = (name) => readFileSync(join(ROOT, "docs", name), "utf8").replaceAll("\r\n", "\n");

function cells(line) {
  const betweenBars = line.split(/(?<!\\)\|/).slice(1, -1);
  return betweenBars.map((cell) => cell.trim().replaceAll("\\|", "|"));
}

/** The rows, keyed by heading, of every table that has this column. Finding none is an error. */
export function rowsWith(column, page) {
  const rows = page.match(/(?:^\|.*\n)+/gm).flatMap((table) => {
    const [headings, , ...body] = table.trimEnd().split("\n").map(cells);
    if (!headings.includes(column)) return [];
    return body.map((row) => Object.fromEntries(headings.map((heading, i) => [heading, row[i]])));
  });
  if (rows.length === 0) throw new Error(`No table has the column "${column}".`);
  return rows;
}

export const codeSpans = (text) => Array.from(text.matchAll(/`([^`]+)`/g), ([, code]) => code);

/** The text of every fenced block in this language. Finding none is an error. */
export function codeBlocks(language, page) {
  const blocks = [...page.matchAll(/^```(\w*)\n(.*?)^```$/gms)].filter((block) => block[1] === language);
  if (blocks.length === 0) throw new Error(`No block is in the language "${language}".`);
  return blocks.map((block) => block[2]);
}
