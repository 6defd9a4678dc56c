// A formula gets its unknowns from the scene's bounds, and a model from its text. When typing turns one into the
// other, these change the rest of the scene to match. The engine's faults say when.
import type { AnnealError, Engine, Problem, Scene } from "../bridge";
import { lacksUnknowns } from "../bridge/stored";
import { isModel } from "./capabilities";
import { type Coordinate, isSame, NEW_BOUNDS, withCoordinates, withProblem } from "./edits";

/** The settings that were tuned for the unknowns that have gone. */
const UNTUNED = { start: undefined, schedule: undefined, proposal: undefined };

/** One, two and three coordinates, under their usual names. */
const USUAL: Coordinate[][] = ["x", "xy", "xyz"].map((names) =>
  [...names].map((name) => ({ name, bounds: NEW_BOUNDS, log: false })),
);

interface Earlier {
  /** The last scene that ran. */
  scene: Scene | undefined;
  /** Coordinates that the formula has had, the likeliest to be wanted first. */
  coordinates: Coordinate[][];
}

/** Gives the scene itself if the fault is the user's to mend. */
export async function withModelRepaired(
  engine: Engine,
  scene: Scene,
  error: AnnealError,
  earlier: Earlier,
): Promise<Scene> {
  if (error.code === "unknown-with-bounds") {
    const { energy = "", params, maximize } = scene.problem;
    return { ...scene, ...UNTUNED, problem: { kind: "formula", energy, params, maximize } as Problem };
  }
  if (lacksUnknowns(scene, error)) {
    const bounded = await withBounds(engine, scene, [...earlier.coordinates, ...USUAL]);
    // A text that still has constraints or a drawing is likelier a model that is half typed, and its fault says so.
    return bounded.runs || error.code !== "no-unknowns" ? bounded.scene : scene;
  }
  if (error.code === "opposite-goals") return withProblem(scene, { maximize: undefined });

  // A setting that has worked until now, and is refused though it is unchanged, does not suit the new problem.
  const setting = (["method", "proposal", "start"] as const).find((name) => error.field?.startsWith(name));
  if (!setting || !scene[setting] || !isSame(scene[setting], earlier.scene?.[setting])) return scene;
  if (setting === "start" && !isModel(scene)) return scene;
  return { ...scene, [setting]: undefined, ...(setting === "method" && { rungs: undefined }) };
}

/** Takes the first of the candidates under which the formula is valid, or else the one that leaves fewest names free. */
async function withBounds(engine: Engine, scene: Scene, candidates: Coordinate[][]) {
  let closest = { scene, runs: false, free: Number.POSITIVE_INFINITY };
  for (const coordinates of candidates.filter(({ length }) => length > 0)) {
    const bounded = withCoordinates({ ...scene, ...UNTUNED }, coordinates);
    const error = await engine.describe({ problem: bounded.problem }).then(
      () => undefined,
      (fault: AnnealError) => fault,
    );
    if (!error) return { scene: bounded, runs: true };
    const free = error.freeNames?.length ?? Number.MAX_VALUE;
    if (free < closest.free) closest = { scene: bounded, runs: false, free };
  }
  return closest;
}
