import type { Scene } from "../../bridge";
import type { ShownAxis } from "../model/viewport";
import { chooseScale, type EnergyScale, FOR_CURVES, FOR_MAPS } from "./energy-scale";

/** Energies at the centres of a grid's cells, with all that is needed to draw them. */
export interface Terrain {
  scene: Scene;
  axes: ShownAxis[];
  /** Cells per axis. */
  size: number[];
  /** Above 2-D, the state that supplies the hidden coordinates. */
  through: number[] | undefined;
  /** The first axis varies fastest. */
  energies: Float64Array;
  scale: EnergyScale;
  /** Each energy's place on the scale, or NaN where it is not finite. */
  heights: Float32Array;
}

export function terrainOf(survey: Omit<Terrain, "scale" | "heights">): Terrain {
  const leniency = survey.axes.length === 1 ? FOR_CURVES : FOR_MAPS;
  const { energies } = survey;
  const scale = chooseScale(energies, leniency);
  const heights = new Float32Array(energies.length);
  for (let cell = 0; cell < energies.length; cell++) {
    const energy = energies[cell] as number;
    heights[cell] = Number.isFinite(energy) ? scale.fractionOf(energy) : Number.NaN;
  }
  return { ...survey, scale, heights };
}
