// The ball of space that a drawing in 3-D shows. A ball looks alike from every side, so turning never reframes it.

import type { Interval } from "../../../bridge";
import type { Vector } from "../../../render/surface/camera";
import { AxisFraming } from "../picture/framing";
import type { Extent, ShapeLayer } from "../picture/shapes";

/** In the drawing's own units. */
export interface Ball {
  centre: Vector;
  radius: number;
}

/** Balls that together reach as far as the shapes do. */
function ballsAround(layers: ShapeLayer[]): Ball[] {
  return layers.flatMap(({ layer, shapes }) =>
    shapes.flatMap(({ x, y, z, x2, y2, z2, radius }) => {
      const centres: Vector[] = [[x, y, z]];
      if (layer.shape === "line" || layer.shape === "rect") centres.push([x2, y2, z2]);
      if (layer.shape === "rect") centres.push([x, y2, z], [x2, y, z]);
      return centres.map((centre) => ({ centre, radius }));
    }),
  );
}

function spanAlong(balls: Ball[], side: number): Interval {
  let [low, high] = [Infinity, -Infinity];
  for (const { centre, radius } of balls) {
    low = Math.min(low, (centre[side] as number) - radius);
    high = Math.max(high, (centre[side] as number) + radius);
  }
  return [low, high];
}

/** The frame of one chain's picture through a run. It always holds every shape. */
export class BallFraming {
  #sides: AxisFraming[] | undefined;
  #reach: AxisFraming | undefined;

  /** `typical` is where the shapes lie along x and y in typical states. */
  constructor(
    readonly typical: Extent | undefined,
    readonly mayContract: boolean,
  ) {}

  /** `time` is the share of the run that is done. */
  update(layers: ShapeLayer[], time: number): Ball {
    const balls = ballsAround(layers);
    if (balls.length === 0) return { centre: [0, 0, 0], radius: 1 };
    const spans = [0, 1, 2].map((side) => spanAlong(balls, side));
    this.#sides ??= spans.map(
      (span, side) => new AxisFraming(this.typical?.[side] ?? span, this.mayContract),
    );
    const frame = this.#sides.map((framing, side) => framing.update(spans[side] as Interval, time));
    const [x, y, z] = frame.map(([low, high]) => (low + high) / 2) as Vector;

    const needed = balls.reduce(
      (most, { centre, radius }) =>
        Math.max(most, Math.hypot(centre[0] - x, centre[1] - y, centre[2] - z) + radius),
      0,
    );
    const usual = Math.max(needed, ...frame.map(([low, high]) => (high - low) / 2)) || 1;
    this.#reach ??= new AxisFraming([-usual, usual], this.mayContract);
    return { centre: [x, y, z], radius: this.#reach.update([-needed, needed], time)[1] || 1 };
  }
}
