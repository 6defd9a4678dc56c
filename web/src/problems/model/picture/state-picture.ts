// What the two pictures of a model, its own drawing and the default one, have in common.

import type { Result } from "../../../bridge";
import type { Palette } from "../../../render/palette";
import type { Box, Pen } from "../../../render/plot";
import type { Words } from "../../../text/words";
import type { LegendEntry } from "./legend";
import type { StyledLayer } from "./marks";
import type { Extent } from "./shapes";

/** Stands for the best state, where a chain's number is expected. */
export const BEST = -1;

export interface Setting {
  pen: Pen;
  /** Device pixels in a CSS pixel. */
  ratio: number;
  palette: Palette;
  words: Words;
  /** The view's, for a drawing in 3-D. */
  camera?: number[];
}

/** Paints one state of a drawing in 3-D, and returns false if it could not. `time` is the share of the run that is done. */
export type SolidPainter = (
  setting: Setting,
  box: Box,
  state: { layers: StyledLayer[]; chain: number; time: number; isLarge: boolean },
) => boolean;

/** `typical` is where the shapes lie along x and y in typical states. */
export type CreateSolidPainter = (typical: Extent | undefined, mayContract: boolean) => SolidPainter;

/** Paints the states of one run. */
export interface StatePicture {
  /** A few chains to paint. The first is large unless another is chosen. */
  chainsIn(result: Result): number[];
  canPaint(result: Result, chain: number): boolean;
  /** Whether other chains are worth small pictures of their own. */
  readonly hasSmall: boolean;
  /** Whether it is much wider than it is tall. */
  readonly isWide: boolean;
  readonly hasLegend: boolean;
  /** About how many shapes one state takes. */
  readonly shapeCount: number;
  /** The box has been cleared, and clips the pen. */
  paint(setting: Setting, box: Box, result: Result, chain: number, isLarge: boolean): void;
  legend(setting: Setting, result: Result, chain: number): LegendEntry[];
}
