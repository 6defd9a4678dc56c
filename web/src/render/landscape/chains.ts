// What moves: the chains, their trails, the start and the best point.
import type { Result, Trail } from "../../bridge";
import { type Layer, type Sprite, spriteOf } from "../layer";
import { distance, fillDisc, isInside, type Pen, type Plot, type Point, strokeLine } from "../plot";

/** Above this many chains, outlined discs would hide the landscape. */
const MAX_DISCS = 2500;
const TRAIL_MOVES = { map: 14, curve: 8 };
const FOLLOWED_MOVES = 24;
/** A hop on a curve rises by this share of its length, up to a share of the plot's height. */
const HOP = { rise: 0.4, highest: 0.3 };

/** Lines through points, in CSS pixels from a mark's place. */
type Shape = Point[][];
// biome-ignore format: a line of points
export const BEST_SHAPE: Shape = [[[0, -10], [10, 0], [0, 10], [-10, 0], [0, -10]]];
// biome-ignore format: a line of points
export const START_SHAPE: Shape = [[[0, 0], [0, -18], [11, -14], [0, -10]]];
// biome-ignore format: two lines of points
const CROSS_SHAPE: Shape = [[[-4, -4], [4, 4]], [[4, -4], [-4, 4]]];
const OUTLINE = "rgb(12 18 32 / 0.85)";
/** The edge of a line on a map, which sets it off from light ground. */
export const CASING = "rgb(12 18 32 / 0.6)";

export function stampChains(layer: Layer, plot: Plot, { states, energies }: Result, sprite: Sprite): void {
  const dimension = states.length / energies.length;
  for (let chain = 0; chain < energies.length; chain++) {
    const x = plot.xOf(states, chain * dimension);
    const y = plot.yOf(states, chain * dimension, energies[chain] as number);
    if (isInside(plot.box, x, y)) layer.stamp(sprite, x, y);
  }
}

/** The sprite for a chain: an outlined disc, or a small square if there are many chains. */
export function chainSprite({ axes, box, palette, ratio }: Plot, chains: number): Sprite {
  if (chains > MAX_DISCS) {
    const side = Math.max(1, Math.round(1.7 * ratio));
    return spriteOf(side, (pen) => {
      pen.fillStyle = palette.chain;
      pen.fillRect(0, 0, side, side);
    });
  }
  const sizeFactor = Math.min(1, Math.max(0.7, box.width / 700));
  const radius = (chains <= 64 ? 4 : chains <= 400 || axes.length === 1 ? 2.9 : 2.2) * sizeFactor * ratio;
  const side = Math.ceil(2 * radius + ratio);
  return spriteOf(side, (pen) => {
    pen.arc(side / 2, side / 2, radius, 0, 2 * Math.PI);
    pen.fillStyle = palette.chain;
    pen.fill();
    // On a curve the discs overlap so closely that dark edges would merge into a dark band.
    pen.globalAlpha = axes.length === 1 ? 0.2 : 0.6;
    pen.strokeStyle = palette.chainEdge;
    pen.lineWidth = 0.7 * ratio;
    pen.stroke();
  });
}

/** The places a trail visited, oldest first. A rejected move stays put and adds none. */
export function placesOf(plot: Pick<Plot, "xOf" | "yOf">, { states, energies }: Trail): Point[] {
  const dimension = states.length / energies.length;
  const places: Point[] = [];
  energies.forEach((energy, index) => {
    const x = plot.xOf(states, index * dimension);
    const y = plot.yOf(states, index * dimension, energy);
    const last = places.at(-1);
    if (!last || last[0] !== x || last[1] !== y) places.push([x, y]);
  });
  return places;
}

/** A chain's latest moves, which taper towards the oldest, and the chain itself. */
export function drawTrail(plot: Plot, trail: Trail): void {
  const isMap = plot.axes.length > 1;
  const places = placesOf(plot, trail).slice(-TRAIL_MOVES[isMap ? "map" : "curve"] - 1);
  drawTapering(plot, places, isMap ? "#fff" : plot.palette.ink, isMap ? 2.6 : 2);
  drawHead(plot.pen, places.at(-1) as Point, plot.palette.chain, 4.5);
}

