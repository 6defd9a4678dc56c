const NORMAL_SECONDS = 12;

/** Sweeps a second, for a run of a given length. */
export const SPEEDS = {
  crawl: () => 1,
  walk: () => 5,
  trot: () => 30,
  normal: (sweeps: number) => Math.max(1, sweeps / NORMAL_SECONDS),
  fast: (sweeps: number) => Math.max(4, (4 * sweeps) / NORMAL_SECONDS),
  flatOut: () => Number.POSITIVE_INFINITY,
} satisfies Record<string, (sweeps: number) => number>;

export type Speed = keyof typeof SPEEDS;

/** A longer gap between frames, as in a hidden tab, is not made up for. */
const LONGEST_FRAME_MS = 100;

interface Paced {
  /** Sweeps a second, now. */
  rate(): number;
  /** Never rejects. */
  advance(sweeps: number): Promise<void>;
}

/** Asks for sweeps at a steady rate, frame by frame, until the returned function is called. */
export function startPacing({ rate, advance }: Paced): () => void {
  let stopped = false;
  let inFlight = 0;
  let owed = 0;
  /** A frame has passed while a call was out, so the next call need not wait for another. */
  let isLate = false;
  let previous = performance.now();
  let frame = requestAnimationFrame(tick);

  function tick(): void {
    frame = requestAnimationFrame(tick);
    const now = performance.now();
    const seconds = Math.min(now - previous, LONGEST_FRAME_MS) / 1000;
    previous = now;
    if (isFlatOut()) {
      // With a second call waiting, the worker has work while this thread draws.
      while (inFlight < 2) void ask(Number.POSITIVE_INFINITY);
      return;
    }
    owed = Math.min(owed + rate() * seconds, 1 + (rate() * LONGEST_FRAME_MS) / 1000);
    isLate = inFlight > 0;
    if (!isLate) payOwed();
  }

  function payOwed(): void {
    if (owed < 1) return;
    isLate = false;
    const sweeps = Math.floor(owed);
    owed %= 1;
    void ask(sweeps);
  }

  async function ask(sweeps: number): Promise<void> {
    inFlight++;
    do await advance(sweeps);
    while (sweeps === Number.POSITIVE_INFINITY && isFlatOut() && !stopped && !document.hidden);
    inFlight--;
    if (isLate && inFlight === 0 && !stopped && !isFlatOut()) payOwed();
  }

  function isFlatOut(): boolean {
    return rate() === Number.POSITIVE_INFINITY;
  }

  return () => {
    stopped = true;
    cancelAnimationFrame(frame);
  };
}
