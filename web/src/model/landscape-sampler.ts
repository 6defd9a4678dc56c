import { computed, effect, signal } from "@preact/signals";
import type { Description, Grid, Result, Scene } from "../bridge";
import { isSame } from "./edits";
import { type EnergyGrid, energyGridOf } from "./energy-grid";
import type { Run } from "./player";
import type { Playground } from "./playground";
import { TaskQueue } from "./queue";
import type { ShownAxis } from "./viewport";

/** A cell's side in CSS pixels, and the operations that one grid may cost. */
const COARSE = { cell: 5, work: 1e7 };
const FINE = { cell: 2, work: 2e8 };
/** A slice follows the best point, so it is redrawn often and must be cheaper. */
const SLICE = { cell: 3, work: 5e7 };
const MAX_CELLS = 200_000;
/** Each constraint has a grid of its own. */
const MAX_CELLS_IN_ALL = 600_000;
const CURVE_SAMPLES_PER_CELL = 4;
const REFINE_AFTER_MS = 120;
const SLICE_EVERY_MS = 500;

/** Keeps a grid of energies for what is on screen: coarse at once, fine when things settle. */
export class LandscapeSampler {
  readonly energyGrid = signal<EnergyGrid | undefined>(undefined);
  /** The grid of a plain formula whose run is still opening. It has no chains yet. */
  readonly early = signal<EnergyGrid | undefined>(undefined);
  /** The size of the plot in CSS pixels, while one is shown. */
  readonly size = signal<number[] | undefined>(undefined);

  /** Whether the energy grid shows the running formula. Its window and parameters may lag a frame. */
  readonly isCurrent = computed(() => {
    const { player, viewport } = this.#playground;
    const energyGrid = this.energyGrid.value;
    const scene = player.previewScene.value;
    if (!energyGrid || !scene) return false;
    return isSame(cacheKey(energyGrid.scene, energyGrid.axes), cacheKey(scene, viewport.axes.value));
  });

  readonly #playground: Playground;
  readonly #queue: TaskQueue;
  /** The coarse grid of a formula whose run is still opening, and all that it depends on. */
  #ahead: { inputs: unknown; energyGrid: Promise<EnergyGrid | undefined> } | undefined;

