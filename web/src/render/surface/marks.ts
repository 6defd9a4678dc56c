// What lies on a surface: the chains, their paths, the best point and the constraints' boundaries. They are drawn as
// on the map, over a copy of the surface, so a frame of a run needs no WebGL. What the surface hides stays faintly seen.

import type { Region, Result, Trail } from "../../bridge";
import { clamp, fractionOf } from "../../util/axis";
import { REGION_NAMES } from "../landscape/annotations";
import { BEST_SHAPE, drawMark, START_SHAPE } from "../landscape/chains";
import { CONSTRAINT_COLOURS } from "../landscape/constraints";
import { traceContours } from "../landscape/contours";
import type { Foreground } from "../landscape/painter";
import { drawLayer, type Sprite, spriteOf } from "../layer";
import { FONT_FAMILY, type Palette } from "../palette";
import { fillDisc, type Pen, type Point, styleText } from "../plot";
import { drape, type Stretch, stretchesOf } from "./drape";
import { type Position, positionOf, type Space } from "./space";
import { valueAt } from "./terrain";

const TRAIL_MOVES = 8;
const FOLLOWED_MOVES = 24;
/** Above this many chains, discs would hide the surface. */
const MAX_DISCS = 2500;
const HIDDEN_OPACITY = 0.45;

export interface Canvas {
  pen: Pen;
  space: Space;
  palette: Palette;
}

export interface ChainSprites {
  seen: Sprite;
  hidden: Sprite;
}

/** A disc, and a ring for a chain that the surface hides. A crowd gets specks, of which the hidden are faint. */
export function chainSprites({ space, palette }: Canvas, chains: number, ratio: number): ChainSprites {
  const isCrowd = chains > MAX_DISCS;
  const size = clamp(space.projector.scale / 300, 0.7, 1) * ratio;
  const radius = (isCrowd ? 1 : chains <= 64 ? 4.5 : chains <= 400 ? 3.4 : 2.7) * size;
  const side = Math.ceil(2 * radius + ratio);
  const sprite = (isHidden: boolean) =>
    spriteOf(side, (pen) => {
      pen.globalAlpha = isHidden ? (isCrowd ? HIDDEN_OPACITY : 0.2) : 1;
      fillDisc(pen, [side / 2, side / 2], radius, palette.chain);
      if (isCrowd) return;
      pen.globalAlpha = isHidden ? 0.85 : 1;
      pen.strokeStyle = isHidden ? palette.chain : palette.chainEdge;
      pen.lineWidth = (isHidden ? 1 : 0.7) * ratio;
      pen.stroke();
    });
  return { seen: sprite(false), hidden: sprite(true) };
}

export function drawMarks(canvas: Canvas, foreground: Foreground, sprites: ChainSprites): void {
  const { result, followed, regions = [], inspection } = foreground;
  const { pen, space, palette } = canvas;
  regions.forEach((region, which) => {
    drawRegion(canvas, region, REGION_NAMES[which] as string);
  });
  drawChains(canvas, result, sprites);
  for (const trail of result.trails) {
    if (trail.chain !== followed) drawTrail(canvas, positionsOf(space, trail), TRAIL_MOVES, "#fff", 1.5);
  }
  inspection?.cloudProbabilities.forEach((probability, index) => {
    const position = groundUnder(space, inspection.cloud, index * inspection.state.length);
    if (space.holds(position)) fillDisc(pen, space.place(position), 1.1 + 2 * probability, palette.followed);
  });
  const trail = result.trails.find(({ chain }) => chain === followed);
  if (trail) drawFollowed(canvas, trail);
  const { scene, best } = result;
  if (scene.start) mark(canvas, groundUnder(space, scene.start, 0), START_SHAPE, "#fff");
  if (best.feasible)
    mark(canvas, positionOf(space.terrain, best.state, 0, best.energy), BEST_SHAPE, palette.best);
}

function drawChains(
  { pen, space, palette }: Canvas,
  { states, energies }: Result,
  sprites: ChainSprites,
): void {
  const dimension = states.length / energies.length;
  const [seen, hidden]: [Point[], Point[]] = [[], []];
  for (let chain = 0; chain < energies.length; chain++) {
    const position = positionOf(space.terrain, states, chain * dimension, energies[chain] as number);
    if (space.holds(position)) (space.hides(position) ? hidden : seen).push(space.place(position));
  }
  drawLayer(pen, palette.chain, (layer) => {
    for (const [x, y] of hidden) layer.stamp(sprites.hidden, x, y);
    for (const [x, y] of seen) layer.stamp(sprites.seen, x, y);
  });
}

/** The positions that a trail visited, oldest first. A rejected move stays put and adds none. */
function positionsOf({ terrain }: Space, { states, energies }: Trail): Position[] {
  const dimension = states.length / energies.length;
  return energies
    .map((energy, index) => positionOf(terrain, states, index * dimension, energy))
    .filter((position, index, all) => position.some((part, side) => part !== all[index - 1]?.[side]));
}

