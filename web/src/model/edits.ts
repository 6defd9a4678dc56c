// Pure edits of a scene. They keep its per-coordinate arrays consistent, and leave validation to the engine.
import type { Description, Interval, Param, Problem, Proposal, Scene, Schedule, Unknowns } from "../bridge";
import { isModel, kindCapabilities, paramsOf } from "./capabilities";

const NEW_SLIDER: Param = { value: 1, min: -5, max: 5 };
export const NEW_BOUNDS: Interval = [-5, 5];

export function scheduleOf({ schedule = "auto" }: Scene): Schedule {
  return typeof schedule === "string" ? ({ kind: schedule } as Schedule) : schedule;
}

export function proposalOf({ proposal = "auto" }: Pick<Scene, "proposal">): Proposal {
  return typeof proposal === "string" ? { kind: proposal } : proposal;
}

export function withProblem(scene: Scene, change: Partial<Problem>): Scene {
  return { ...scene, problem: { ...scene.problem, ...change } as Problem };
}

export function withParam(scene: Scene, name: string, param: Param): Scene {
  const isField = Object.hasOwn(kindCapabilities(scene).sliders ?? {}, name);
  return withProblem(
    scene,
    isField ? { [name]: param.value } : { params: { ...scene.problem.params, [name]: param } },
  );
}

export function withSliders(scene: Scene, names: string[]): Scene {
  return names.reduce((grown, name) => withParam(grown, name, NEW_SLIDER), scene);
}

export function withoutParam(scene: Scene, name: string): Scene {
  const { [name]: _removed, ...params } = scene.problem.params ?? {};
  return withProblem(scene, { params: Object.keys(params).length > 0 ? params : undefined });
}

export function paramValues(scene: Scene): Record<string, number> {
  const params = Object.entries(paramsOf(scene));
  return Object.fromEntries(params.map(([name, { value }]) => [name, value]));
}

/** Sets the parameters that the scene has, widening a slider that a value falls outside. */
export function withParamValues(scene: Scene, values: Record<string, number>): Scene {
  let changed = scene;
  for (const [name, param] of Object.entries(paramsOf(scene))) {
    const value = values[name];
    if (value === undefined || value === param.value) continue;
    const [min, max] = sliderRange(param);
    const range = { min: Math.min(min, value), max: Math.max(max, value) };
    changed = withParam(changed, name, { ...param, ...range, value });
  }
  return changed;
}

export function sliderRange({ value, min, max }: Param): Interval {
  const margin = Math.max(1, Math.abs(value));
  return [min ?? value - margin, max ?? value + margin];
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

/** Those that a scene gives as bounds. It works on any draft, including one that the engine cannot describe yet. */
export function coordinatesOf({ problem: { bounds: box = [], names, log } }: Scene): Coordinate[] {
  return box.map((bounds, index) => ({
    name: names?.[index] ?? defaultName(index, box.length),
    bounds,
    log: log?.[index] ?? false,
  }));
}

/** Those that the chains move in, which a model declares in its text. A discrete problem has none. */
export function describedCoordinates(
  scene: Scene,
  { capabilities, model, coordinates }: Description,
): Coordinate[] {
  if (!capabilities.coordinates) return [];
  if (!model || scene.problem.bounds) return coordinatesOf(scene);
  return coordinates.map((name, index) => {
    const { low, high, log = false } = model.unknowns.findLast(({ first }) => first <= index) as Unknowns;
    return { name, bounds: [low, high], log };
  });
}

export function dimensionOf({ problem }: Scene): number {
  return problem.bounds?.length ?? 0;
}

/** The indexes of the coordinates whose two bounds differ. */
export function freeCoordinates(coordinates: Coordinate[]): number[] {
  return coordinates.flatMap(({ bounds: [low, high] }, index) => (low === high ? [] : index));
}

/** Replaces the coordinates, and forgets a start or steps that no longer fit them. */
export function withCoordinates(scene: Scene, coordinates: Coordinate[]): Scene {
  const dimension = coordinates.length;
  const named = coordinates.some(({ name }, index) => name !== defaultName(index, dimension));
  const changed = withProblem(scene, {
    bounds: coordinates.map(({ bounds }) => bounds),
    names: named ? coordinates.map(({ name }) => name) : undefined,
    log: coordinates.some(({ log }) => log) ? coordinates.map(({ log }) => log) : undefined,
  });
  const resized = dimension !== dimensionOf(scene);
  const perCoordinate = Object.values(proposalOf(scene)).some(Array.isArray);
  const proposal = resized && perCoordinate ? proposalOf(scene).kind : scene.proposal;
  return { ...changed, proposal, start: startWithin(scene, coordinates) };
}

function startWithin(scene: Scene, coordinates: Coordinate[]): number[] | undefined {
  const old = coordinatesOf(scene).map(({ name }) => name);
  const start = coordinates.map(({ name, bounds: [low, high] }) => {
    const value = low === high ? low : (scene.start?.[old.indexOf(name)] ?? Number.NaN);
    return low <= value && value <= high ? value : Number.NaN;
  });
  return scene.start && !start.some(Number.isNaN) ? start : undefined;
}

/** A model declares them in a new first line. */
export function withUnknowns(scene: Scene, names: string[]): Scene {
  if (isModel(scene)) {
    const declaration = `unknown ${names.join(", ")} in [${NEW_BOUNDS.join(", ")}]`;
    return withProblem(scene, { energy: `${declaration}\n${scene.problem.energy}` });
  }
  const added = names.map((name) => ({ name, bounds: NEW_BOUNDS, log: false }));
  return withCoordinates(scene, [...coordinatesOf(scene), ...added]);
}

export function withoutCoordinates(scene: Scene, indexes: number[]): Scene {
  const isKept = (_: unknown, index: number) => !indexes.includes(index);
  const kept = coordinatesOf(scene).filter(isKept);
  const numbered = !scene.problem.names && dimensionOf(scene) > 3;
  return {
    ...withCoordinates(scene, numbered ? renumbered(kept) : kept),
    start: scene.start?.filter(isKept),
  };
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
