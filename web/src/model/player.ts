import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Description, Engine, LiveRun, Result, Scene } from "../bridge";
import { AnnealError, engineError } from "../bridge/error";
import { runTimeout } from "./cost";
import {
  type Coordinate,
  describedCoordinates,
  freeCoordinates,
  paramValues,
  withParamValues,
} from "./edits";
import { SPEEDS, type Speed, startPlayback } from "./playback-speed";
import { TaskQueue } from "./queue";
import { throttleResults } from "./throttle";

/** The time limit of one call. At full speed, fewer results leave more time for sweeps. */
const SLICE_MS = { throttled: 10, flatOut: 120 };
/** A seek runs for at least this long before a newer request may interrupt it. */
const MIN_SEEK_MS = 150;
/** After one call has taken this long, the user is offered a way to stop it. */
const SLOW_MS = 2000;
const TRAILS = 5;
/** Above this state size only one chain is transferred and drawn, and there is no exact comparison. */
const LONG_STATE = 1000;

/** A scene that the engine accepted, and its run. */
export interface Run {
  /** The scene as edited. `live.scene` has the automatic choices filled in. */
  scene: Scene;
  /** The scene sent to the engine: `scene`, plus any stored automatic choices. */
  filled: Scene;
  description: Description;
  coordinates: Coordinate[];
  live: LiveRun;
}

/** The description is fetched unless it is given. */
type RunRequest = Pick<Run, "scene" | "filled"> & { description?: Description };

/** The chains that are drawn with trails. The first is the one whose drawing a model always sends. */
function watchedChains({ scene }: LiveRun, followed = 0): number[] {
  return [...new Set([followed, ...Array(TRAILS).keys()])].filter((chain) => chain < scene.chains);
}

/** What is recorded of a run's chains. It never changes the run. */
export interface Following {
  follow?: number;
  /** Whether results have the whole path of the followed chain, or else of the first. */
  path?: boolean;
}

/** Asks a run for the trails and the path that its picture draws. */
export async function watchChains(live: LiveRun, description: Description, { follow, path }: Following) {
  const chain = follow !== undefined && follow < live.scene.chains ? follow : undefined;
  await Promise.all([
    description.size <= LONG_STATE ? live.watch(watchedChains(live, chain)) : live.focus(chain),
    description.capabilities.coordinates && live.recordPath(path ? (chain ?? 0) : undefined),
  ]);
}

/** Resolves to false if the chains cannot go on under the scene's parameters. */
async function tryPreview(live: LiveRun, scene: Scene): Promise<boolean> {
  try {
    await live.preview(paramValues(scene));
    return true;
  } catch (error) {
    if (error instanceof AnnealError && error.code === "unknowns-changed") return false;
    throw error;
  }
}

/** What the transport shows and moves: one run, or two that play side by side. */
export interface Timeline {
  readonly sweep: ReadonlySignal<number>;
  /** `sweep` at a rate at which it can be read. */
  readonly throttledSweep: ReadonlySignal<number>;
  readonly sweeps: ReadonlySignal<number>;
  readonly ended: ReadonlySignal<boolean>;
  readonly busy: ReadonlySignal<boolean>;
  readonly isMoving: ReadonlySignal<boolean>;
  step(): void;
  seek(sweep: number): void;
}

