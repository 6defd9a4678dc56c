// Lines that follow a surface: the chains' latest moves, and one chain's whole path.

import type { Path, Trail } from "../../bridge";
import { CASING, drawHead, drawMark } from "../landscape/chains";
import type { Palette } from "../palette";
import { pathColour, stretchesOf } from "../path-colours";
import { fillDisc, type Pen, type Point } from "../plot";
import { cellsBetween, drape, type Piece, piecesOf } from "./drape";
import { type Position, positionOf, type Space } from "./space";

const TRAIL_MOVES = 10;
const FOLLOWED_MOVES = 24;
export const HIDDEN_OPACITY = 0.45;
/** A path with more points than this is drawn thinner. */
const FEW_POINTS = 300;
/** A whole path follows the ground more loosely if it would take more samples than this. */
const MAX_PATH_SAMPLES = 16_000;
// biome-ignore format: two lines of points
const CROSS_SHAPE: Point[][] = [[[-4, -4], [4, 4]], [[4, -4], [-4, 4]]];

export interface Canvas {
  pen: Pen;
  space: Space;
  palette: Palette;
}

interface Stroke {
  pieces: Piece[];
  colour: string;
  width: number;
  opacity?: number;
}

/** What is hidden is thin and faint, and lies under the rest. What is in sight may have a dark edge. */
export function drawStrokes(pen: Pen, strokes: Stroke[], edge = 0): void {
  function trace(
    pieces: Piece[],
    isHidden: boolean,
    strokeStyle: string,
    lineWidth: number,
    opacity: number,
  ) {
    const wanted = pieces.filter((piece) => piece.isHidden === isHidden);
    if (wanted.length === 0) return;
    Object.assign(pen, { strokeStyle, lineWidth, globalAlpha: opacity });
    pen.beginPath();
    for (const { places } of wanted) {
      pen.moveTo(...(places[0] as Point));
      for (const place of places.slice(1)) pen.lineTo(...place);
    }
    pen.stroke();
  }
  pen.save();
  pen.lineJoin = pen.lineCap = "round";
  for (const { pieces, colour, width, opacity = 1 } of strokes) {
    trace(pieces, true, colour, Math.max(1, width / 2), HIDDEN_OPACITY * opacity);
  }
  for (const { pieces, width, opacity = 1 } of edge > 0 ? strokes : []) {
    trace(pieces, false, CASING, width + edge, opacity);
  }
  for (const { pieces, colour, width, opacity = 1 } of strokes) trace(pieces, false, colour, width, opacity);
  pen.restore();
}

function positionsOf({ terrain }: Space, { states, energies }: Trail | Path): Position[] {
  const dimension = states.length / energies.length;
  return Array.from(energies, (energy, index) => positionOf(terrain, states, index * dimension, energy));
}

/** A chain's latest moves, which taper towards the oldest, and the chain itself. */
export function drawTrail(canvas: Canvas, trail: Trail, isFollowed: boolean): void {
  const { pen, space, palette } = canvas;
  // A rejected move stays put.
  const positions = positionsOf(space, trail)
    .filter((position, index, all) => position.some((part, side) => part !== all[index - 1]?.[side]))
    .slice(-(isFollowed ? FOLLOWED_MOVES : TRAIL_MOVES) - 1);
  const strokes = positions.slice(1).map((to, index): Stroke => {
    const recency = (index + 1) / (positions.length - 1);
    return {
      pieces: piecesOf(space, drape(space, positions[index] as Position, to)),
      colour: isFollowed ? palette.followed : "#fff",
      width: (isFollowed ? 3 : 2.4) * (0.3 + 0.7 * recency),
      opacity: Math.min(1, 0.35 + recency),
    };
  });
  drawStrokes(pen, strokes, 2);
  const here = positions.at(-1) as Position;
  if (isFollowed) drawRefusal(canvas, trail);
  if (!space.holds(here)) return;
  if (isFollowed) drawHead(pen, space.place(here), palette.followed, 6);
  else if (!space.hides(here)) drawHead(pen, space.place(here), palette.chain, 4.5);
}

/** A cross on the latest proposal, if that was refused. */
export function drawRefusal({ pen, space, palette }: Canvas, trail: Trail): void {
  const move = trail.verdicts.length - 1;
  if (move < 0 || trail.verdicts[move] === "accepted") return;
  const here = positionsOf(space, trail).at(-1) as Position;
  const offset = (move * trail.states.length) / trail.energies.length;
  const [u, v, height] = positionOf(space.terrain, trail.tried, offset, trail.triedEnergies[move] as number);
  const tried: Position = [u, v, Number.isNaN(height) ? here[2] : height];
  pen.setLineDash([3, 4]);
  drawStrokes(pen, [
    { pieces: piecesOf(space, drape(space, here, tried)), colour: palette.followed, width: 1.5 },
  ]);
  pen.setLineDash([]);
  if (space.holds(tried)) drawMark(pen, space.place(tried), CROSS_SHAPE, palette.followed);
}

/** As on the map, a ring marks the start, and a dot each place to which resampling took the chain. */
export function drawPath({ pen, space, palette }: Canvas, path: Path): void {
  const positions = positionsOf(space, path);
  const at = (point: number) => positions[point] as Position;
  const cells = positions.slice(1).reduce((sum, to, point) => sum + cellsBetween(space, at(point), to), 0);
  const width = positions.length > FEW_POINTS ? 1.4 : 2;
  const strokes = stretchesOf(path).map(({ first, last, colour }): Stroke => {
    const way = [at(first)];
    for (let point = first; point < last; point++) {
      way.push(...drape(space, at(point), at(point + 1), cells / MAX_PATH_SAMPLES).slice(1));
    }
    return { pieces: piecesOf(space, way), colour, width };
  });
  drawStrokes(pen, strokes);

  const colourAt = (point: number) => pathColour(path, path.temperatures[point] as number);
  function disc(point: number, radius: number, colour: string) {
    if (space.holds(at(point))) fillDisc(pen, space.place(at(point)), radius, colour);
  }
  for (const point of path.jumps) disc(point, width + 0.75, colourAt(point));
  disc(0, 6, CASING);
  disc(0, 5, colourAt(0));
  disc(0, 2.5, palette.paper);
  const last = positions.length - 1;
  if (space.holds(at(last))) drawHead(pen, space.place(at(last)), colourAt(last), 6);
}
