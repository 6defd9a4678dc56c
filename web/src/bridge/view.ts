// A view's enumerated values name parts of the page, so the bridge validates them and the engine passes them through.
import { inputError } from "./error";
import type { Scene } from "./scene";
import WORDS from "./view-words.json";

const MAX_QUOTE_LENGTH = 64;

/** Accepts a scene that is not yet validated. The engine refuses values of the wrong type. */
export function checkViewWords(scene: Scene): void {
  for (const field of ["speed", "picture", "panel", "topic"] as const) {
    const word = scene?.view?.[field];
    if (word) checkWord(`view.${field}`, word, WORDS[field]);
  }
  checkAutomatic("view.automatic", scene?.view?.automatic);
  checkAutomatic("view.versus.automatic", scene?.view?.versus?.automatic);
}

function checkAutomatic(field: string, automatic: unknown): void {
  if (!Array.isArray(automatic)) return;
  if (automatic.length > WORDS.automatic.length) {
    throw inputError(field, "length-range", {
      got: automatic.length,
      min: 0,
      max: WORDS.automatic.length,
    });
  }
  for (const [index, word] of automatic.entries()) checkWord(`${field}[${index}]`, word, WORDS.automatic);
}

function checkWord(field: string, word: unknown, words: string[]): void {
  if (typeof word !== "string" || words.includes(word)) return;
  const kind = word.length > MAX_QUOTE_LENGTH ? `${word.slice(0, MAX_QUOTE_LENGTH)}…` : word;
  throw inputError(field, "unknown-kind", { kind, kinds: words.join(", ") });
}
