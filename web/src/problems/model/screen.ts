// Keeps the stage's canvas up to date, painting no more in one frame than it must.

import type { Result } from "../../bridge";
import type { Palette } from "../../render/palette";
import { fitCanvas, type Pen, type Surface } from "../../render/plot";
import type { Words } from "../../text/words";
import type { Arrangement, ModelPainter } from "./picture/painter";

const MARGIN = 10;
const LEGEND_HEIGHT = 26;
/** While the chains move, the small pictures and the words are painted this often, each in a frame of its own. */
const SLOW_PARTS_MS = 120;
/** With more shapes than this, they are painted less often in proportion. */
const MANY_SHAPES = 400;

export interface Moment {
  painter: ModelPainter;
  result: Result;
  /** The chain that should be large. */
  wanted: number | undefined;
  surface: Surface;
  palette: Palette;
  words: Words;
  language: string;
  camera?: number[];
  isMoving: boolean;
}

export class Screen {
  #last: Moment | undefined;
  #chains = "";
  #turn = 0;
  #turnTime = 0;

  constructor(readonly pen: Pen) {}

  /** Returns the arrangement, if it has changed. `now` is in milliseconds. */
  paint(moment: Moment, now: number): Arrangement | undefined {
    const { painter, result, wanted, surface, palette, words, camera } = moment;
    const { pen } = this;
    const { width, height, ratio } = surface;
    const setting = { pen, ratio, palette, words, camera };
    const legendHeight = painter.picture.hasLegend ? LEGEND_HEIGHT : 0;
    const room = {
      left: MARGIN,
      top: MARGIN / 2,
      width: width - 2 * MARGIN,
      height: height - MARGIN - legendHeight,
    };
    const legendBox = { ...room, top: height - legendHeight, height: legendHeight };
    const arrangement = painter.arrange(room, ratio, result, wanted);
    const { large, small } = arrangement;

    const chains = [large, ...small].map(({ chain }) => chain).join();
    const fields = ["painter", "surface", "palette", "language"] as const;
    const isNew = chains !== this.#chains || fields.some((field) => moment[field] !== this.#last?.[field]);
    this.#chains = chains;
    this.#last = moment;
    if (isNew || !moment.isMoving) {
      fitCanvas(pen, surface);
      pen.fillStyle = palette.paper;
      pen.fillRect(0, 0, width + 1, height + 1);
      painter.paintAll(setting, arrangement, legendBox, result);
      return isNew ? arrangement : undefined;
    }

    painter.paintLarge(setting, large, result);
    const parts = small.length + 1;
    const period = SLOW_PARTS_MS * Math.max(1, painter.picture.shapeCount / MANY_SHAPES);
    if (now - this.#turnTime < period / parts) return undefined;
    this.#turnTime = now;
    const panel = small[this.#turn++ % parts];
    if (panel) painter.paintSmall(setting, panel, result);
    else painter.paintWords(setting, large, legendBox, result);
    return undefined;
  }
}