  constructor(playground: Playground) {
    const { player, viewport } = playground;
    this.#playground = playground;
    this.#queue = new TaskQueue((error) => player.fail(error));
    // Only these affect the grid, so a new seed or schedule does not resample it.
    const gridInputs = computed(
      () =>
        viewport.axes.value.length > 0 &&
        JSON.stringify([player.previewScene.value?.problem, viewport.axes.value, this.size.value]),
    );
    const isWanted = computed(() => !player.failure.value && player.isOnScreen.value);
    const stop = effect(() => {
      if (!gridInputs.value) this.energyGrid.value = undefined;
      return gridInputs.value && isWanted.value ? this.#watch() : undefined;
    });
    const stopAhead = player.startingScene.subscribe((next) => {
      this.early.value = undefined;
      if (next && isWanted.peek()) void this.#sampleAhead(next);
    });
    playground.onClose(stop, stopAhead, () => this.#queue.clear());
  }

  /** Samples the landscape for a result, on the current axes, for a plot of the given size. */
  sampleFor({ scene, best }: Result, pixels: number[]): Promise<EnergyGrid> {
    const { player, viewport } = this.#playground;
    const axes = viewport.axes.peek();
    const through = this.#sliceState(best);
    const { description } = player.run.peek() as Run;
    const size = gridSize(pixels.slice(0, axes.length), through ? SLICE : FINE, description);
    return this.#sample(scene, description, axes, size, through);
  }

  /**
   * While a formula is typed over another, its landscape need not wait for its description or its pilot. A slice needs
   * the best state.
   */
  async #sampleAhead(scene: Scene): Promise<void> {
    const { engine, player, viewport } = this.#playground;
    const run = player.run.peek();
    const pixels = this.size.peek();
    const axes = viewport.axes.peek();
    if (!run || !isRetyped(run.scene, scene) || !pixels || axes.length === 0 || this.#sliceState()) return;
    const size = gridSize(pixels.slice(0, axes.length), COARSE, run.description);
    const energyGrid = engine.cheapLandscape(scene, gridOf(axes, size), COARSE.work).then(
      (sampled) => sampled && energyGridOf({ ...sampled, scene, axes, size, through: undefined }),
      () => undefined, // a failure is met again, and reported, when the run opens
    );
    this.#ahead = { inputs: [scene.problem, axes, size], energyGrid };
    const sampled = await energyGrid;
    if (player.startingScene.peek() === scene) this.early.value = sampled;
  }

  #watch(): () => void {
    this.#requestGrid(COARSE);
    const refine = setTimeout(() => this.#requestGrid(this.#sliceState() ? SLICE : FINE), REFINE_AFTER_MS);
    const reslice = setInterval(() => {
      if (!isSame(this.#sliceState(), this.energyGrid.peek()?.through)) this.#requestGrid(SLICE);
    }, SLICE_EVERY_MS);
    return () => {
      clearTimeout(refine);
      clearInterval(reslice);
    };
  }

  /** The state that a slice passes through. Up to 2-D there is no slice. */
  #sliceState(best = this.#playground.player.result.peek()?.best): number[] | undefined {
    return this.#playground.player.dimension.peek() > 2 ? best?.state : undefined;
  }

  #requestGrid(quality: typeof FINE): void {
    const { player, viewport } = this.#playground;
    this.#queue.put(quality === COARSE ? "coarse" : "fine", async () => {
      const scene = player.previewScene.peek();
      const run = player.run.peek();
      const pixels = this.size.peek();
      const axes = viewport.axes.peek();
      if (!scene || !run || !pixels || axes.length === 0) return;
      const size = gridSize(pixels.slice(0, axes.length), quality, run.description);
      const ahead = isSame(this.#ahead?.inputs, [scene.problem, axes, size]) ? this.#ahead : undefined;
      const energyGrid =
        (await ahead?.energyGrid) ??
        (await this.#sample(scene, run.description, axes, size, this.#sliceState()));
      const now = player.previewScene.peek();
      if (now && isSame(cacheKey(scene, axes), cacheKey(now, viewport.axes.peek()))) {
        this.energyGrid.value = energyGrid;
      }
    });
  }

  async #sample(
    scene: Scene,
    { sign, model }: Description,
    axes: ShownAxis[],
    size: number[],
    through?: number[],
  ) {
    const grid = { ...gridOf(axes, size), through };
    const sample = (constraint?: number) => this.#playground.engine.landscape(scene, { ...grid, constraint });
    const energies = await sample();
    const constraints = [];
    for (const [index, { equality = false }] of (model?.constraints ?? []).entries())
      constraints.push({ slacks: await sample(index), isEquality: equality });
    return energyGridOf({ scene, sign, axes, size, through, energies, constraints });
  }
}

function gridOf(axes: ShownAxis[], size: number[]): Grid {
  return { axes: axes.map(({ index }) => index), window: axes.map(({ range }) => range), size };
}

/** Whether two problems with bounds differ in their formulas alone. */
function isRetyped({ problem: before }: Scene, { problem: after }: Scene): boolean {
  return (
    !!before.bounds && before.energy !== after.energy && isSame({ ...before, energy: after.energy }, after)
  );
}

/** What must match for an old grid to be shown while a new one is sampled. */
function cacheKey({ problem }: Scene, axes: ShownAxis[]): unknown {
  const shown = axes.map(({ index, log }) => [index, log]);
  return [problem.energy, problem.bounds?.length, problem.names, !problem.maximize, shown];
}

function gridSize(pixels: number[], quality: typeof FINE, { work, model }: Description): number[] {
  const cell = pixels.length === 1 ? quality.cell / CURVE_SAMPLES_PER_CELL : quality.cell;
  const wanted = pixels.reduce((cells, length) => (cells * length) / cell, 1);
  const grids = 1 + (model?.constraints.length ?? 0);
  const affordable = Math.min(MAX_CELLS, MAX_CELLS_IN_ALL / grids, quality.work / Math.max(1, grids * work));
  const shrink = Math.min(1, affordable / wanted) ** (1 / pixels.length);
  return pixels.map((length) => Math.max(12, Math.round((length / cell) * shrink)));
}
