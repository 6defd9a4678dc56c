const MAX_GROWTH = 16;

/** Does a run's sweeps in slices, between which the worker reads its messages. Timing never affects the result. */
export class Slicer {
  private sweepsPerMillisecond = 0;

  /** `advance` does some sweeps and returns how many, which is fewer only at the end of the run. */
  constructor(private readonly advance: (sweeps: number) => number) {}

  /** Does up to `sweeps`. After each slice but the last, `shouldContinue` gets the number done and may stop the work. */
  async work(
    sweeps: number,
    sliceMilliseconds: number,
    shouldContinue: (done: number) => boolean,
  ): Promise<void> {
    let resumed = Number.NEGATIVE_INFINITY;
    for (let done = 0; done < sweeps; ) {
      const size = Math.max(1, Math.floor(this.sweepsPerMillisecond * sliceMilliseconds));
      const wanted = Math.min(size, sweeps - done);
      const began = performance.now();
      const did = this.advance(wanted);
      const took = performance.now() - began;
      // Growth is bounded because a coarse clock can report no time at all.
      if (did === size || took > sliceMilliseconds) {
        this.sweepsPerMillisecond = did / Math.max(took, sliceMilliseconds / MAX_GROWTH);
      }
      done += did;
      if (did < wanted || done === sweeps) return;
      // Short tries that only measure the speed share a slice. The first yields anyway, to report that work has begun.
      if (performance.now() - resumed < sliceMilliseconds / 2) continue;
      await nextTask();
      if (!shouldContinue(done)) return;
      resumed = performance.now();
    }
  }
}

const waiting: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** Yields to the event loop. Unlike a timer, a MessageChannel is not throttled by nesting or in a hidden tab. */
export function nextTask(): Promise<void> {
  return new Promise((resume) => {
    // Node would answer up to a thousand of one channel's messages before any other's.
    if (typeof setImmediate === "function") return void setImmediate(resume);
    channel ??= new MessageChannel();
    channel.port1.onmessage ??= () => waiting.shift()?.();
    waiting.push(resume);
    channel.port2.postMessage(null);
  });
}
