import { inputError } from "./error";
import type { Scene } from "./scene";

/** In characters. The longest formula fits, even with every character escaped. */
const MOST_FILE_LENGTH = 4_000_000;

export function checkFileLength(characters: number): void {
  if (characters > MOST_FILE_LENGTH) throw inputError("file", "file-too-large", { limit: MOST_FILE_LENGTH });
}

/** Turns a file's text into a scene that `check` has accepted. */
export async function importFile(text: string, check: (scene: Scene) => Promise<unknown>): Promise<Scene> {
  checkFileLength(text.length);
  const { readSceneFile } = await import("./scene-file");
  return readSceneFile(text, check);
}
