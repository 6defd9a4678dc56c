// The legend of a model's picture, in one row.

import type { ColourScale, Layer } from "../../../bridge";
import { FONT_FAMILY } from "../../../render/palette";
import { type Box, fillDisc, styleText } from "../../../render/plot";
import { formatNumber } from "../../../text/numbers";
import { categoryColour, isCategorical, RAMP, readableOn } from "./colours";
import type { Setting } from "./state-picture";
import { plainText } from "./texts";

interface Swatch {
  shape: Layer["shape"];
  colour: string;
  text: string;
  /** Room is kept for this text, so that the row holds still while a count changes. */
  longest?: string;
}

export type LegendEntry = Swatch | { scale: ColourScale };

/** A stretch of the row. It is painted with its left end at x, and its middle at y = 0. */
interface Piece {
  width: number;
  paint(x: number): void;
}

const GAP = 18;
const MAX_LABEL = 28;
/** Entries that would shrink the row below this are left out. */
const MIN_SQUEEZE = 0.7;

export function paintLegend(setting: Setting, box: Box, entries: LegendEntry[]): void {
  const { pen, palette } = setting;
  pen.save();
  styleText(pen, `12px ${FONT_FAMILY}`, palette.ink, "left", "middle");
  const pieces: Piece[] = [];
  let total = -GAP;
  for (const entry of entries) {
    const own = "scale" in entry ? scalePieces(setting, entry.scale) : swatchPieces(setting, entry);
    const width = own.reduce((sum, piece) => sum + piece.width, GAP);
    if (pieces.length > 0 && MIN_SQUEEZE * (total + width) > box.width) break;
    pieces.push(...own, { width: GAP, paint: () => undefined });
    total += width;
  }

  const squeeze = Math.min(1, box.width / Math.max(1, total));
  pen.translate(
    Math.round(box.left + (box.width - total * squeeze) / 2),
    Math.round(box.top + box.height / 2),
  );
  pen.scale(squeeze, squeeze);
  let x = 0;
  for (const { width, paint } of pieces) {
    paint(x);
    x += width;
  }
  pen.restore();
}

function textPiece({ pen, palette }: Setting, text: string, longest = text): Piece {
  return {
    width: Math.ceil(pen.measureText(longest).width) + 6,
    paint(x) {
      pen.fillStyle = palette.ink;
      pen.fillText(text, x, 1);
    },
  };
}

function swatchPieces(setting: Setting, { shape, colour, text, longest }: Swatch): Piece[] {
  const { pen } = setting;
  function paint(x: number) {
    pen.fillStyle = colour;
    if (shape === "line") pen.fillRect(x, -1.5, 14, 3);
    else if (shape === "rect" || shape === "text") pen.fillRect(x + 1, -6, 12, 12);
    else fillDisc(pen, [x + 7, 0], 5, colour);
  }
  return [{ width: 20, paint }, textPiece(setting, text, longest)];
}

function scalePieces(setting: Setting, scale: ColourScale): Piece[] {
  const { pen } = setting;
  const { low, high } = scale;
  const label = textPiece(setting, `${plainText(scale.label, MAX_LABEL)} =`);
  if (isCategorical(scale)) {
    return [
      label,
      ...Array.from({ length: high - low + 1 }, (_, step) => categoryPiece(setting, low + step)),
    ];
  }
  function paint(x: number) {
    for (const [step, colour] of RAMP.entries()) {
      pen.fillStyle = colour;
      pen.fillRect(x + step, -5, 2, 10);
    }
  }
  const end = (value: number) => textPiece(setting, formatNumber(value, 3));
  return [label, end(low), { width: RAMP.length + 7, paint }, end(high)];
}

function categoryPiece({ pen, palette }: Setting, value: number): Piece {
  const [text, colour] = [formatNumber(value), categoryColour(value, palette)];
  const textWidth = pen.measureText(text).width;
  const width = Math.max(18, Math.ceil(textWidth) + 8);
  return {
    width: width + 2,
    paint(x) {
      pen.fillStyle = colour;
      pen.fillRect(x, -8, width, 16);
      pen.fillStyle = readableOn(colour, palette.ink);
      pen.fillText(text, x + (width - textWidth) / 2, 1);
    },
  };
}
