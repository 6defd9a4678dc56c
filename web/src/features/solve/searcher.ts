import { computed, effect, signal } from "@preact/signals";
import type { Problem, Result, Solution } from "../../bridge";
import { isSame } from "../../model/edits";
import type { Playground } from "../../model/playground";
import { formatValue } from "../../text/numbers";

export const SECONDS = { first: 20, longer: 300 };

/** A first search ends as soon as this many runs agree and none differs. */
const UNANIMOUS_RUNS = 8;

export interface Search {
  problem: Problem;
  seconds: number;
  /** By `performance.now()`. */
  began: number;
  isRunning: boolean;
  solution?: Solution;
  error?: unknown;
}

/** Whether one result's best is better than another's in the digits that the page shows. */
export function isBetter({ best: one }: Result, { best: other }: Result): boolean {
  if (!one.feasible || !other.feasible) return one.feasible;
  return one.energy < other.energy && formatValue(one.energy) !== formatValue(other.energy);
}

/** Runs one search at a time on a playground's problem. An edit of the problem stops it, and undo shows it again. */
export class Searcher {
  readonly #playground: Playground;
  readonly #latest = signal<Search | undefined>(undefined);
  #running: AbortController | undefined;
  #presses = 0;

  /** The latest search, while its problem is the one that runs. */
  readonly search = computed(() => {
    const search = this.#latest.value;
    const isOfProblem = isSame(search?.problem, this.#playground.player.previewScene.value?.problem);
    return isOfProblem ? search : undefined;
  });

  constructor(playground: Playground) {
    this.#playground = playground;
    const stopWatching = effect(() => {
      if (!this.search.value) this.stop();
    });
    playground.onClose(stopWatching, () => this.stop());
  }

  /** Starts a search if the button has been pressed since the last call, unless one is running. */
  notePresses(presses: number): void {
    if (presses > this.#presses && !this.search.peek()?.isRunning) void this.start(SECONDS.first);
    this.#presses = presses;
  }

  /** An earlier search's solution stands until this one has matched it. */
  async start(seconds: number): Promise<void> {
    const { engine, player } = this.#playground;
    const scene = player.previewScene.peek();
    if (!scene) return;
    this.stop();
    const earlier = this.search.peek()?.solution;
    const running = new AbortController();
    this.#running = running;
    // The run on the page would take a core from the search.
    if (!player.ended.peek()) player.playing.value = false;
    const { problem } = scene;
    this.#latest.value = { problem, seconds, began: performance.now(), isRunning: true, solution: earlier };

    const onProgress = (solution: Solution) => {
      if (!earlier || !isBetter(earlier, solution)) this.#change({ solution });
      const isUnanimous = solution.agreeing === solution.runs && solution.runs >= UNANIMOUS_RUNS;
      if (isUnanimous && seconds === SECONDS.first) this.stop();
    };
    try {
      await engine.solve(scene, { seconds, signal: running.signal, onProgress });
    } catch (error) {
      if (!running.signal.aborted) this.#change({ error });
    }
    if (this.#running === running) this.stop();
  }

  /** Keeps what has been found. */
  stop(): void {
    if (!this.#running) return;
    this.#running.abort();
    this.#running = undefined;
    this.#change({ isRunning: false });
  }

  dismiss(): void {
    this.stop();
    this.#latest.value = undefined;
  }

  /** Opens the winning run at its end, as one step of undo. Its settings are automatic again at the next edit. */
  showWinner(): void {
    const { problem, solution } = this.search.peek() ?? {};
    if (!problem || !solution) return;
    this.stop();
    const { seed, start, sweeps } = solution.scene;
    const story = this.#playground.editor.story.peek();
    const filled = { ...solution.scene, problem };
    this.#playground.open({ scene: { problem, seed, start }, filled, story, fromPreset: [], openAt: sweeps });
  }

  #change(change: Partial<Search>): void {
    const search = this.#latest.peek();
    if (search) this.#latest.value = { ...search, ...change };
  }
}
