// The box that holds a surface, and where its points fall on the canvas.

import type { Interval, Result } from "../../bridge";
import type { ShownAxis } from "../../model/viewport";
import { clamp, fractionOf } from "../../util/axis";
import { NARROW, type Point, type Surface } from "../plot";
import { type Camera, Projector, radians, type Vector } from "./camera";
import { horizonOf } from "./horizon";
import { type Field, mix, type Terrain, valueAt } from "./terrain";

/** Fractions of the window along both axes, and a height on the terrain's scale. */
export type Position = [u: number, v: number, height: number];

/** The box's height, where its floor's diagonal is 2. */
const BOX_HEIGHT = 0.66;
/** A floor that would be thinner than this is drawn square. */
const MAX_ASPECT = 10;
/** Samples fall just short of the extremes, so heights this far beyond the box count as in it. */
export const OVERSHOOT = 0.03;
/** How far the box may reach beyond the ground, in the ground's own relief. It grows in steps, so it seldom changes. */
const EXTENSIONS = [0, 0.25, 0.5, 1, 2, 4, 8, 16];
/** The share of the box's height by which a point must be below the horizon to be hidden. */
const HIDING_MARGIN = 0.012;
const RAY_STEPS = 1200;

const isInWindow = (u: number, v: number) => u > -1e-6 && u < 1 + 1e-6 && v > -1e-6 && v < 1 + 1e-6;

/** Where the state that begins at `states[offset]` is, at the height of its own energy. */
export function positionOf(
  terrain: Terrain,
  states: ArrayLike<number>,
  offset: number,
  energy: number,
): Position {
  const [across, up] = terrain.energyGrid.axes as [ShownAxis, ShownAxis];
  const u = fractionOf(across, states[offset + across.index] as number);
  const v = fractionOf(up, states[offset + up.index] as number);
  return [u, v, terrain.heightOf(energy, u, v)];
}

/** The heights of the box's floor and top. Chains rise above a slice, and sink into a well that the grid has missed. */
export function heightRange(terrain: Terrain, { states, energies, best }: Result): Interval {
  let [lowest, highest] = [0, 1];
  function include([u, v, height]: Position) {
    if (!isInWindow(u, v)) return;
    if (height < lowest) lowest = height;
    if (height > highest) highest = height;
  }
  const dimension = states.length / energies.length;
  for (let chain = 0; chain < energies.length; chain++) {
    include(positionOf(terrain, states, chain * dimension, energies[chain] as number));
  }
  if (best.feasible) include(positionOf(terrain, best.state, 0, best.energy));
  const extension = (excess: number) =>
    EXTENSIONS.find((step) => step + OVERSHOOT >= excess) ?? (EXTENSIONS.at(-1) as number);
  return [0 - extension(-lowest), 1 + extension(highest - 1)];
}

export class Space {
  readonly projector: Projector;
  /** The length in space of a unit of u, of v and of height. */
  readonly units: Vector;
  readonly #horizon: Field;

  /** `aspect` is the floor's width over its depth. The box is as large as fits at every azimuth. */
  constructor(
    readonly terrain: Terrain,
    readonly range: Interval,
    camera: Camera,
    { width, height }: Surface,
    aspect = 1,
  ) {
    const shape = Math.max(aspect, 1 / aspect) <= MAX_ASPECT ? aspect : 1;
    const depth = 2 / Math.hypot(shape, 1);
    this.units = [shape * depth, depth, BOX_HEIGHT / (range[1] - range[0])];

    // The height's labels are on the left.
    const [left, right, top, bottom] = width < NARROW ? [44, 12, 8, 26] : [72, 72, 8, 30];
    const room = [width - left - right, height - top - bottom] as Point;
    const elevation = radians(camera[1]);
    const tallness = 2 * Math.sin(elevation) + BOX_HEIGHT * Math.cos(elevation);
    const scale = Math.max(1, Math.min(room[0] / 2, room[1] / tallness));
    this.projector = new Projector(camera, [left + room[0] / 2, top + room[1] / 2], scale);

    const toViewer = this.projector.toViewer.map((part, side) => part / (this.units[side] as number));
    this.#horizon = horizonOf(terrain.ground, toViewer as Vector);
  }

  /** The middle of the box is the origin. */
  pointOf([u, v, height]: Position): Vector {
    const { units, range } = this;
    return [(u - 0.5) * units[0], (v - 0.5) * units[1], (height - (range[0] + range[1]) / 2) * units[2]];
  }

  place(position: Position): Point {
    return this.projector.place(this.pointOf(position));
  }

  holds([u, v, height]: Position): boolean {
    const [low, high] = this.range;
    const margin = OVERSHOOT * (high - low);
    return isInWindow(u, v) && height >= low - margin && height <= high + margin;
  }

  /** Whether the surface is between a position and the viewer. */
  hides([u, v, height]: Position): boolean {
    // Except on a slice, a chain that is under the mesh is only there because the mesh is coarse.
    const ground = this.terrain.isSlice ? height : valueAt(this.terrain.ground, u, v);
    const margin = HIDING_MARGIN * (this.range[1] - this.range[0]);
    return (ground > height ? ground : height) + margin < valueAt(this.#horizon, u, v);
  }

  /** The nearest point of the surface that is drawn at a place, if there is one. */
  pick(place: Point): Position | undefined {
    const reach = Math.hypot(1, BOX_HEIGHT / 2);
    const [near, far] = [this.#positionAt(place, reach), this.#positionAt(place, -reach)];
    const along = (share: number) =>
      near.map((from, side) => mix(from, far[side] as number, share)) as Position;
    let lastGap = Number.NaN;
    for (let step = 0; step <= RAY_STEPS; step++) {
      const [u, v, height] = along(step / RAY_STEPS);
      const gap = isInWindow(u, v) ? height - valueAt(this.terrain.ground, u, v) : Number.NaN;
      if (gap * lastGap <= 0) return along((step - clamp(gap / (gap - lastGap) || 0, 0, 1)) / RAY_STEPS);
      lastGap = gap;
    }
    return undefined;
  }

  #positionAt(place: Point, depth: number): Position {
    const [x, y, z] = this.projector.pointAt(place, depth);
    const { units, range } = this;
    return [x / units[0] + 0.5, y / units[1] + 0.5, z / units[2] + (range[0] + range[1]) / 2];
  }
}
