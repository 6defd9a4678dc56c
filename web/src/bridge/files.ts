import { type AnnealError, engineError, inputError } from "./error";
import type { Scene } from "./scene";

/** In characters. It is the engine's limit on a problem's data. */
const MOST_FILE_LENGTH = 16_000_000;

export function checkFileLength(characters: number): void {
  if (characters > MOST_FILE_LENGTH) throw inputError("file", "file-too-large", { limit: MOST_FILE_LENGTH });
}

/** A scene's file begins with an object or a comment, and no problem's does. */
const SCENE_START = /^\s*(\{|\/\/|\/\*)/;

/** Turns a file's text into a scene that `check` has accepted, or that `readProblem` has made of it. */
export async function importFile(
  name: string,
  text: string,
  check: (scene: Scene) => Promise<unknown>,
  readProblem: (name: string, text: string) => Promise<Scene>,
): Promise<Scene> {
  checkFileLength(text.length);
  if (!SCENE_START.test(text)) {
    try {
      return await readProblem(name, text);
    } catch (error) {
      const meantAsScene = /\.json$/i.test(name) && (error as AnnealError).code === "unknown-format";
      if (!meantAsScene) throw error;
    }
  }
  const { readSceneFile } = await import("./scene-file").catch((cause) => {
    throw engineError("load-failed", cause);
  });
  return readSceneFile(text, check);
}
