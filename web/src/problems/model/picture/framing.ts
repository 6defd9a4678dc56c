// Which part of a drawing is shown, and where it falls on the canvas.

import type { Interval } from "../../../bridge";
import type { Box } from "../../../render/plot";
import type { Extent } from "./shapes";

// Time is measured as a share of the run, so a frame holds still in a pause and moves alike in a GIF.
/** The frame contracts only to what has held every shape for this long. */
const PATIENCE = 0.08;
/** The time in which it goes 63% of the way. */
const EASING = 0.02;

/** An axis contracts when the shapes use less than this share of it. */
const LOOSE = 0.85;
/** The share of the shapes' span that is left free at each end. */
const MARGIN = 0.03;
/** An axis never shows less than this share of its typical span. */
const TIGHTEST = 1 / 8;
/** Extents that differ by more than this factor are not drawn to one scale. */
const COMPARABLE = 3;

const spanOf = ([low, high]: Interval) => high - low;
const join = (one: Interval, other: Interval): Interval => [
  Math.min(one[0], other[0]),
  Math.max(one[1], other[1]),
];

export function union(one: Extent | undefined, other: Extent | undefined): Extent | undefined {
  return one && other ? [join(one[0], other[0]), join(one[1], other[1])] : (one ?? other);
}

function withSpan([low, high]: Interval, span: number): Interval {
  const middle = (low + high) / 2;
  return [middle - span / 2, middle + span / 2];
}

/** One axis of a frame. It widens at once for a shape outside it, and contracts slowly. */
export class AxisFraming {
  #shown: Interval;
  #target: Interval;
  /** What the shapes have needed since `#since`. */
  #recent: Interval | undefined;
  #since = 0;
  #time = 0;

  constructor(
    readonly typical: Interval,
    readonly mayContract: boolean,
  ) {
    this.#shown = this.#target = typical;
  }

  update(needed: Interval, time: number): Interval {
    if (time < this.#time) {
      this.#shown = this.#target = this.typical;
      this.#recent = undefined;
      this.#since = this.#time = 0;
    }
    // The end of a run is framed as after a jump, by what is there and not by what came before.
    const elapsed = time >= 1 && this.#time < 1 ? 1 : time - this.#time;
    const recent = this.#recent && elapsed < PATIENCE ? join(this.#recent, needed) : needed;
    this.#time = time;
    this.#recent = recent;
    if (Math.max(elapsed, time - this.#since) >= PATIENCE) {
      const isLoose = spanOf(recent) < LOOSE * spanOf(this.#target);
      if (isLoose && this.mayContract) this.#target = this.#withMargin(recent);
      this.#recent = needed;
      this.#since = time;
    }
    if (spanOf(join(this.#target, needed)) > spanOf(this.#target)) {
      this.#target = join(this.#target, this.#withMargin(needed));
    }

    const step = 1 - Math.exp(-elapsed / EASING);
    const eased = this.#shown.map((end, side) => end + step * ((this.#target[side] as number) - end));
    this.#shown = join(eased as Interval, needed);
    return this.#shown;
  }

  #withMargin(needed: Interval): Interval {
    return withSpan(needed, Math.max((1 + 2 * MARGIN) * spanOf(needed), TIGHTEST * spanOf(this.typical)));
  }
}

/** The frame of one chain's picture through a run. It always holds every shape. */
export class Framing {
  readonly #axes: [AxisFraming, AxisFraming];

  constructor(typical: Extent, mayContract: boolean) {
    const [across, up] = withArea(typical);
    this.#axes = [new AxisFraming(across, mayContract), new AxisFraming(up, mayContract)];
  }

  /** `time` is the share of the run that is done. */
  update(needed: Extent | undefined, time: number): Extent {
    return this.#axes.map((axis, side) => axis.update(needed?.[side] ?? axis.typical, time)) as Extent;
  }
}

/** Gives a span to an axis on which every shape has the same place. */
function withArea(extent: Extent): Extent {
  const longest = Math.max(...extent.map(spanOf));
  return extent.map((axis) =>
    spanOf(axis) > 0 ? axis : withSpan(axis, Math.max(longest / 2 || 2, 1e-6 * Math.abs(axis[0]))),
  ) as Extent;
}

/** Whether a unit may be as long across as it is up, without leaving most of the room empty. */
export function isComparable(extent: Extent): boolean {
  const [across, up] = withArea(extent);
  const aspect = spanOf(across) / spanOf(up);
  return aspect <= COMPARABLE && aspect >= 1 / COMPARABLE;
}

/** Maps a drawing's units to CSS pixels. */
export class Projection {
  /** Pixels in a unit. */
  readonly across: number;
  readonly up: number;
  readonly #centre: number[];

  constructor(
    frame: Extent,
    readonly box: Box,
    isSameScale: boolean,
  ) {
    const [across, up] = [box.width / spanOf(frame[0]), box.height / spanOf(frame[1])];
    this.across = isSameScale ? Math.min(across, up) : across;
    this.up = isSameScale ? this.across : up;
    this.#centre = frame.map(([low, high]) => (low + high) / 2);
  }

  x(x: number): number {
    return this.box.left + this.box.width / 2 + (x - (this.#centre[0] as number)) * this.across;
  }

  y(y: number): number {
    return this.box.top + this.box.height / 2 - (y - (this.#centre[1] as number)) * this.up;
  }

  /** What the whole box shows. */
  get extent(): Extent {
    const [x, y] = this.#centre as [number, number];
    return [withSpan([x, x], this.box.width / this.across), withSpan([y, y], this.box.height / this.up)];
  }
}
