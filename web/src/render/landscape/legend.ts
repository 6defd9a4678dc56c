import { FONT_FAMILY, type Palette } from "../palette";
import { type Box, fillDisc, hatch, type Pen, type Point, strokeLine } from "../plot";
import { BEST_SHAPE, drawMark, START_SHAPE } from "./chains";

export const LEGEND_HEIGHT = 34;

const MARK_WIDTH = 24;
const GAP = 20;

export type DrawMark = (pen: Pen, place: Point, palette: Palette) => void;

const MARKS = {
  chain: (pen, place, { chain }) => fillDisc(pen, place, 4, chain),
  followed: (pen, place, { followed }) => fillDisc(pen, place, 6, followed),
  best: (pen, place, { best }) => drawMark(pen, place, BEST_SHAPE, best, 0.7),
  start: (pen, [x, y]) => drawMark(pen, [x - 3, y + 7], START_SHAPE, "#fff", 0.8),
  bars(pen, [x, y], { histogram }) {
    pen.fillStyle = histogram;
    for (const [bar, height] of [7, 14, 10].entries())
      pen.fillRect(x - 7 + 5 * bar, y + 7 - height, 4, height);
  },
  exact(pen, [x, y], { exact }) {
    pen.strokeStyle = exact;
    pen.lineWidth = 2;
    strokeLine(pen, [x - 8, y], [x + 8, y]);
  },
  hatching: (pen, [x, y], palette) => hatch(pen, { left: x - 8, top: y - 8, width: 16, height: 16 }, palette),
} satisfies Record<string, DrawMark>;

export type Mark = keyof typeof MARKS;

type Entry = [mark: Mark | DrawMark, meaning: string, markWidth?: number];

/** One centred row of marks and their meanings, squeezed if it would not fit. */
export function drawLegend(pen: Pen, box: Box, palette: Palette, entries: Entry[]): void {
  pen.font = `13px ${FONT_FAMILY}`;
  pen.textAlign = "left";
  pen.textBaseline = "middle";
  const widths = entries.map(
    ([, text, markWidth = MARK_WIDTH]) => markWidth + pen.measureText(text).width + GAP,
  );
  const total = widths.reduce((sum, width) => sum + width, -GAP);
  const squeeze = Math.min(1, box.width / total);

  pen.save();
  pen.translate(box.left + (box.width - total * squeeze) / 2, box.top + box.height / 2 - 4);
  pen.scale(squeeze, squeeze);
  entries.forEach(([mark, text, markWidth = MARK_WIDTH], index) => {
    const draw = typeof mark === "string" ? MARKS[mark] : mark;
    draw(pen, [9, 0], palette);
    pen.fillStyle = palette.ink;
    pen.fillText(text, markWidth, 1);
    pen.translate(widths[index] as number, 0);
  });
  pen.restore();
}
