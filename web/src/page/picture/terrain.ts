import type { Scene } from "../../bridge";
import type { ShownAxis } from "../model/viewport";
import { chooseScale, type EnergyScale } from "./energy-scale";

/** A curve's shape is worth more than its detail, so it stays linear for longer than colours do. */
const LEAST_SHARE = { curve: 0.01, map: 0.3 };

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
  const leastShare = survey.axes.length === 1 ? LEAST_SHARE.curve : LEAST_SHARE.map;
  return { ...survey, scale: chooseScale(survey.energies, leastShare) };
}
