import { batch, computed, effect, signal } from "@preact/signals";
import type { Result } from "../../bridge";
import { SPEEDS, startPlayback } from "../playback-speed";
import type { Player, Timeline } from "../player";
import { TaskQueue } from "../queue";

/**
 * The estimated operations in one call. A time limit would stop the runs at different sweeps, so the work is limited
 * instead. At full speed, fewer results leave more time for sweeps.
 */
const CALL_WORK = { throttled: 5e7, flatOut: 2e8 };

/** A run's sweep when the timeline is at `position`, were the run to go on for ever. */
export function sweepAt(position: number, own: number, longest: number, isStretched: boolean): number {
  return isStretched && longest > 0 ? Math.floor((position * own) / longest) : position;
}

interface Options {
  /** It may read signals, as may the next. */
  isStretched(): boolean;
  /** Whether the first run may play while there is no second. */
  mayGoAlone(): boolean;
}

/**
 * Plays two runs as one. It counts the sweeps of the longer, and the shorter either waits at its end or is stretched
 * to that length. Both are asked for their sweeps at once, and their results are published together.
 */
export class SharedTimeline implements Timeline {
  readonly sweep = signal(0);
  readonly sweeps = computed(() => Math.max(...this.#players.map(({ sweeps }) => sweeps.value)));
  readonly ended = computed(() => {
    const players = this.#players.filter(({ run }) => run.value);
    return (
      players.length > 0 && this.sweep.value >= this.sweeps.value && players.every((each) => each.ended.value)
    );
  });
  readonly busy = computed(() => this.#players.some(({ busy }) => busy.value));

  /** One moment of both runs, at a rate at which it can be read. */
  readonly throttledResults = computed((): (Result | undefined)[] => {
    const areShown = this.#players.map(({ throttledResult }) => throttledResult.value !== undefined);
    return this.#players.map(({ result }, side) => (areShown[side] ? result.peek() : undefined));
  });
  readonly throttledSweep = computed(() =>
    Math.max(...this.throttledResults.value.map((result) => result?.sweep ?? 0)),
  );

  /** False while either run is being brought to the timeline's sweep. */
  readonly isAligned = signal(false);
  readonly isMoving = computed(() => {
    const [first, second] = this.#players;
    const secondMayMove = second.run.value ? second.mayMove.value : this.#options.mayGoAlone();
    if (!this.isAligned.value || !first.mayMove.value || !secondMayMove) return false;
    return this.sweep.value < this.sweeps.value || first.gesture.value === "adjust";
  });

  readonly #players: [Player, Player];
  readonly #options: Options;
  readonly #queue: TaskQueue;
  readonly #stops: (() => void)[];
  /** Where the runs will be once the calls in flight have returned. */
  #asked = 0;
  /** Increases with each seek, which makes the calls in flight useless. */
  #seeks = 0;
  #tasks = 0;

  constructor(players: [Player, Player], options: Options) {
    this.#players = players;
    this.#options = options;
    this.#queue = new TaskQueue((error) => players[0].fail(error));
    const playback = { rate: () => this.#rate(), advance: (sweeps: number) => this.#advance(sweeps) };
    this.#stops = [effect(() => (this.isMoving.value ? startPlayback(playback) : undefined))];
    for (const player of players) player.sharedTimeline.value = this;
  }

  step(): void {
    this.whenAligned(() => this.#advance(1));
  }

  /** Each run goes there after whatever it is loading. */
  seek(sweep: number): void {
    const seek = ++this.#seeks;
    let waiting = this.#players.length;
    this.#asked = sweep;
    batch(() => {
      this.isAligned.value = false;
      this.sweep.value = sweep;
    });
    for (const player of this.#players) {
      player.queue.put("seek", async () => {
        await this.#bring(player, sweep).catch((error) => player.fail(error));
        if (--waiting === 0 && seek === this.#seeks) this.isAligned.value = true;
      });
    }
  }

  /** Brings the runs together again, after one of them has been replaced. */
  realign(): void {
    this.seek(this.sweep.peek());
  }

  /** Runs tasks in order, each once the runs are at one moment. */
  whenAligned(task: () => Promise<void>): void {
    this.#queue.put(`task ${++this.#tasks}`, async () => {
      while (!this.isAligned.peek()) await this.#nextAlignment();
      await task();
    });
  }

  close(): void {
    this.#seeks++;
    this.#queue.clear();
    for (const stop of this.#stops) stop();
    for (const player of this.#players) player.sharedTimeline.value = undefined;
    // The results in flight are dropped, which would leave the first run ahead of its picture.
    const [first] = this.#players;
    if (this.#asked !== this.sweep.peek()) first.seek(first.sweep.peek());
  }

  #nextAlignment(): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.isAligned.subscribe((isAligned) => {
        if (!isAligned) return;
        stop();
        resolve();
      });
    });
  }

  #sweepOf(player: Player, position: number): number {
    return sweepAt(position, player.sweeps.peek(), this.sweeps.peek(), this.#options.isStretched());
  }

  /** A run that has failed, or that is following a slider, is opened again when that is over. */
  async #bring(player: Player, position: number): Promise<void> {
    const isPreviewed = player.gesture.peek() === "adjust" && !player.followsScene;
    if (!player.failure.peek() && !isPreviewed) await player.goTo(this.#sweepOf(player, position));
  }

  #rate(): number {
    const [{ speed, pace, gesture }] = this.#players;
    const sweeps = this.sweeps.peek();
    const rate = SPEEDS[speed.peek()](sweeps, pace);
    return gesture.peek() === "adjust" ? Math.min(rate, SPEEDS.fast(sweeps)) : rate;
  }

  async #advance(wanted: number): Promise<void> {
    const [seek, from] = [this.#seeks, this.#asked];
    const isAdjusting = this.#players[0].gesture.peek() === "adjust";
    const work = Math.max(1, ...this.#players.map(({ run }) => run.peek()?.description.cost.sweep ?? 0));
    const affordable = Math.ceil(CALL_WORK[Number.isFinite(wanted) ? "throttled" : "flatOut"] / work);
    const left = isAdjusting ? affordable : Math.max(0, this.sweeps.peek() - from);
    const to = from + Math.min(wanted, affordable, left);
    this.#asked = to;
    const results = await Promise.all(
      this.#players.map((player) => {
        const run = player.run.peek();
        // A slider keeps a finished run's chains moving, as it does those of a run that is alone.
        const isFinished = player.ended.peek() && !isAdjusting && to > from;
        if (!run || isFinished) return undefined;
        const sweeps = this.#sweepOf(player, to) - this.#sweepOf(player, from);
        return player.trackSlow(run.live.advance(sweeps)).catch((error) => {
          if (run === player.run.peek()) player.fail(error);
          return "failed" as const;
        });
      }),
    );
    if (seek !== this.#seeks || results.includes("failed")) return;
    batch(() => {
      for (const [side, result] of results.entries())
        if (result) (this.#players[side] as Player).result.value = result as Result;
      this.sweep.value = to;
    });
  }
}
