import type { Box, Pen, Point } from "../../picture/plot";
import { formatCount, formatValue } from "../../text/numbers";
import { label, type Picture, stateOf } from "./view";

const MOST_LABELS = 30;
const PADDING = 0.04;

/** Fits the cities in a box, at one scale both ways. */
export function mapOf(points: Float64Array, box: Box) {
  const [across, up] = [0, 1].map((axis) => {
    const values = points.filter((_, at) => at % 2 === axis);
    const [low, high] = [
      values.reduce((one, other) => Math.min(one, other)),
      values.reduce((one, other) => Math.max(one, other)),
    ];
    return { middle: low / 2 + high / 2, span: high - low };
  }) as [{ middle: number; span: number }, { middle: number; span: number }];
  const unit = Math.max(across.span / box.width, up.span / box.height) / (1 - 2 * PADDING) || 1;
  const [centreX, centreY] = [box.left + box.width / 2, box.top + box.height / 2];
  return {
    /** The length in the cities' units of one CSS pixel. */
    unit,
    toScreen: (x: number, y: number): Point => [
      centreX + (x - across.middle) / unit,
      centreY - (y - up.middle) / unit,
    ],
    toCity: ([x, y]: Point): Point => [
      across.middle + (x - centreX) * unit,
      up.middle - (y - centreY) * unit,
    ],
  };
}

export function placesOf(points: Float64Array, box: Box): Point[] {
  const { toScreen } = mapOf(points, box);
  return Array.from({ length: points.length / 2 }, (_, city) =>
    toScreen(points[2 * city] as number, points[2 * city + 1] as number),
  );
}

function strokeTour(pen: Pen, places: Point[], order: Iterable<number>, colour: string, width: number): void {
  pen.beginPath();
  for (const city of order) pen.lineTo(...(places[city] as Point));
  pen.closePath();
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = "round";
  pen.stroke();
}

export const tour: Picture = {
  draw(view) {
    const { pen, box, palette, result, description, dragged } = view;
    const { size, points = new Float64Array(), labels = [] } = description;
    const places = placesOf(points, box);
    if (dragged) places[dragged.city] = dragged.place;
    const hairline = 1 / pen.getTransform().a; // drawn several times faster than any wider line
    if (size <= 1000) strokeTour(pen, places, result.best.state, palette.grid, size <= 200 ? 7 : 4);
    strokeTour(pen, places, stateOf(view), palette.chain, size <= 1000 ? 1.75 : hairline);

    const radius = Math.max(0.7, Math.min(4, 30 / Math.sqrt(size)));
    pen.fillStyle = palette.curve;
    pen.beginPath();
    for (const [x, y] of places) {
      pen.moveTo(x, y);
      pen.arc(x, y, radius, 0, 2 * Math.PI);
    }
    pen.fill();
    if (size > MOST_LABELS) return;
    for (const [city, [x, y]] of places.entries()) label(view, (labels[city] ?? "").slice(0, 24), x, y - 12);
  },

  caption({ chain, result, description: { size, searchOnly } }, { say }) {
    const length = formatValue(result.energies[chain] as number);
    const sentences = [
      say("tour.caption", { chain: formatCount(chain + 1), length }),
      size <= 1000 && say("tour.captionBest"),
      searchOnly && say("tour.searchOnly"),
    ];
    return sentences.filter(Boolean).join(" ");
  },
};
