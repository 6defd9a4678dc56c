// What lies on a surface: the chains, their paths, the best point and the constraints' boundaries. They are drawn as
// on the map, over a copy of the surface, so a frame of a run needs no WebGL. What the surface hides stays faintly seen.

import type { Region, Result } from "../../bridge";
import { clamp, fractionOf } from "../../util/axis";
import { REGION_NAMES } from "../landscape/annotations";
import { BEST_SHAPE, drawMark, START_SHAPE } from "../landscape/chains";
import { CONSTRAINT_COLOURS } from "../landscape/constraints";
import { traceContours } from "../landscape/contours";
import type { Foreground } from "../landscape/painter";
import { drawLayer, type Sprite, spriteOf } from "../layer";
import { FONT_FAMILY } from "../palette";
import { fillDisc, type Point, styleText } from "../plot";
import { drape, piecesOf } from "./drape";
import { type Canvas, drawPath, drawRefusal, drawStrokes, drawTrail, HIDDEN_OPACITY } from "./paths";
import { type Position, positionOf, type Space } from "./space";
import { valueAt } from "./terrain";

/** Above this many chains, discs would hide the surface. */
const MAX_DISCS = 2500;
/** The opacity of the surface and the crowd while a whole path is drawn over them. */
export const BEHIND_PATH = 0.45;

/** What is on a surface at one moment. */
export type Marks = Pick<Foreground, "result" | "followed" | "regions" | "inspection">;

export interface ChainSprites {
  seen: Sprite;
  hidden: Sprite;
}

/** A disc, and a ring for a chain that the surface hides. A crowd gets specks, of which the hidden are faint. */
export function chainSprites({ space, palette }: Canvas, chains: number, ratio: number): ChainSprites {
  const isCrowd = chains > MAX_DISCS;
  const size = clamp(space.projector.scale / 300, 0.7, 1) * ratio;
  const radius = (isCrowd ? 1 : chains <= 64 ? 4.2 : chains <= 400 ? 3.1 : 2.5) * size;
  const side = Math.ceil(2 * radius + ratio);
  const sprite = (isHidden: boolean) =>
    spriteOf(side, (pen) => {
      pen.globalAlpha = isHidden ? (isCrowd ? HIDDEN_OPACITY : 0.1) : 1;
      fillDisc(pen, [side / 2, side / 2], radius, palette.chain);
      if (isCrowd) return;
      pen.globalAlpha = isHidden ? 0.55 : 1;
      pen.strokeStyle = isHidden ? palette.chain : palette.chainEdge;
      pen.lineWidth = (isHidden ? 1 : 0.7) * ratio;
      pen.stroke();
    });
  return { seen: sprite(false), hidden: sprite(true) };
}

export function drawMarks(canvas: Canvas, marks: Marks, sprites: ChainSprites): void {
  const { result, followed, regions = [], inspection } = marks;
  const { pen, space, palette } = canvas;
  regions.forEach((region, which) => {
    drawRegion(canvas, region, REGION_NAMES[which] as string);
  });
  pen.globalAlpha = result.path ? BEHIND_PATH : 1;
  drawChains(canvas, result, sprites);
  pen.globalAlpha = 1;
  for (const trail of result.path ? [] : result.trails) {
    if (trail.chain !== followed) drawTrail(canvas, trail, false);
  }
  inspection?.cloudProbabilities.forEach((probability, index) => {
    const position = groundUnder(space, inspection.cloud, index * inspection.state.length);
    if (space.holds(position)) fillDisc(pen, space.place(position), 1.1 + 2 * probability, palette.followed);
  });
  const trail = result.trails.find(({ chain }) => chain === followed);
  if (result.path) drawPath(canvas, result.path);
  else if (trail) drawTrail(canvas, trail, true);
  if (result.path && trail && inspection) drawRefusal(canvas, trail);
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
  const border = corners.flatMap((corner, at) => drape(space, corners.at(at - 1) as Position, corner));
  drawStrokes(pen, [{ pieces: piecesOf(space, border), colour: "#fff", width: 1.5 }], 1.5);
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
  const pieces = constraints.flatMap(({ slacks }) => {
    // An infinite slack would make the interpolation NaN.
    const finite = Float32Array.from(slacks, (slack) => clamp(slack, -1e30, 1e30));
    const [line = []] = traceContours(finite, columns, [0]);
    const end = (at: number): Position => {
      const [u, v] = [(line[at] as number) / columns, (line[at + 1] as number) / rows];
      return [u, v, valueAt(space.terrain.ground, u, v)];
    };
    return Array.from({ length: line.length / 4 }, (_, at) =>
      piecesOf(space, [end(4 * at), end(4 * at + 2)]),
    );
  });
  drawStrokes(pen, [{ pieces: pieces.flat(), colour: CONSTRAINT_COLOURS.boundary, width: 2 }]);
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

function mark({ pen, space }: Canvas, position: Position, shape: Point[][], colour: string): void {
  if (space.holds(position)) drawMark(pen, space.place(position), shape, colour);
}
