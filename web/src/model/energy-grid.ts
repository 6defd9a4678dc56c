import type { Scene } from "../bridge";
import { chooseScale, type EnergyScale, FOR_CURVES, FOR_MAPS } from "./energy-scale";
import type { ShownAxis } from "./viewport";

/** One constraint on a grid. */
export interface ConstraintGrid {
  /** Negative where it fails. Of an equality's, only the zeros matter. */
  slacks: Float64Array;
  isEquality: boolean;
}

/** Energies at the centres of a grid's cells, with all that is needed to draw them. */
export interface EnergyGrid {
  scene: Scene;
  sign: number;
  axes: ShownAxis[];
  /** Cells per axis. */
  size: number[];
  /** Above 2-D, the state that supplies the hidden coordinates. */
  through: number[] | undefined;
  /** The first axis varies fastest. */
  energies: Float64Array;
  constraints?: ConstraintGrid[];
  scale: EnergyScale;
  /** Each energy's place on the scale, or NaN where it is not finite. */
  heights: Float32Array;
}

export function energyGridOf(sampled: Omit<EnergyGrid, "scale" | "heights">): EnergyGrid {
  const thresholds = sampled.axes.length === 1 ? FOR_CURVES : FOR_MAPS;
  const { energies } = sampled;
  const scale = chooseScale(energies, thresholds);
  const heights = new Float32Array(energies.length);
  for (let cell = 0; cell < energies.length; cell++) {
    const energy = energies[cell] as number;
    heights[cell] = Number.isFinite(energy) ? scale.fractionOf(energy) : Number.NaN;
  }
  return { ...sampled, scale, heights };
}
