// The commands and tables of docs/hosting.md.
import { codeBlocks, codeSpans, readPage, rowsWith } from "../support/markdown.mjs";

export const MANUAL = readPage("hosting.md");

/** The text under a heading. */
export const section = (title) => MANUAL.split(/^## /m).find((text) => text.startsWith(`${title}\n`));

/** The lines of a section's first shell block, without their comments. */
export function commandsUnder(title) {
  return codeBlocks("sh", section(title))[0]
    .trim()
    .split("\n")
    .map((line) => line.replace(/ +#.*/, ""));
}

/** Whether the table of what `make dist` makes has a file of this name. */
export function isListed(name) {
  const patterns = rowsWith("File", MANUAL).map((row) => codeSpans(row.File)[0]);
  return patterns.some((pattern) =>
    new RegExp(`^${pattern.replace("VERSION", "[\\d.]+").replace("OS-ARCH", "\\w+-\\w+")}$`).test(name),
  );
}
