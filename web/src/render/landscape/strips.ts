// Marginal histograms beside the landscape: bars for the chains, and a line for the exact distribution.
import type { Result } from "../../bridge";
import { binsFor, type Comparison } from "../../model/exact-distribution";
import type { ShownAxis } from "../../model/viewport";
import { clamp, fractionOf } from "../../util/axis";
import { type Box, clipped, type Plot, type Point, type Surface } from "../plot";

const STRIP_GAP = 4;

/**
 * A strip's thickness in CSS pixels. A curve always has one strip, and a map has two if it shows the exact
 * distribution.
 */
export function stripDepth(
  { width, height }: Surface,
  isMap: boolean,
  isCompared: boolean,
  hasPath = false,
): number {
  if (isMap) return isCompared ? Math.round(clamp(0.1 * Math.min(width, height), 24, 64)) : 0;
  return Math.round(height * (hasPath ? 0.14 : isCompared ? 0.3 : 0.16));
}

/** The height of the room above a curve and its strip, in which a whole path is drawn against time. */
export function pathDepth({ height }: Surface, isMap: boolean, hasPath: boolean): number {
  return hasPath && !isMap ? Math.round(0.42 * height) : 0;
}

/** The share of the chains in each of some equal bins along an axis. */
function histogramAlong(axis: ShownAxis, { states, energies }: Result, bins: number): Float64Array {
  const shares = new Float64Array(bins);
  const dimension = states.length / energies.length;
  for (let at = axis.index; at < states.length; at += dimension) {
    const fraction = fractionOf(axis, states[at] as number);
    const bin = Math.min(bins - 1, Math.floor(fraction * bins));
    if (fraction >= 0 && fraction <= 1) shares[bin] = (shares[bin] as number) + 1 / energies.length;
  }
  return shares;
}

const histogramCache = new WeakMap<Float64Array, Float64Array>();

/** Cached, since one comparison is drawn for several frames. */
function cachedHistogram(exact: Float64Array, axis: ShownAxis, result: Result): Float64Array {
  const shares = histogramCache.get(exact) ?? histogramAlong(axis, result, exact.length);
  histogramCache.set(exact, shares);
  return shares;
}

/** Bars and line have the same bins and are of the same moment, so any gap between them is real. */
export function drawStrips(
  plot: Plot,
  depth: number,
  result: Result,
  comparison: Comparison | undefined,
): void {
  const { box } = plot;
  plot.axes.forEach((axis, side) => {
    const compared = comparison?.axes[side];
    const isAligned = compared?.index === axis.index && String(compared.range) === String(axis.range);
    const exact = isAligned ? comparison?.marginals[side] : undefined;
    const shares = exact
      ? cachedHistogram(exact, axis, (comparison as Comparison).result)
      : histogramAlong(axis, result, binsFor(side === 0 ? box.width : box.height));
    const strip =
      side === 0
        ? { ...box, top: box.top - STRIP_GAP - depth, height: depth }
        : { ...box, left: box.left + box.width + STRIP_GAP, width: depth };
    drawStrip(plot, strip, side === 0, shares, exact);
  });
}

function drawStrip(
  { pen, palette }: Plot,
  strip: Box,
  isHorizontal: boolean,
  shares: Float64Array,
  exact?: Float64Array,
) {
  const bins = shares.length;
  // The floor of 3 / bins keeps a uniform population's bars low, so that they grow as the chains gather.
  const tallest = 1.04 * Math.max(...shares, ...(exact ?? []), 3 / bins);
  const placeOf = (bin: number, share: number): Point =>
    isHorizontal
      ? [strip.left + (bin / bins) * strip.width, strip.top + (1 - share / tallest) * strip.height]
      : [strip.left + (share / tallest) * strip.width, strip.top + (1 - bin / bins) * strip.height];

  const withEdges = {
    left: strip.left - 1,
    top: strip.top,
    width: strip.width + 1,
    height: strip.height + 1,
  };
  clipped(pen, withEdges, () => {
    pen.fillStyle = palette.histogram;
    shares.forEach((share, bin) => {
      const [from, to] = [placeOf(bin + 0.07, 0), placeOf(bin + 0.93, share)];
      pen.fillRect(...from, to[0] - from[0], to[1] - from[1]);
    });
    if (!exact) return;
    pen.beginPath();
    for (const [bin, mass] of exact.entries()) pen.lineTo(...placeOf(bin + 0.5, mass));
    pen.strokeStyle = palette.exact;
    pen.lineWidth = 1.75;
    pen.lineJoin = "round";
    pen.stroke();
  });
}
