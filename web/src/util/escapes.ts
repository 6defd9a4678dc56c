// Escaping of untrusted text for HTML and for JSON in scripts.

/** Line breaks are escaped too, since an empty line would end a block of HTML in Markdown. */
export function escapeHtml(text: string): string {
  // Site generators read braces as templates and backslashes as escapes, and Quarto runs code between backticks.
  return text.replace(/[&<>"'{}`\\\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** One UTF-16 code unit, as a JSON string may spell it. */
export function jsonEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** JSON that can stand inside a script element, on one line. */
export function scriptSafeJson(value: unknown): string {
  // Outside a string, a brace is never followed by another opening one or by "%".
  return JSON.stringify(value).replace(/[<>&`\u2028\u2029]|(?<=\{)[{%#]/g, jsonEscape);
}
