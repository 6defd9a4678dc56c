import { computed, effect, signal } from "@preact/signals";
import type { AnnealError, Boltzmann, Grid, Region, Result, Scene } from "../bridge";
import { blamesInput } from "../bridge/error";
import { clamp } from "../util/axis";
import { followsSchedule, isDiscrete } from "./capabilities";
import { isSame } from "./edits";
import type { Playground } from "./playground";
import { TaskQueue } from "./queue";
import type { ShownAxis } from "./viewport";

/** Cells along each side of the map, for the outline. */
const MAP_CELLS = 128;
const BIN_PIXELS = 7;
/** The size to assume while no landscape is shown. */
const NO_PLOT = [0, 0];
/** The pause after an update, as a multiple of its duration and at most in ms. At full speed the run has priority. */
const PAUSES = { throttled: { factor: 3, maxMs: 250 }, flatOut: { factor: 12, maxMs: 800 } };
const MIN_PAUSE_MS = 30;
/** A comparison is hidden if its temperature differs from the run's by more than this factor. */
const MAX_TEMPERATURE_RATIO = 2;

/** The chains at one moment, and the exact distribution at that moment's temperature. */
export interface Comparison {
  result: Result;
  axes: ShownAxis[];
  exact: Boltzmann;
  /** The probability of each bin along each axis. */
  marginals: Float64Array[];
  /** In 2-D, the probability of each cell of a square grid. */
  map: Float64Array | undefined;
  /** The probability of each requested region. */
  regions: number[];
}