/** The followed chain: a longer trail, and a cross on its latest proposal if that was refused. */
export function drawFollowed(plot: Plot, trail: Trail): void {
  const { pen, palette } = plot;
  const places = placesOf(plot, trail).slice(-FOLLOWED_MOVES - 1);
  const here = places.at(-1) as Point;
  drawTapering(plot, places, palette.followed, 3);
  drawRefusal(plot, trail);
  drawHead(pen, here, palette.followed, 6);
}

export function drawRefusal(plot: Plot, trail: Trail): void {
  const { pen, palette } = plot;
  const here = placesOf(plot, trail).at(-1) as Point;
  const move = trail.verdicts.length - 1;
  if (move >= 0 && trail.verdicts[move] !== "accepted") {
    const offset = (move * trail.states.length) / trail.energies.length;
    const x = plot.xOf(trail.tried, offset);
    const y = plot.yOf(trail.tried, offset, trail.triedEnergies[move] as number);
    const tried: Point = [x, Number.isFinite(y) ? y : here[1]];
    pen.setLineDash([3, 4]);
    Object.assign(pen, { strokeStyle: palette.followed, lineWidth: 1.5 });
    strokeLine(pen, here, tried);
    pen.setLineDash([]);
    markPlot(plot, tried, CROSS_SHAPE, palette.followed);
  }
}

/** A chain that stands out from the crowd, by a white ring with a dark edge. */
export function drawHead(pen: Pen, place: Point, colour: string, radius: number): void {
  fillDisc(pen, place, radius + 2.25, OUTLINE);
  fillDisc(pen, place, radius + 1.25, "#fff");
  fillDisc(pen, place, radius - 0.5, colour);
}

export function drawBest(plot: Plot, { state, energy }: Result["best"]): void {
  const place: Point = [plot.xOf(state, 0), plot.yOf(state, 0, energy)];
  markPlot(plot, place, BEST_SHAPE, plot.palette.best);
}

/** On a curve the start stands on the floor, since only its position is known. */
export function drawStart(plot: Plot, start: number[]): void {
  const { box } = plot;
  const y = plot.axes.length === 1 ? box.top + box.height : plot.yOf(start, 0, 0);
  markPlot(plot, [plot.xOf(start, 0), y], START_SHAPE, "#fff");
}

/** On a curve a move is drawn as a hop, since a straight line would hide along the curve or cut through it. */
function drawTapering({ pen, box, axes }: Plot, places: Point[], colour: string, width: number): void {
  const isMap = axes.length > 1;
  function strokeMoves(strokeStyle: string, edge: number) {
    pen.strokeStyle = strokeStyle;
    for (let index = 1; index < places.length; index++) {
      const [from, to] = [places[index - 1], places[index]] as [Point, Point];
      const recency = index / (places.length - 1);
      pen.lineWidth = edge + width * (0.3 + 0.7 * recency);
      pen.globalAlpha = Math.min(1, (isMap ? 0.35 : 0.1) + recency);
      pen.beginPath();
      pen.moveTo(...from);
      if (isMap) pen.lineTo(...to);
      else {
        const rise = Math.min(HOP.rise * distance(from, to) + 6, HOP.highest * box.height);
        pen.quadraticCurveTo((from[0] + to[0]) / 2, (from[1] + to[1]) / 2 - 2 * rise, ...to);
      }
      pen.stroke();
    }
  }
  pen.save();
  pen.lineCap = "round";
  if (isMap) strokeMoves(CASING, 2);
  strokeMoves(colour, 0);
  pen.restore();
}

function markPlot({ pen, box }: Plot, place: Point, shape: Shape, colour: string): void {
  if (isInside(box, ...place)) drawMark(pen, place, shape, colour);
}

/** Strokes a shape about a point, outlined so that it shows on any colour. */
export function drawMark(pen: Pen, place: Point, shape: Shape, colour: string, size = 1): void {
  pen.save();
  pen.translate(...place);
  pen.scale(size, size);
  pen.beginPath();
  for (const line of shape) {
    pen.moveTo(...(line[0] as Point));
    for (const point of line.slice(1)) pen.lineTo(...point);
  }
  pen.lineJoin = pen.lineCap = "round";
  pen.strokeStyle = OUTLINE;
  pen.lineWidth = 4.5;
  pen.stroke();
  pen.strokeStyle = colour;
  pen.lineWidth = 2;
  pen.stroke();
  pen.restore();
}
