// Pure changes to a scene. They keep its per-coordinate fields in step and judge nothing:
// only the engine says whether the outcome is valid.
import type { FormulaProblem, Interval, Param, Proposal, Scene, Schedule } from "../../bridge";

const NEW_SLIDER: Param = { value: 1, min: -5, max: 5 };
const NEW_BOUNDS: Interval = [-5, 5];

export function scheduleOf({ schedule = "auto" }: Scene): Schedule {
  return typeof schedule === "string" ? ({ kind: schedule } as Schedule) : schedule;
}

export function proposalOf({ proposal = "auto" }: Scene): Proposal {
  return typeof proposal === "string" ? { kind: proposal } : proposal;
}

/** Whether all of a method's chains aim at p_T for the schedule's temperature. */
export function followsSchedule({ method = "anneal" }: Scene): boolean {
  return method === "anneal" || method === "population";
}

/** The factor that turns the engine's energy back into the value of the user's formula. */
export function signOf(scene: Scene): 1 | -1 {
  return scene.problem.maximize ? -1 : 1;
}

export function inUsersSign(scene: Scene, energies: number[]): number[] {
  return energies.map((energy) => signOf(scene) * energy);
}

export function withProblem(scene: Scene, change: Partial<FormulaProblem>): Scene {
  return { ...scene, problem: { ...scene.problem, ...change } };
}

export function withParam(scene: Scene, name: string, param: Param): Scene {
  return withProblem(scene, { params: { ...scene.problem.params, [name]: param } });
}

export function withSliders(scene: Scene, names: string[]): Scene {
  return names.reduce((grown, name) => withParam(grown, name, NEW_SLIDER), scene);
}

export function withoutParam(scene: Scene, name: string): Scene {
  const { [name]: _removed, ...params } = scene.problem.params ?? {};
  return withProblem(scene, { params });
}

export function paramValues(scene: Scene): Record<string, number> {
  const params = Object.entries(scene.problem.params ?? {});
  return Object.fromEntries(params.map(([name, { value }]) => [name, value]));
}

/** Sets the parameters that the scene has, widening a slider that a value falls outside. */
export function withParamValues(scene: Scene, values: Record<string, number>): Scene {
  let changed = scene;
  for (const [name, param] of Object.entries(scene.problem.params ?? {})) {
    const value = values[name];
    if (value === undefined || value === param.value) continue;
    const [min, max] = sliderRange(param);
    const range = { min: Math.min(min, value), max: Math.max(max, value) };
    changed = withParam(changed, name, { ...param, ...range, value });
  }
  return changed;
}

export function sliderRange({ value, min, max }: Param): Interval {
  const reach = Math.max(1, Math.abs(value));
  return [min ?? value - reach, max ?? value + reach];
}

/** One coordinate, gathered from the scene's parallel arrays. */
export interface Coordinate {
  name: string;
  bounds: Interval;
  log: boolean;
}

function defaultName(index: number, dimension: number): string {
  return dimension <= 3 ? "xyz".charAt(index) : `x${index + 1}`;
}

/** Works on any draft, including one that the engine cannot describe yet. */
export function coordinatesOf({ problem }: Scene): Coordinate[] {
  return problem.bounds.map((bounds, index) => ({
    name: problem.names?.[index] ?? defaultName(index, problem.bounds.length),
    bounds,
    log: problem.log?.[index] ?? false,
  }));
}

/** Replaces the coordinates, and forgets the start and steps that were chosen for the old ones. */
export function withCoordinates(scene: Scene, coordinates: Coordinate[]): Scene {
  const dimension = coordinates.length;
  const named = coordinates.some(({ name }, index) => name !== defaultName(index, dimension));
  const changed = withProblem(scene, {
    bounds: coordinates.map(({ bounds }) => bounds),
    names: named ? coordinates.map(({ name }) => name) : undefined,
    log: coordinates.some(({ log }) => log) ? coordinates.map(({ log }) => log) : undefined,
  });
  const resized = dimension !== scene.problem.bounds.length;
  const perCoordinate = Object.values(proposalOf(scene)).some(Array.isArray);
  const proposal = resized && perCoordinate ? proposalOf(scene).kind : scene.proposal;
  return { ...changed, proposal, start: undefined };
}

export function withUnknowns(scene: Scene, names: string[]): Scene {
  const added = names.map((name) => ({ name, bounds: NEW_BOUNDS, log: false }));
  return withCoordinates(scene, [...coordinatesOf(scene), ...added]);
}

export function withoutCoordinate(scene: Scene, index: number): Scene {
  const kept = coordinatesOf(scene).toSpliced(index, 1);
  const numbered = !scene.problem.names && scene.problem.bounds.length > 3;
  return withCoordinates(scene, numbered ? renumbered(kept) : kept);
}

/** Drops the last coordinates, or repeats the last one's bounds. */
export function withDimension(scene: Scene, dimension: number): Scene {
  const old = coordinatesOf(scene);
  const last = old.at(-1) as Coordinate;
  const coordinates = Array.from(
    { length: dimension },
    (_, index) => old[index] ?? { ...last, name: `x${index + 1}` },
  );
  return withCoordinates(scene, scene.problem.names ? coordinates : renumbered(coordinates));
}

function renumbered(coordinates: Coordinate[]): Coordinate[] {
  return coordinates.map((coordinate, index) => ({
    ...coordinate,
    name: defaultName(index, coordinates.length),
  }));
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