/** Keeps the exact distribution up to date, on another worker than the run's. */
export class ExactDistribution {
  /** How many views need a comparison, besides the landscape. */
  readonly #subscribers = signal(0);
  /** The regions whose probability is wanted. */
  readonly regions = signal<Region[]>([]);
  /** The engine's reason for giving no exact distribution, if any. */
  readonly error = computed(() => {
    const [latest, now] = [this.#lastError.value, this.#playground.player.previewScene.value];
    return latest && now && isSame(cacheKey(latest.scene), cacheKey(now)) ? latest.error : undefined;
  });

  /** Whether a landscape has an exact distribution, at some temperatures at least. Until it is tried, it may have. */
  readonly isPossible = computed(() => {
    const { run, dimension } = this.#playground.player;
    if (!run.value || !followsSchedule(run.value.scene) || ![1, 2].includes(dimension.value)) return false;
    const error = this.#isWanted.value ? this.error.value : undefined;
    return !error || "temperature" in error.args;
  });

  /** It may lag the chains by a few frames, but always has the same formula and a similar temperature. */
  readonly comparison = computed(() => {
    const [latest, now] = [this.#latest.value, this.#playground.player.result.value];
    if (!latest || !now || !this.#isWanted.value) return undefined;
    const [then, present] = [latest.result.temperature, now.temperature];
    const isNear = then <= MAX_TEMPERATURE_RATIO * present && present <= MAX_TEMPERATURE_RATIO * then;
    return isNear && isSame(cacheKey(latest.result.scene), cacheKey(now.scene)) ? latest : undefined;
  });

  readonly #latest = signal<Comparison | undefined>(undefined);
  readonly #lastError = signal<{ scene: Scene; error: AnnealError } | undefined>(undefined);
  readonly #isWanted = computed(() => {
    const { player, viewport } = this.#playground;
    const run = player.run.value;
    if (!run || !followsSchedule(run.scene)) return false;
    const isDrawn = viewport.showsExact.value || viewport.view.value.picture === "density";
    return this.#subscribers.value > 0 || (isDrawn && !isDiscrete(run.description));
  });
  readonly #playground: Playground;
  /** A scene that has no exact distribution at any temperature. */
  #unsupportedScene: Scene | undefined;

  constructor(playground: Playground) {
    const { player, viewport, landscapeSampler } = playground;
    this.#playground = playground;
    const queue = new TaskQueue((error) => player.fail(error));
    // Any change of the view makes new axes, but turning a surface must not ask for a new comparison.
    const axesKey = computed(() => JSON.stringify(viewport.axes.value));
    const stop = effect(() => {
      if (!this.#isWanted.value || !player.isOnScreen.value || player.failure.value) return;
      const [result, previewScene] = [player.result.value, player.previewScene.value];
      const [axes, regions] = [axesKey.value ? viewport.axes.peek() : [], this.regions.value];
      const hasSubscribers = this.#subscribers.value > 0;
      const pixels = (axes.length > 0 && landscapeSampler.size.value) || (hasSubscribers && NO_PLOT);
      if (!result || !pixels || !previewScene || previewScene === this.#unsupportedScene) return;
      // A run that is being replaced must not take a core from the new one.
      if (player.isOpening.value) return queue.clear();
      queue.put("compare", () =>
        this.#update(previewScene, () => this.compare(result, axes, pixels, regions, hasSubscribers)),
      );
    });
    playground.onClose(stop, () => queue.clear());
  }

  /** Keeps `comparison` updated, even if the landscape does not show it, until the returned function is called. */
  read(): () => void {
    this.#subscribers.value = this.#subscribers.peek() + 1;
    return () => {
      this.#subscribers.value = this.#subscribers.peek() - 1;
    };
  }

  /**
   * Computes a comparison for a plot of the given size, or rejects if the engine has no exact distribution. Wells and
   * the chains' departure from equilibrium are slow, so a continuous problem gets them only with `inFull`.
   */
  async compare(
    result: Result,
    axes: ShownAxis[],
    pixels: number[],
    regions: Region[] = [],
    inFull = false,
  ): Promise<Comparison> {
    const marginals = axes.map(({ index, range }, side): Grid => {
      return { axes: [index], window: [range], size: [binsFor(pixels[side] as number)] };
    });
    const boxes = regions.map((region): Grid => ({ ...region, size: region.axes.map(() => 1) }));
    const map = { axes: axes.map(({ index }) => index), window: axes.map(({ range }) => range) };
    const maps = axes.length === 2 ? [{ ...map, size: [MAP_CELLS, MAP_CELLS] }] : [];
    const { scene, temperature, states, best } = result;
    const inBox = { grids: [...marginals, ...boxes, ...maps], hints: [best.state] };
    const { coordinates: hasCoordinates } = this.#playground.capabilities.peek();
    const wanted = inFull || !hasCoordinates ? { states } : { omitWells: true };
    const query = { ...wanted, ...(hasCoordinates && inBox) };
    const target = { problem: scene.problem, proposal: scene.proposal };
    const exact = await this.#playground.engine.exact(target, temperature, query);
    const masses = [...(exact.masses ?? [])];
    return {
      result,
      axes,
      exact,
      marginals: masses.splice(0, marginals.length),
      regions: masses.splice(0, boxes.length).map(([mass]) => mass as number),
      map: masses[0],
    };
  }

  async #update(previewScene: Scene, compare: () => Promise<Comparison>): Promise<void> {
    const began = performance.now();
    try {
      this.#latest.value = await compare();
      this.#lastError.value = undefined;
    } catch (error) {
      if (!blamesInput(error)) throw error;
      this.#latest.value = undefined;
      this.#lastError.value = { scene: previewScene, error };
      if (!("temperature" in error.args)) this.#unsupportedScene = previewScene;
    }
    // Pausing for longer than the work took leaves the worker free for landscapes, and saves power.
    const isFlatOut = this.#playground.player.speed.peek() === "flatOut";
    const { factor, maxMs } = isFlatOut ? PAUSES.flatOut : PAUSES.throttled;
    const pause = Math.max(MIN_PAUSE_MS, Math.min(maxMs, factor * (performance.now() - began)));
    await new Promise((resume) => setTimeout(resume, pause));
  }
}

/** What must match for a comparison to stay valid. Parameters are ignored, so it stays visible during a slider drag. */
function cacheKey({ problem }: Scene): unknown {
  return { ...problem, params: undefined, coupling: undefined, field: undefined };
}

/** The bins along an axis of so many pixels: an odd number, so that a well in the very middle falls in one bin. */
export function binsFor(pixels: number): number {
  return 2 * clamp(Math.round(pixels / BIN_PIXELS / 2), 20, 50) + 1;
}