/** Owns the live run, and publishes a snapshot each time it moves. */
export class Player implements Timeline {
  readonly run = signal<Run | undefined>(undefined);
  /** The scene whose run is being started. It may yet be refused. */
  readonly startingScene = signal<Scene | undefined>(undefined);
  readonly result = signal<Result | undefined>(undefined);
  /** `result` at a lower rate while the chains move, for text, gauges and charts. */
  readonly throttledResult = signal<Result | undefined>(undefined);
  /** The run's scene with the parameter values of a slider that is being dragged. */
  readonly previewScene = signal<Scene | undefined>(undefined);
  /** The play button's state. It stays true at the end of a run, so that the next edit plays. */
  readonly playing = signal(true);
  /** Off screen, nothing moves and nothing is computed. */
  readonly isOnScreen = signal(true);
  /** Playback waits until the picture is ready, so that the start of a run is visible. */
  readonly hasPicture = signal(true);
  readonly speed = signal<Speed>("normal");
  /** The factor on the speeds that follow the length of the run. */
  pace = 1;
  /** Adjusting a slider keeps the chains moving past the last sweep; scrubbing holds them. */
  readonly gesture = signal<"adjust" | "scrub" | undefined>(undefined);
  /** The temperature that the user is holding, until a result of the replayed run reports it. */
  readonly held = signal<number | undefined>(undefined);
  /** True while a run is being opened or replayed to another sweep. */
  readonly busy = signal(false);
  readonly failure = signal<unknown>(undefined);
  /** While it is set, it plays, steps and seeks this run together with another. */
  readonly sharedTimeline = signal<Timeline | undefined>(undefined);
  /** Serialises all changes to the run. */
  readonly queue = new TaskQueue((error) => this.fail(error));

  readonly coordinates = computed(() => this.run.value?.coordinates ?? []);
  /** The number of coordinates that are not fixed by their bounds. */
  readonly dimension = computed(() => freeCoordinates(this.coordinates.value).length);
  readonly sweeps = computed(() => this.run.value?.live.scene.sweeps ?? 0);
  readonly sweep = computed(() => this.result.value?.sweep ?? 0);
  readonly throttledSweep = computed(() => this.throttledResult.value?.sweep ?? 0);
  readonly ended = computed(() => !!this.run.value && this.sweep.value >= this.sweeps.value);

