// When a formula is typed over another, these remove the old one's sliders and unknowns, and correct the size.
import type { AnnealError, Description, Engine, Param, Scene } from "../bridge";
import { isModel } from "./capabilities";
import type { Preset } from "./draft";
import { coordinatesOf, isSame, withDimension, withoutCoordinates, withoutParam, withProblem } from "./edits";

/** The number of bits or of coordinates. */
function sizeOf({ problem }: Scene): number {
  return problem.n ?? problem.bounds?.length ?? 0;
}

export function withSize(scene: Scene, size: number): Scene {
  if (scene.problem.n === undefined) return withDimension(scene, size);
  return { ...withProblem(scene, { n: size }), start: undefined };
}

/** The size at which the formula would read the whole of its shortest list, if its lists give one. */
function sizeOfLists({ listsReadToN }: Description): number | undefined {
  return listsReadToN.length > 0 ? Math.min(...listsReadToN.map(({ length }) => length)) : undefined;
}

/** Grows the problem to match lists that were just lengthened. With unchanged lists, a smaller size is deliberate. */
export function withSizeOfLists(scene: Scene, now: Description, before: Description | undefined): Scene {
  const size = sizeOfLists(now);
  const isNew = !before || size !== sizeOfLists(before);
  return size !== undefined && size > now.size && isNew ? withSize(scene, size) : scene;
}

/**
 * For a formula with named unknowns, removes the unknowns and sliders that it does not use. If it uses none of the
 * `earlier` unknowns it is a new problem, so sliders from a preset are removed too, and become free names again.
 */
export function withoutUnused(scene: Scene, now: Description, earlier: string[], presets: Preset[]): Scene {
  const { removableCoordinates: unused, coordinates, usedParams } = now;
  if (!scene.problem.names) return scene;
  const kept = coordinates.filter((_, index) => !unused.includes(index));
  const isAnotherProblem = kept.length > 0 && !kept.some((name) => earlier.includes(name));
  const leftover = Object.entries(scene.problem.params ?? {})
    .filter(
      ([name, param]) => !usedParams.includes(name) || (isAnotherProblem && isOfPreset(name, param, presets)),
    )
    .map(([name]) => name);
  const trimmed = leftover.reduce(withoutParam, scene);
  return unused.length > 0 && kept.length > 0 ? withoutCoordinates(trimmed, unused) : trimmed;
}

/** A model that has none of the earlier unknowns is a new problem, so it sheds a preset's sliders that it does not use. */
export function withoutPresetSliders(
  scene: Scene,
  now: Description,
  before: Description,
  presets: Preset[],
): Scene {
  const namesIn = ({ model, coordinates }: Description) =>
    model?.unknowns.map(({ name }) => name) ?? coordinates;
  const earlier = namesIn(before);
  if (!isModel(scene) || namesIn(now).some((name) => earlier.includes(name))) return scene;
  return Object.entries(scene.problem.params ?? {})
    .filter(([name, param]) => now.unusedParams.includes(name) && isOfPreset(name, param, presets))
    .map(([name]) => name)
    .reduce(withoutParam, scene);
}

function isOfPreset(name: string, { min, max }: Param, presets: Preset[]): boolean {
  return presets.some(({ scene }) => {
    const own = scene.problem.params?.[name];
    return own !== undefined && own.min === min && own.max === max;
  });
}

/** Repairs a scene whose formula was rejected because of a clashing slider or an index beyond the size. */
export async function withErrorRepaired(engine: Engine, scene: Scene, error: AnnealError, maxBits: number) {
  const { name, index, count } = error.args as { name: string; index: number; count: number };
  if (error.field !== "problem.energy") return scene;
  if (error.code === "redefined" && Object.hasOwn(scene.problem.params ?? {}, name))
    return withoutParam(scene, name);
  if (isModel(scene) || error.code !== "bad-index" || index <= count) return scene;

  const fits = (size: number) =>
    engine.describe(withSize(scene, size)).then(
      () => true,
      () => false,
    );
  if (name !== "x")
    return count < sizeOf(scene) && isUniform(scene) && (await fits(count)) ? withSize(scene, count) : scene;
  if (scene.problem.n === undefined) return scene;
  const size = await smallestValidSize(count, maxBits, fits);
  return size === undefined ? scene : withSize(scene, size);
}

/** Whether the coordinates are all alike, so that dropping some loses nothing. */
function isUniform(scene: Scene): boolean {
  const ranges = coordinatesOf(scene).map(({ bounds, log }) => [bounds, log]);
  return !scene.problem.names && ranges.every((range) => isSame(range, ranges[0]));
}

/** Bisects between a size that is too small and the largest. */
async function smallestValidSize(tooSmall: number, most: number, fits: (size: number) => Promise<boolean>) {
  if (!(await fits(most))) return undefined;
  let [low, high] = [tooSmall, most];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (await fits(middle)) high = middle;
    else low = middle;
  }
  return high;
}
