// The heights of a surface: the formula's values, or the exact density p_T.

import type { EnergyGrid } from "../../model/energy-grid";
import { chooseScale, levelsOf } from "../../model/energy-scale";
import type { Comparison } from "../../model/exact-distribution";
import { clamp, fractionOf, ticksOf } from "../../util/axis";

/** Compressing a surface changes its shape, so it stays linear for longer than its colours do. A paraboloid is one. */
const FOR_SURFACES = { minShare: 0.08, linearPart: 0.08 };

/**
 * The density's axis reaches at least this share of the uniform density. The engine bounds its error in absolute
 * terms, so a window on the far tail must look flat rather than magnify that error.
 */
const LEAST_PEAK = 1e-3;

/** Values at the centres of the cells of the unit square. Its coordinates are u and v, and u varies fastest. */
export interface Field {
  columns: number;
  rows: number;
  values: Float32Array;
}

/** A round value, and its height. */
export type Level = [value: number, height: number];

export interface Terrain {
  measure: "energy" | "density";
  /** It supplies the axes, the colours and the constraints. */
  energyGrid: EnergyGrid;
  /** From 0 to 1, and NaN in a hole. */
  ground: Field;
  isCompressed: boolean;
  /** Whether it is a slice through more dimensions, so that the chains are not on it. */
  isSlice: boolean;
  /** The height of a state with this energy, at this place. It may be beyond 0 and 1. */
  heightOf(energy: number, u: number, v: number): number;
  /** About `count` levels between two heights. */
  levels(low: number, high: number, count: number): Level[];
  /** The place on the map's ramp that a height has, if it has just one. */
  shadeAt?(height: number): number;
}

/** The formula in its own sign, so that a maximum is a peak. */
export function energyTerrain(energyGrid: EnergyGrid): Terrain {
  const { energies, sign, size, through } = energyGrid;
  const [columns = 1, rows = 1] = size;
  const scale = chooseScale(energies, FOR_SURFACES);
  const signed = (fraction: number) => (sign > 0 ? fraction : 1 - fraction);
  const heightOf = (energy: number) =>
    Number.isFinite(energy) ? signed(scale.fractionOf(energy)) : Number.NaN;
  const energyAt = (height: number) => scale.energyAt(signed(height));
  return {
    measure: "energy",
    energyGrid,
    ground: { columns, rows, values: Float32Array.from(energies, heightOf) },
    isCompressed: !scale.isLinear,
    isSlice: through !== undefined && through.length > 2,
    heightOf,
    levels(low, high, count) {
      const [from, to] = sign > 0 ? [low, high] : [high, low];
      const part = {
        ...scale,
        low: energyAt(from),
        high: energyAt(to),
        energyAt: (fraction: number) => energyAt(from + fraction * (to - from)),
      };
      return levelsOf(part, count)
        .filter(Number.isFinite)
        .map((energy) => [sign * energy, heightOf(energy)]);
    },
    shadeAt: (height) => energyGrid.scale.fractionOf(energyAt(height)),
  };
}

/**
 * The mean of p_T over each cell, on a linear scale from 0 to its peak. Along a logarithmic axis it is per unit of
 * ln x, as the engine's is. Undefined unless both arguments are of one window.
 */
export function densityTerrain(energyGrid: EnergyGrid, { map, axes }: Comparison): Terrain | undefined {
  const windowOf = (shown: typeof axes) => shown.map(({ index, range }) => [index, range]).join();
  if (!map || windowOf(axes) !== windowOf(energyGrid.axes)) return undefined;
  const side = Math.sqrt(map.length);
  const cellsInBounds = axes.map(
    (axis) => side * (fractionOf(axis, axis.bounds[1]) - fractionOf(axis, axis.bounds[0])),
  );
  const leastPeak = cellsInBounds.reduce((mass, cells) => mass / cells, LEAST_PEAK);
  const peakMass = map.reduce((one, other) => Math.max(one, other), leastPeak);
  const widths = axes.map(({ range: [low, high], log }) => (log ? Math.log(high / low) : high - low) / side);
  const peak = widths.reduce((density, width) => density / width, peakMass);
  const values = Float32Array.from(map, (mass, cell) => {
    const isUndefined = !Number.isFinite(energyGrid.energies[cellUnder(energyGrid, cell, side, side)]);
    return isUndefined && mass === 0 ? Number.NaN : mass / peakMass;
  });
  const ground = { columns: side, rows: side, values };
  return {
    measure: "density",
    energyGrid,
    ground,
    isCompressed: false,
    isSlice: false,
    heightOf: (_, u, v) => valueAt(ground, u, v) || 0,
    levels: (low, high, count) =>
      ticksOf({ range: [Math.max(0, low) * peak, high * peak], log: false }, count).map((density) => [
        density,
        density / peak,
      ]),
  };
}

/** The cell of an energy grid that holds the centre of a cell of another grid on the same window. */
export function cellUnder({ size }: EnergyGrid, cell: number, columns: number, rows: number): number {
  const [across = 1, up = 1] = size;
  const column = Math.floor((((cell % columns) + 0.5) / columns) * across);
  return Math.floor(((Math.floor(cell / columns) + 0.5) / rows) * up) * across + column;
}

/** Interpolates between the four nearest centres. It is NaN beside a hole. */
export function valueAt({ columns, rows, values }: Field, u: number, v: number): number {
  const x = clamp(u * columns - 0.5, 0, columns - 1);
  const y = clamp(v * rows - 0.5, 0, rows - 1);
  const column = Math.min(Math.floor(x), columns - 2);
  const row = Math.min(Math.floor(y), rows - 2);
  const cell = row * columns + column;
  const across = x - column;
  const lower = mix(values[cell] as number, values[cell + 1] as number, across);
  const upper = mix(values[cell + columns] as number, values[cell + columns + 1] as number, across);
  return mix(lower, upper, y - row);
}

export const mix = (from: number, to: number, share: number): number => from + share * (to - from);