  readonly #slowCalls = signal(0);
  /** Whether the engine has been working on one call for some seconds. */
  readonly isSlow = computed(() => this.#slowCalls.value > 0);

  /** The old run pauses while a new one opens, so that opening does not queue behind its frames. */
  readonly isOpening = signal(false);
  /** Whether the chains would move if sweeps were left. */
  readonly mayMove = computed(() => {
    if (!this.run.value || !this.playing.value || this.busy.value || this.isOpening.value) return false;
    if (this.failure.value || this.gesture.value === "scrub" || !this.isOnScreen.value) return false;
    return this.hasPicture.value;
  });
  readonly isMoving = computed(
    (): boolean =>
      (this.sharedTimeline.value?.isMoving.value ?? this.mayMove.value) &&
      (!this.ended.value || this.gesture.value === "adjust"),
  );

  readonly #engine: Engine;
  readonly #stopPlayback: () => void;
  readonly #stopThrottling = throttleResults(this.result, this.isMoving, this.throttledResult);
  #stopping = new AbortController();
  #following: Following = {};
  #steps = 0;
  /** The target sweep of a seek that a newer request interrupted. */
  #interruptedSeek: number | undefined;
  #steered = false;
  #closed = false;

  constructor(engine: Engine) {
    this.#engine = engine;
    const playback = { rate: () => this.#rate(), advance: (sweeps: number) => this.#advance(sweeps) };
    this.#stopPlayback = effect(() =>
      this.isMoving.value && !this.sharedTimeline.value ? startPlayback(playback) : undefined,
    );
  }

  /** It reads a signal. */
  get timeline(): Timeline {
    return this.sharedTimeline.value ?? this;
  }

  /** Whether the live run still replays its scene: false after a preview, a hold or a failure. */
  get followsScene(): boolean {
    return !this.#steered && this.previewScene.peek() === this.run.peek()?.scene && !this.failure.peek();
  }

  /** Replaces the run. If it rejects, the old run is kept. Call it from a task of the queue. */
  async open(asked: RunRequest, sweep: number): Promise<void> {
    this.isOpening.value = true;
    try {
      await this.trackSlow(this.#open(asked, sweep));
    } finally {
      this.isOpening.value = false;
      this.startingScene.value = undefined;
    }
  }

  async #open({ scene, filled, description: known }: RunRequest, sweep: number): Promise<void> {
    const { signal: stopped } = this.#stopping;
    this.startingScene.value = scene;
    // Requested together, since each reply may have to wait for a frame to end.
    const describing = Promise.resolve(known ?? this.#engine.describe(filled));
    const starting = this.#engine.start(filled, { signal: stopped });
    describing.then(
      (description) => this.#engine.allowSilence(runTimeout(description)),
      () => undefined, // starting fails in the same way
    );
    const live = await starting;
    const close = () => live.close();
    stopped.addEventListener("abort", close);
    let dropped: LiveRun | undefined = live;
    this.#interruptedSeek = undefined;
    try {
      const description = await describing;
      // A run's calls take effect in order, so the second need not wait for the first's answer.
      const [, result] = await Promise.all([
        watchChains(live, description, this.#following),
        sweep > 0 ? this.#replay(live, sweep) : live.advance(0),
      ]);
      stopped.throwIfAborted();
      dropped = this.run.peek()?.live;
      this.#steered = false;
      batch(() => {
        this.run.value = {
          scene,
          filled,
          description,
          coordinates: describedCoordinates(scene, description),
          live,
        };
        this.previewScene.value = scene;
        this.result.value = result;
        this.throttledResult.value = result;
        this.failure.value = undefined;
        if (sweep === 0) this.#clearHeld();
      });
    } finally {
      stopped.removeEventListener("abort", close);
      dropped?.close();
    }
  }

  /** Finishes a seek that was interrupted by a scene which proved invalid. Call it from a task of the queue. */
  async resumeSeek(): Promise<void> {
    const run = this.run.peek();
    if (run && this.#interruptedSeek !== undefined)
      this.result.value = await this.#replay(run.live, this.#interruptedSeek);
  }

  /**
   * Gives the live chains new parameter values, or starts again with them if they change a model's unknowns. Call it from a task
   * of the queue.
   */
  async preview(values: Record<string, number>): Promise<void> {
    const run = this.run.peek();
    if (!run) return;
    const previewScene = withParamValues(run.scene, values);
    if (!(await tryPreview(run.live, previewScene))) {
      return this.open({ scene: previewScene, filled: { ...previewScene, start: undefined } }, 0);
    }
    this.previewScene.value = previewScene;
    if (!this.isMoving.peek()) await this.#advance(0);
  }

  /** Holds a temperature. `keep` receives the scene that records it, and the sweep reached. */
  steer(temperature: number, keep?: (scene: Scene, sweep: number) => void): void {
    this.playing.value = true;
    this.held.value = temperature;
    this.#withRun(keep ? "keep-hold" : "steer", async ({ live }) => {
      this.#steered = true;
      const scene = await live.steer(temperature);
      keep?.(scene, Math.min(this.sweep.peek(), scene.sweeps));
    });
  }

  toggle(): void {
    if (this.timeline.ended.peek()) this.restart();
    else this.playing.value = !this.playing.peek();
  }

  restart(): void {
    this.playing.value = true;
    this.seek(0);
  }

  step(): void {
    this.playing.value = false;
    if (this.timeline !== this) this.timeline.step();
    // A unique name keeps presses from replacing each other in the queue.
    else this.queue.put(`step ${++this.#steps}`, () => this.#advance(1));
  }

  seek(sweep: number): void {
    if (this.timeline !== this) this.timeline.seek(sweep);
    else this.queue.put("seek", () => this.goTo(sweep));
  }

  /** Replays this run alone to a sweep. Call it from a task of the queue. */
  async goTo(sweep: number): Promise<void> {
    const run = this.run.peek();
    if (!run) return;
    if (this.followsScene) this.result.value = await this.trackSlow(this.#replay(run.live, sweep));
    else await this.open(run, sweep);
    this.#clearHeld();
  }

  follow(chain: number | undefined, withPath = false): void {
    this.#following = { follow: chain, path: withPath };
    this.#withRun("watch", async ({ live, description }) => {
      await watchChains(live, description, this.#following);
      await this.#advance(0);
      // A path that is asked for in mid-run gets its earlier part from a replay.
      if (!this.result.peek()?.path?.sweeps[0] || !this.followsScene) return;
      const sweep = this.#interruptedSeek ?? this.sweep.peek();
      this.result.value = await this.trackSlow(this.#replay(live, sweep));
    });
  }

  /** Ends the run, and the one that is being opened. Their calls reject with the code `closed`. */
  stop(): void {
    this.#stopping.abort(engineError("closed"));
    this.#stopping = new AbortController();
    this.run.peek()?.live.close();
    batch(() => {
      for (const state of [this.run, this.previewScene, this.result, this.throttledResult, this.failure])
        state.value = undefined;
    });
  }

  close(): void {
    this.#closed = true;
    this.#stopPlayback();
    this.#stopThrottling();
    this.queue.clear();
    this.stop();
  }

  /** Counts a call towards `isSlow`. */
  async trackSlow<Outcome>(call: Promise<Outcome>): Promise<Outcome> {
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      this.#slowCalls.value++;
    }, SLOW_MS);
    try {
      return await call;
    } finally {
      clearTimeout(timer);
      if (isSlow) this.#slowCalls.value--;
    }
  }

  #withRun(name: string, task: (run: Run) => Promise<void>): void {
    this.queue.put(name, async () => {
      const run = this.run.peek();
      if (run) await task(run);
    });
  }

  #clearHeld(): void {
    const isPending = ["steer", "keep-hold", "load"].some((task) => this.queue.isWaiting(task));
    if (this.#steered || isPending || this.held.peek() === undefined) return;
    this.throttledResult.value = this.result.peek(); // an older one would jerk the slider back
    this.held.value = undefined;
  }

  #rate(): number {
    const sweeps = this.sweeps.peek();
    const rate = SPEEDS[this.speed.peek()](sweeps, this.pace);
    // Flat out, a second's hold would record a schedule thousands of times the run's length.
    return this.gesture.peek() === "adjust" ? Math.min(rate, SPEEDS.fast(sweeps)) : rate;
  }

