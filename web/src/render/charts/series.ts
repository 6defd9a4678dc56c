// The data types of charts, and helpers for their axes.
import type { Interval } from "../../bridge";
import { between, type Span } from "../../util/axis";

export interface Series {
  /** Left out, the series has no entry in the legend, only its reading. */
  name?: string;
  /** Rising, except for dots, which may come in any order. */
  x: number[];
  /** A value that the axis cannot show leaves a gap. */
  y: number[];
  colour: string;
  style?: "dashed" | "dotted" | "dots";
  /** Each value summarises the span that ends at its x, so it can be read at another series' x. The last one holds. */
  hasSpans?: boolean;
  /** Shaded, from the first list to the second. */
  band?: [low: number[], high: number[]];
}

export interface Axis {
  /** A share is linear, and written as a percentage. */
  scale: "linear" | "log" | "share";
  /** Left out, it fits the values. */
  range?: Interval;
}

/** A labelled vertical line. */
export interface Mark {
  at: number;
  label: string;
}

export const canShow = ({ scale }: Axis, value: number | undefined): value is number =>
  Number.isFinite(value) && (scale !== "log" || (value as number) > 0);

/** The axis's range, or one that holds the values with a margin, given as a share of their spread. */
export function rangeOf(axis: Axis, values: number[], margin: number): Interval {
  if (axis.range) return axis.range;
  const shown = values.filter((value) => canShow(axis, value));
  const low = shown.reduce((least, value) => Math.min(least, value), shown[0] ?? 1);
  const high = shown.reduce((most, value) => Math.max(most, value), low);
  const log = axis.scale === "log";
  // A spread that is only rounding would get ticks that all read the same.
  if (high - low <= 1e-12 * Math.abs(low)) {
    const room = Math.abs(low) / 2 || 1;
    return [low - room, low + room];
  }
  const span: Span = { range: [low, high], log };
  return [between(span, -margin), between(span, 1 + margin)];
}

/** Of all the series' x, the one that is drawn nearest to `at`. With no points, `at` itself. */
export function nearestSample(series: Pick<Series, "x">[], across: Axis, at: number): number {
  const samples = series.flatMap(({ x }) => x).filter((x) => canShow(across, x));
  const gap = (x: number) => Math.abs(across.scale === "log" ? Math.log(x / at) : x - at);
  return samples.reduce((nearest, x) => (gap(x) < gap(nearest) ? x : nearest), samples[0] ?? at);
}

/** The value of the last point at exactly this x. NaN if there is none, since a neighbour's would be another value. */
export function valueAt({ x, y, hasSpans }: Pick<Series, "x" | "y" | "hasSpans">, at: number): number {
  if (hasSpans) return y.at(x.findIndex((end) => end >= at)) ?? Number.NaN;
  return y[x.lastIndexOf(at)] ?? Number.NaN;
}

/** Logarithmic if the values are positive and would be one spike and a flat line on a linear axis. */
export function scaleFor(values: number[]): Axis["scale"] {
  const [least, most] = rangeOf({ scale: "linear" }, values, 0);
  return least > 0 && most > 1000 * least ? "log" : "linear";
}
