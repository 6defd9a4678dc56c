// Validation of a scene that comes from a link or a file.
import { AnnealError } from "./error";
import type { Scene } from "./scene";

/** Parsing a formula with more characters is so costly that validation skips it. */
const LONG_FORMULA = 50_000;

type Describe = (scene: Scene) => Promise<unknown>;

/**
 * Rejects if the scene is invalid. An ambiguous formula passes, since the page asks the user which meaning it has.
 */
export async function checkStored(scene: Scene, describe: Describe): Promise<void> {
  if (hasLongFormula(scene)) return checkBesideFormula(scene, describe);
  try {
    await describe(scene);
  } catch (error) {
    if (!(error instanceof AnnealError && error.readings)) throw error;
    // The engine stops at the first fault, so the fields after the formula are still unchecked.
    if (error.field === "problem.energy") await checkBesideFormula(scene, describe);
  }
}

/** What a model's start, proposal and view may be depends on its unknowns, so only their types are checked. */
async function checkBesideFormula(scene: Scene, describe: Describe): Promise<void> {
  try {
    await describe(withBlankFormula(scene));
  } catch (error) {
    if (!(error instanceof AnnealError)) throw error;
    if (!lacksUnknowns(scene, error) && !error.readings) throw error;
  }
}

/** Whether the fault is that a formula has neither bounds nor unknowns of its own. */
export function lacksUnknowns({ problem }: Scene, { code, field }: AnnealError): boolean {
  return (
    code === "no-unknowns" ||
    (field === "problem.bounds" && problem.kind === "formula" && problem.bounds === undefined)
  );
}

/** Accepts a scene that is not yet validated. */
export function hasLongFormula(scene: Scene): boolean {
  const energy = scene?.problem?.energy;
  return typeof energy === "string" && energy.length > LONG_FORMULA;
}

/** The formula becomes a 0 and spaces. It keeps its length, so that the limit on that still applies. */
function withBlankFormula(scene: Scene): Scene {
  const length = [...(scene.problem.energy as string)].length;
  return { ...scene, problem: { ...scene.problem, energy: "0".padEnd(length) } as Scene["problem"] };
}
