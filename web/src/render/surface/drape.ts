import type { Point } from "../plot";
import type { Position, Space } from "./space";
import { mix, valueAt } from "./terrain";

/** The cells of the ground between two samples of a way. Above a slice it is cut only to find where it is hidden. */
const SPACING = { ground: 1.5, slice: 6 };
const MAX_SAMPLES = 200;

/** A part of a line that is all in sight or all hidden. */
export interface Piece {
  places: Point[];
  isHidden: boolean;
}

/** No more than a way within the window can cross. */
export function cellsBetween({ terrain: { ground } }: Space, from: Position, to: Position): number {
  const cells = Math.hypot((to[0] - from[0]) * ground.columns, (to[1] - from[1]) * ground.rows);
  return Math.min(cells || 0, MAX_SAMPLES * SPACING.ground);
}

/**
 * The way from one position to another: straight on the map, and over the ground in between. Its ends keep their own
 * heights. Where there is no ground to follow, over a hole or above a slice, it is straight in space.
 */
export function drape(space: Space, from: Position, to: Position, leastSpacing = 0): Position[] {
  const { ground, isSlice } = space.terrain;
  const spacing = Math.max(leastSpacing, isSlice ? SPACING.slice : SPACING.ground);
  const [enters, leaves] = sharesInWindow(from, to);
  const along = (share: number) => from.map((part, side) => mix(part, to[side] as number, share)) as Position;
  const count = enters < leaves ? Math.ceil(cellsBetween(space, along(enters), along(leaves)) / spacing) : 0;
  const lift = ([u, v, height]: Position) => height - valueAt(ground, u, v) || 0;
  const [firstLift, lastLift] = [enters > 0 ? 0 : lift(from), leaves < 1 ? 0 : lift(to)];
  const way = [from];
  for (let step = 0; step <= count && count > 0; step++) {
    const share = mix(enters, leaves, step / count);
    if (share <= 0 || share >= 1) continue;
    const position = along(share);
    const height = valueAt(ground, position[0], position[1]) + mix(firstLift, lastLift, share);
    if (!isSlice && !Number.isNaN(height)) position[2] = height;
    way.push(position);
  }
  way.push(to);
  return way;
}

/** The shares of a move at which it enters and leaves the window, by Liang and Barsky's clipping. */
function sharesInWindow(from: Position, to: Position): [number, number] {
  let [enters, leaves] = [0, 1];
  for (const side of [0, 1] as const) {
    const length = to[side] - from[side];
    if (length === 0) continue;
    const [low, high] = [-from[side] / length, (1 - from[side]) / length];
    enters = Math.max(enters, Math.min(low, high));
    leaves = Math.min(leaves, Math.max(low, high));
  }
  return [enters, leaves];
}

/** Leaves out what is outside the box. */
export function piecesOf(space: Space, way: Position[]): Piece[] {
  const pieces: Piece[] = [];
  let current: Piece | undefined;
  for (const position of way) {
    if (!space.holds(position)) {
      current = undefined;
      continue;
    }
    const isHidden = space.hides(position);
    if (current?.isHidden !== isHidden) {
      current = { places: current?.places.slice(-1) ?? [], isHidden };
      pieces.push(current);
    }
    current.places.push(space.place(position));
  }
  return pieces;
}
