import { isSame } from "../../model/edits";
import { drawLayer, drawStillLayer } from "../../render/layer";
import { type Box, type Pen, type Point, rectOf } from "../../render/plot";
import { addEnglish } from "../../text/language";
import { formatCount, formatValue } from "../../text/numbers";
import { type Drawing, type DrawingData, type DrawingView, label, stateOf } from "../common/drawing";
import { tourWords } from "./en-on-demand";
import { markEnd, nameEnd, traceArrow } from "./marks";

addEnglish(tourWords);

const MOST_LABELS = 30;
/** Above this many cities the best tour is left out, and the chain's is drawn thin. */
const MOST_WITH_BEST = 1000;
const PADDING = 0.04;

function extentOf(points: Float64Array, axis: number): { middle: number; span: number } {
  let low = Number.POSITIVE_INFINITY;
  let high = Number.NEGATIVE_INFINITY;
  for (let at = axis; at < points.length; at += 2) {
    low = Math.min(low, points[at] as number);
    high = Math.max(high, points[at] as number);
  }
  return { middle: low / 2 + high / 2, span: high - low };
}

/** Fits the cities in a box, at one scale both ways. */
export function mapOf(points: Float64Array, box: Box) {
  const [across, up] = [extentOf(points, 0), extentOf(points, 1)];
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

const latestPlaces = new WeakMap<Float64Array, { box: Box; places: Point[] }>();

/** Returns the same list while the cities and the box stay the same, so it must not be changed. */
export function placesOf(points: Float64Array, box: Box): Point[] {
  const latest = latestPlaces.get(points);
  if (latest && isSame(rectOf(latest.box), rectOf(box))) return latest.places;
  const { toScreen } = mapOf(points, box);
  const places: Point[] = [];
  for (let at = 0; at < points.length; at += 2)
    places.push(toScreen(points[at] as number, points[at + 1] as number));
  latestPlaces.set(points, { box, places });
  return places;
}

/** A tour as it lies on the canvas. */
interface Outline {
  places: Point[];
  order: ArrayLike<number>;
  isOpen: boolean;
}

function forEachLeg({ places, order, isOpen }: Outline, visit: (from: Point, to: Point) => void): void {
  const first = places[order[0] as number] as Point;
  let from = first;
  for (let stop = 1; stop < order.length; stop++) {
    const to = places[order[stop] as number] as Point;
    visit(from, to);
    from = to;
  }
  if (!isOpen) visit(from, first);
}

function drawTour(pen: Pen, outline: Outline, colour: string, width: number): void {
  drawLayer(pen, colour, (layer) => {
    forEachLeg(outline, (from, to) => {
      layer.line(from[0], from[1], to[0], to[1], width);
      if (width > 2) layer.spot(to[0], to[1], width / 2, "round");
    });
  });
}

function drawArrows(pen: Pen, outline: Outline, colour: string): void {
  pen.beginPath();
  forEachLeg(outline, (from, to) => traceArrow(pen, from, to));
  pen.fillStyle = colour;
  pen.fill();
}

/** Which ends are marked. A path that is as good backward has no first and last, only two ends. */
function markedEnds({ result, description }: DrawingData): "Ends" | "First" | "FirstAndLast" | undefined {
  const { open, first, last } = result.scene.problem;
  if (!open) return first === undefined ? undefined : "First";
  return description.asymmetric || first !== undefined || last !== undefined ? "FirstAndLast" : "Ends";
}

/** Returns the cities that it marked. */
function drawEnds(view: DrawingView, { places, order, isOpen }: Outline): number[] {
  const marked = markedEnds(view);
  if (!marked) return [];
  const ends = (isOpen ? [order[0], order[order.length - 1]] : [order[0]]) as number[];
  for (const [index, city] of ends.entries()) {
    const shape = index > 0 && marked === "FirstAndLast" ? "square" : "ring";
    markEnd(view.pen, places[city] as Point, shape, view.palette.ink);
  }
  return ends;
}

/** A city that is being moved, and where it has been taken in CSS pixels. */
export interface DraggedCity {
  city: number;
  place: Point;
}

export const tourDrawing = (dragged?: DraggedCity): Drawing => ({
  draw(view) {
    const { pen, box, palette, result, description } = view;
    const { size, points = new Float64Array(), labels = [] } = description;
    const resting = placesOf(points, box);
    const places = dragged ? [...resting] : resting;
    if (dragged) places[dragged.city] = dragged.place;
    const isSmall = size <= MOST_WITH_BEST;
    const outline = { places, order: stateOf(view), isOpen: result.scene.problem.open === true };
    if (isSmall) drawTour(pen, { ...outline, order: result.best.state }, palette.grid, size <= 200 ? 7 : 4);
    drawTour(pen, outline, palette.chain, isSmall ? 1.75 : 1 / pen.getTransform().a);
    if (description.asymmetric) drawArrows(pen, outline, palette.chain);

    const radius = Math.max(0.7, Math.min(4, 30 / Math.sqrt(size)));
    drawStillLayer(pen, palette.curve, places, (layer) => {
      for (const place of places) layer.spot(place[0], place[1], radius, "round");
    });
    const ends = drawEnds(view, outline);
    for (const city of size > MOST_LABELS ? ends : places.keys()) {
      const [x, y] = places[city] as Point;
      const name = (labels[city] ?? "").slice(0, 24);
      if (ends.includes(city)) nameEnd(pen, [x, y], name, palette);
      else label(view, name, x, y - 12);
    }
  },

  caption(data, { say }) {
    const { chain, result, description } = data;
    const { size, searchOnly, asymmetric, lengthUnit = "" } = description;
    const length = `${formatValue(result.energies[chain] as number)} ${lengthUnit}`.trim();
    const ends = markedEnds(data);
    const sentences = [
      say("tour.caption", { chain: formatCount(chain + 1), length }),
      ends && say(`tour.caption${ends}`),
      size <= MOST_WITH_BEST && say("tour.captionBest"),
      asymmetric && say("tour.captionArrows"),
      searchOnly && say("tour.searchOnly"),
    ];
    return sentences.filter(Boolean).join(" ");
  },
});
