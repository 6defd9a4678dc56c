/** Does a run's sweeps in slices of a few milliseconds. The clock decides only where slices end. */
export class Slicer {
  private size = 1;

  /**
   * `advance` does some sweeps and returns how many, which is fewer only at the end of the run.
   * The worker looks at its messages about every `sliceMilliseconds`.
   */
  constructor(
    private readonly advance: (sweeps: number) => number,
    private readonly sliceMilliseconds: number,
  ) {}

  /** Does up to `sweeps`. After each slice but the last, `goOn` gets the number done and may stop the work. */
  async work(sweeps: number, goOn: (done: number) => boolean): Promise<void> {
    for (let done = 0; done < sweeps; ) {
      const wanted = Math.min(this.size, sweeps - done);
      const began = performance.now();
      const did = this.advance(wanted);
      this.resize(did, performance.now() - began);
      done += did;
      if (did < wanted || done === sweeps) return;
      await nextTask();
      if (!goOn(done)) return;
    }
  }

  /** Growth is bounded because a coarse clock can report no time at all. */
  private resize(sweeps: number, milliseconds: number): void {
    if (sweeps < this.size && milliseconds < this.sliceMilliseconds) return;
    this.size = Math.max(1, Math.floor(sweeps * Math.min(16, this.sliceMilliseconds / milliseconds)));
  }
}

const waiting: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** Lets waiting messages in. Unlike a timer, a channel is not slowed by nesting or by a hidden tab. */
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
