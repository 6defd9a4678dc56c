import type { Point } from "../plot";
import type { Position, Space } from "./space";
import { mix, valueAt } from "./terrain";

/** A path takes a sample at about this many cells of the ground. */
const CELLS_PER_SAMPLE = 1.5;
const MAX_SAMPLES = 200;
/** Above a slice a move is straight, and is cut only to find where it is hidden. */
const CELLS_PER_SLICE_SAMPLE = 6;

/** A stretch of a path that is all in sight or all hidden. */
export interface Stretch {
  places: Point[];
  isHidden: boolean;
}

/**
 * The way from one position to another: straight on the map, and over the ground in between. Its ends keep their own
 * heights. Where there is no ground to follow, over a hole or above a slice, it is straight in space.
 */
export function drape({ terrain }: Space, from: Position, to: Position): Position[] {
  const { ground, isSlice } = terrain;
  const cells = Math.hypot((to[0] - from[0]) * ground.columns, (to[1] - from[1]) * ground.rows);
  const count = Math.min(
    MAX_SAMPLES,
    Math.ceil(cells / (isSlice ? CELLS_PER_SLICE_SAMPLE : CELLS_PER_SAMPLE)),
  );
  const lift = ([u, v, height]: Position) => height - valueAt(ground, u, v) || 0;
  const [firstLift, lastLift] = [lift(from), lift(to)];
  const way = [from];
  for (let step = 1; step < count; step++) {
    const share = step / count;
    const u = mix(from[0], to[0], share);
    const v = mix(from[1], to[1], share);
    const height = isSlice ? Number.NaN : valueAt(ground, u, v) + mix(firstLift, lastLift, share);
    way.push([u, v, Number.isNaN(height) ? mix(from[2], to[2], share) : height]);
  }
  way.push(to);
  return way;
}

/** Leaves out what is outside the box. */
export function stretchesOf(space: Space, way: Position[]): Stretch[] {
  const stretches: Stretch[] = [];
  let current: Stretch | undefined;
  for (const position of way) {
    if (!space.holds(position)) {
      current = undefined;
      continue;
    }
    const isHidden = space.hides(position);
    if (current?.isHidden !== isHidden) {
      current = { places: current?.places.slice(-1) ?? [], isHidden };
      stretches.push(current);
    }
    current.places.push(space.place(position));
  }
  return stretches;
}
