// Paints a model's run: one state large, a few small, their labels and a legend. The stage and the exports share it.

import type { Description, ModelDescription, Result } from "../../../bridge";
import { FONT_FAMILY } from "../../../render/palette";
import { type Box, clipped, rectOf, styleText } from "../../../render/plot";
import { quietFill, quotedColour } from "./colours";
import { DrawingPicture } from "./drawing";
import { labelOf } from "./labels";
import { LINE_HEIGHT, layOut, type Panel } from "./layout";
import { paintLegend } from "./legend";
import { BEST, type CreateSolidPainter, type Setting, type StatePicture } from "./state-picture";
import { UnknownsPicture } from "./unknowns";

/** A panel, and the chain in it. */
export interface Placed extends Panel {
  chain: number;
}

export interface Arrangement {
  large: Placed;
  small: Placed[];
}

export class ModelPainter {
  readonly #model: ModelDescription;
  readonly picture: StatePicture;

  /** `meaningOf` says what a colour in quotes stands for, where that is known. `solid` paints a drawing in 3-D. */
  constructor(
    description: Description,
    meaningOf: (colour: string) => string | undefined = () => undefined,
    solid?: CreateSolidPainter,
  ) {
    this.#model = description.model as ModelDescription;
    this.picture =
      this.#model.layers.length > 0
        ? new DrawingPicture(this.#model, meaningOf, solid)
        : new UnknownsPicture(description);
  }

  /** The chain to paint large: the wanted one if the result has it, and otherwise the first that it has. */
  largeChain(result: Result, wanted: number | undefined): number {
    const isThere = wanted !== undefined && (wanted === BEST || this.picture.canPaint(result, wanted));
    return isThere ? wanted : (this.picture.chainsIn(result)[0] ?? BEST);
  }

  /** The best state comes first among the small pictures, and the chains follow in their order. */
  arrange(room: Box, ratio: number, result: Result, wanted: number | undefined): Arrangement {
    const chain = this.largeChain(result, wanted);
    const chains = this.picture.chainsIn(result).toSorted((one, other) => one - other);
    const others = this.picture.hasSmall ? [BEST, ...chains].filter((other) => other !== chain) : [];
    const { large, small } = layOut(room, others.length, this.picture.isWide, ratio);
    return {
      large: { ...large, chain },
      small: small.map((panel, at) => ({ ...panel, chain: others[at] as number })),
    };
  }

  paintAll(setting: Setting, { large, small }: Arrangement, legendBox: Box, result: Result): void {
    this.paintLarge(setting, large, result);
    for (const panel of small) this.paintSmall(setting, panel, result);
    this.paintWords(setting, large, legendBox, result);
  }

  paintLarge(setting: Setting, { picture, chain }: Placed, result: Result): void {
    repaint(setting, picture, () => this.picture.paint(setting, picture, result, chain, true));
  }

  /** The large picture's label and the legend. */
  paintWords(setting: Setting, large: Placed, legendBox: Box, result: Result): void {
    repaint(setting, large.label, () => this.#paintLabel(setting, large, result, 13));
    repaint(setting, legendBox, () =>
      paintLegend(setting, legendBox, this.picture.legend(setting, result, large.chain)),
    );
  }

  paintSmall(setting: Setting, panel: Placed, result: Result): void {
    const { pen, palette } = setting;
    const { whole, picture, chain } = panel;
    repaint(setting, whole, () => {
      clipped(pen, picture, () => this.picture.paint(setting, picture, result, chain, false));
      this.#paintLabel(setting, panel, result, 11);
      pen.strokeStyle = quietFill(1, palette);
      pen.lineWidth = 1;
      pen.beginPath();
      pen.roundRect(whole.left + 0.5, whole.top + 0.5, whole.width - 1, whole.height - 1, 6);
      pen.stroke();
    });
  }

  #paintLabel(
    { pen, palette, words }: Setting,
    { label: box, chain }: Placed,
    result: Result,
    size: number,
  ): void {
    const { name, standing, isFeasible } = labelOf(this.#model, result, chain, words);
    const [x, y, widest] = [box.left + 7, box.top + 11, box.width - 14];
    styleText(pen, `600 ${size}px ${FONT_FAMILY}`, palette.ink, "left", "middle");
    pen.fillText(name, x, y, widest);
    const indent = pen.measureText(name).width + 8;
    pen.font = `${size}px ${FONT_FAMILY}`;
    pen.fillStyle = isFeasible ? palette.faintInk : quotedColour("red", palette);
    if (box.height >= 2 * LINE_HEIGHT) pen.fillText(standing, x, y + LINE_HEIGHT, widest);
    else pen.fillText(standing, x + indent, y, widest - indent);
  }
}

function repaint({ pen, palette }: Setting, box: Box, paint: () => void): void {
  clipped(pen, box, () => {
    pen.fillStyle = palette.paper;
    pen.fillRect(...rectOf(box));
    paint();
  });
}