/** The latest moves, fading with age. */
function drawTrail(
  canvas: Canvas,
  positions: Position[],
  moves: number,
  colour: string,
  width: number,
): void {
  const latest = positions.slice(-moves - 1);
  for (let index = 1; index < latest.length; index++) {
    const way = drape(canvas.space, latest[index - 1] as Position, latest[index] as Position);
    strokeWay(canvas, way, colour, width, (index / (latest.length - 1)) ** 1.5);
  }
}

/** It has a longer trail, and a cross on its latest proposal if that was refused. */
function drawFollowed(canvas: Canvas, trail: Trail): void {
  const { pen, space, palette } = canvas;
  const positions = positionsOf(space, trail);
  const here = positions.at(-1);
  if (!here) return;
  drawTrail(canvas, positions, FOLLOWED_MOVES, palette.followed, 2);

  const move = trail.verdicts.length - 1;
  if (move >= 0 && trail.verdicts[move] !== "accepted") {
    const offset = (move * trail.states.length) / trail.energies.length;
    const [u, v, height] = positionOf(
      space.terrain,
      trail.tried,
      offset,
      trail.triedEnergies[move] as number,
    );
    const tried: Position = [u, v, Number.isNaN(height) ? here[2] : height];
    pen.setLineDash([3, 4]);
    strokeWay(canvas, drape(space, here, tried), palette.followed, 1.5);
    pen.setLineDash([]);
    mark(canvas, tried, "M-4-4L4 4M4-4L-4 4", palette.followed);
  }
  if (!space.holds(here)) return;
  fillDisc(pen, space.place(here), 6, palette.followed);
  pen.strokeStyle = "#fff";
  pen.lineWidth = 2;
  pen.stroke();
}

function drawRegion(canvas: Canvas, region: Region, name: string): void {
  const { pen, space, palette } = canvas;
  const [[left, right], [bottom, top]] = space.terrain.energyGrid.axes.map((axis) =>
    (region.window[region.axes.indexOf(axis.index)] ?? axis.range).map((end) =>
      clamp(fractionOf(axis, end), 0, 1),
    ),
  ) as [Point, Point];
  if (left === right || bottom === top) return;
  const on = (u: number, v: number) => onGround(space, u, v);
  const corners = [on(left, top), on(right, top), on(right, bottom), on(left, bottom)];
  corners.forEach((corner, index) => {
    strokeWay(canvas, drape(space, corner, corners[(index + 1) % 4] as Position), "#fff", 1.5);
  });
  const [x, y] = space.place(on((left + right) / 2, top));
  pen.fillStyle = palette.ink;
  pen.fillRect(x - 9, y - 20, 18, 18);
  styleText(pen, `600 13px ${FONT_FAMILY}`, palette.paper, "center", "middle");
  pen.fillText(name, x, y - 10);
}

/** The curve on which each constraint is just met. */
export function drawBoundaries(canvas: Canvas): void {
  const { pen, space } = canvas;
  const { constraints = [], size } = space.terrain.energyGrid;
  const [columns = 1, rows = 1] = size;
  const stretches = constraints.flatMap(({ slacks }) => {
    // An infinite slack would make the interpolation NaN.
    const finite = Float32Array.from(slacks, (slack) => clamp(slack, -1e30, 1e30));
    const [line = []] = traceContours(finite, columns, [0]);
    const end = (at: number): Position => {
      const [u, v] = [(line[at] as number) / columns, (line[at + 1] as number) / rows];
      return [u, v, valueAt(space.terrain.ground, u, v)];
    };
    return Array.from({ length: line.length / 4 }, (_, at) =>
      stretchesOf(space, [end(4 * at), end(4 * at + 2)]),
    );
  });
  strokeStretches(pen, stretches.flat(), CONSTRAINT_COLOURS.boundary, 2, 1);
}

/** In a hole it is on the floor. */
function onGround({ terrain, range }: Space, u: number, v: number): Position {
  const height = valueAt(terrain.ground, u, v);
  return [u, v, Number.isNaN(height) ? range[0] : height];
}

/** For a state whose energy is not known. */
function groundUnder(space: Space, states: ArrayLike<number>, offset: number): Position {
  const [u, v] = positionOf(space.terrain, states, offset, 0);
  return onGround(space, u, v);
}

function mark({ pen, space }: Canvas, position: Position, shape: string, colour: string): void {
  if (space.holds(position)) drawMark(pen, space.place(position), shape, colour);
}

export function strokeWay(canvas: Canvas, way: Position[], colour: string, width: number, opacity = 1): void {
  strokeStretches(canvas.pen, stretchesOf(canvas.space, way), colour, width, opacity);
}

function strokeStretches(
  pen: Pen,
  stretches: Stretch[],
  colour: string,
  width: number,
  opacity: number,
): void {
  pen.strokeStyle = colour;
  pen.lineJoin = pen.lineCap = "round";
  for (const isHidden of [true, false]) {
    pen.globalAlpha = isHidden ? HIDDEN_OPACITY * opacity : opacity;
    pen.lineWidth = isHidden ? Math.max(1, 0.6 * width) : width;
    pen.beginPath();
    for (const stretch of stretches) {
      if (stretch.isHidden !== isHidden) continue;
      pen.moveTo(...(stretch.places[0] as Point));
      for (const place of stretch.places.slice(1)) pen.lineTo(...place);
    }
    pen.stroke();
  }
  pen.globalAlpha = 1;
}
