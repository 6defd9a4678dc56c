// Where a 3-D picture is seen from. The projection is parallel, so equal heights look equal anywhere in it.

import { clamp } from "../../util/axis";
import type { Point } from "../plot";

/** In space, z is up. */
export type Vector = [x: number, y: number, z: number];

/** In degrees. At azimuth 0 the viewer looks along y, with x to the right, and a greater one moves them to the right. */
export type Camera = [azimuth: number, elevation: number];

export interface CameraRules {
  initial: Camera;
  lowestElevation: number;
}

/** A surface is never seen from below. */
export const SURFACE_CAMERA: CameraRules = { initial: [-32, 48], lowestElevation: 0 };
export const DRAWING_CAMERA: CameraRules = { initial: [20, 14], lowestElevation: -90 };

/** The camera that any two finite numbers stand for, to a tenth of a degree. */
export function cameraOf(given: readonly number[] | undefined, rules: CameraRules): Camera {
  const [azimuth = 0, elevation = 0] = given ?? rules.initial;
  const tenths = (degrees: number) => Math.round(10 * degrees) / 10 || 0;
  return [tenths((((azimuth % 360) + 540) % 360) - 180), tenths(clamp(elevation, rules.lowestElevation, 90))];
}

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

const dot = (one: Vector, other: Vector) => one[0] * other[0] + one[1] * other[1] + one[2] * other[2];

/** Maps space to CSS pixels. */
export class Projector {
  /** Unit vectors: rightwards and upwards on the screen, and out of it. */
  readonly right: Vector;
  readonly up: Vector;
  readonly toViewer: Vector;

  /** The origin falls on `centre`, and a unit is `scale` pixels long. */
  constructor(
    camera: Camera,
    readonly centre: Point,
    readonly scale: number,
  ) {
    const [azimuth, elevation] = camera.map(radians) as Camera;
    const [sinA, cosA] = [Math.sin(azimuth), Math.cos(azimuth)];
    const [sinE, cosE] = [Math.sin(elevation), Math.cos(elevation)];
    this.right = [cosA, sinA, 0];
    this.up = [-sinA * sinE, cosA * sinE, cosE];
    this.toViewer = [sinA * cosE, -cosA * cosE, sinE];
  }

  place(point: Vector): Point {
    return [
      this.centre[0] + this.scale * dot(point, this.right),
      this.centre[1] - this.scale * dot(point, this.up),
    ];
  }

  /** A nearer point has more. */
  depth(point: Vector): number {
    return dot(point, this.toViewer);
  }

  /** The point of this depth that falls on a place. */
  pointAt([x, y]: Point, depth: number): Vector {
    const [across, up] = [(x - this.centre[0]) / this.scale, (this.centre[1] - y) / this.scale];
    const along = (side: 0 | 1 | 2) =>
      across * this.right[side] + up * this.up[side] + depth * this.toViewer[side];
    return [along(0), along(1), along(2)];
  }
}
