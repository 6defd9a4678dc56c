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
}

export function terrainOf(survey: Omit<Terrain, "scale">): Terrain {
  const leniency = survey.axes.length === 1 ? FOR_CURVES : FOR_MAPS;
  return { ...survey, scale: chooseScale(survey.energies, leniency) };
}
