// The check on a scene that comes from a link or a file.
import { AnnealError } from "./error";
import type { Scene } from "./scene";

/** Reading a formula of more characters takes so much memory and time that opening a scene does not. */
const LONG_FORMULA = 50_000;

/**
 * Rejects unless the scene can be opened. One whose formula is ambiguous can be, since its reader will be asked
 * which meaning it has.
 */
export async function checkStored(scene: Scene, describe: (scene: Scene) => Promise<unknown>): Promise<void> {
  try {
    await describe(hasLongFormula(scene) ? withBlankFormula(scene) : scene);
  } catch (error) {
    if (!(error instanceof AnnealError && error.readings)) throw error;
    // The engine stops at the first fault, so the fields after the formula are still unchecked.
    if (error.field === "problem.energy") await checkStored(withBlankFormula(scene), describe);
  }
}

/** The scene has not been checked yet, so it may be anything. */
export function hasLongFormula(scene: Scene): boolean {
  const energy = scene?.problem?.energy;
  return typeof energy === "string" && energy.length > LONG_FORMULA;
}

/** The formula becomes a 0 and spaces. It keeps its length, so that the limit on that still applies. */
function withBlankFormula(scene: Scene): Scene {
  const length = [...(scene.problem.energy as string)].length;
  return { ...scene, problem: { ...scene.problem, energy: "0".padEnd(length) } as Scene["problem"] };
}