  async #advance(wanted: number): Promise<void> {
    const run = this.run.peek();
    if (!run || this.busy.peek()) return;
    const left = Math.max(0, this.sweeps.peek() - this.sweep.peek());
    const limit = this.gesture.peek() === "adjust" ? this.sweeps.peek() : left;
    try {
      const slice = Number.isFinite(wanted) ? SLICE_MS.throttled : SLICE_MS.flatOut;
      const result = await this.trackSlow(run.live.advance(Math.min(wanted, limit), slice));
      if (run !== this.run.peek()) return;
      this.result.value = result;
      this.#clearHeld();
    } catch (error) {
      if (run === this.run.peek()) this.fail(error);
    }
  }

  /** Seeks, but stops early if it is slow and a newer seek or scene is queued. */
  async #replay(live: LiveRun, sweep: number): Promise<Result> {
    const began = performance.now();
    const stop = new AbortController();
    const onProgress = () => {
      const superseded = this.queue.isWaiting("seek") || this.queue.isWaiting("load");
      if (superseded && performance.now() - began > MIN_SEEK_MS) stop.abort();
    };
    this.busy.value = true;
    this.#interruptedSeek = undefined;
    try {
      const target = Math.min(sweep, live.scene.sweeps);
      return await live.seek(target, { signal: stop.signal, onProgress });
    } catch (error) {
      if (!stop.signal.aborted) throw error;
      this.#interruptedSeek = sweep;
      return await live.advance(0);
    } finally {
      this.busy.value = false;
    }
  }

  /** Records a failure of the engine, ignoring calls that `stop` cancelled. */
  fail(error: unknown): void {
    const wasStopped = error instanceof AnnealError && error.code === "closed";
    if (!this.#closed && !wasStopped) this.failure.value = error;
  }
}
