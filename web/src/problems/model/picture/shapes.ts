// The shapes of a drawing, read from the engine's numbers.

import type { Interval, Layer } from "../../../bridge";

/** In the drawing's own units, with y up. */
export interface Shape {
  /** Its place among those of its layer, counting the ones that are left out. */
  index: number;
  /** The start of a line, the lower left corner of a rectangle, and the centre of anything else. */
  x: number;
  y: number;
  /** The end of a line and the upper right corner of a rectangle. Other shapes repeat x and y. */
  x2: number;
  y2: number;
  /** Towards the reader. They are 0, except for a sphere and what is attached to one. */
  z: number;
  z2: number;
  radius: number;
  colour: number;
  text: number;
}

export interface ShapeLayer {
  layer: Layer;
  shapes: Shape[];
}

/** The low and high x, and then y. */
export type Extent = [across: Interval, up: Interval];

export const NUMBERS_PER_SHAPE = 6;

/** Where a unit of z moves a shape in a flat picture. The projection is oblique, so flat shapes keep their places, at z = 0. */
const Z_ACROSS = -0.3;
const Z_UP = -0.2;

/** Beyond this a length could overflow, so the shape is left out as an infinite one is. */
const LARGEST = 1e150;

/** Leaves out the shapes that are undefined or have no size. */
export function readShapes(layers: Layer[], numbers: Float64Array): ShapeLayer[] {
  let at = 0;
  const read = layers.map((layer) => {
    const shapes: Shape[] = [];
    for (let index = 0; index < layer.count; index++, at += NUMBERS_PER_SHAPE) {
      const shape = readShape(layer, index, numbers, at);
      if (shape) shapes.push(shape);
    }
    return { layer, shapes };
  });
  attachToSpheres(read);
  return read;
}

/**
 * Only a sphere is given a z. So that spheres can be labelled and joined, a text or the end of a line that has the very
 * x and y of a sphere's centre takes its z. If spheres at several z have them, it could mean any, and stays at 0.
 */
function attachToSpheres(layers: ShapeLayer[]): void {
  const shapesOf = (...kinds: Layer["shape"][]) =>
    layers.filter(({ layer }) => kinds.includes(layer.shape)).flatMap(({ shapes }) => shapes);
  const spheres = shapesOf("sphere");
  const attached = spheres.length > 0 ? shapesOf("line", "text") : [];
  const depths = new Map<string, number>();
  for (const { x, y, z } of attached.length > 0 ? spheres : []) {
    const place = `${x},${y}`;
    depths.set(place, (depths.get(place) ?? z) === z ? z : Number.NaN);
  }
  for (const shape of attached) {
    shape.z = depths.get(`${shape.x},${shape.y}`) || 0;
    shape.z2 = depths.get(`${shape.x2},${shape.y2}`) || 0;
  }
}

/** Moves the shapes to where a flat picture shows them. */
export function projectObliquely(layers: ShapeLayer[]): void {
  for (const { shapes } of layers) {
    for (const shape of shapes) {
      shape.x += Z_ACROSS * shape.z;
      shape.y += Z_UP * shape.z;
      shape.x2 += Z_ACROSS * shape.z2;
      shape.y2 += Z_UP * shape.z2;
    }
  }
}

/** Of two spheres that have been projected, the one with more is nearer to the reader. */
export const obliqueDepth = ({ x, y, z }: Shape): number =>
  z - Z_ACROSS * (x - Z_ACROSS * z) - Z_UP * (y - Z_UP * z);

function readShape(layer: Layer, index: number, numbers: Float64Array, at: number): Shape | undefined {
  const x = numbers[at] as number;
  const y = numbers[at + 1] as number;
  const third = numbers[at + 2] as number;
  const fourth = numbers[at + 3] as number;
  const colour = numbers[at + 4] as number;
  const text = numbers[at + 5] as number;
  if (!(Math.abs(x) + Math.abs(y) + Math.abs(third) + Math.abs(fourth) < LARGEST)) return undefined;

  const shape = { index, x, y, x2: x, y2: y, z: 0, z2: 0, radius: 0, colour, text };
  switch (layer.shape) {
    case "point":
      return shape;
    case "text":
      return Number.isNaN(text) ? undefined : shape;
    case "line":
      shape.x2 = third;
      shape.y2 = fourth;
      return third === x && fourth === y ? undefined : shape;
    case "rect":
      shape.x += Math.min(0, third);
      shape.y += Math.min(0, fourth);
      shape.x2 += Math.max(0, third);
      shape.y2 += Math.max(0, fourth);
      return third === 0 || fourth === 0 ? undefined : shape;
    case "circle":
      shape.radius = third;
      return third > 0 ? shape : undefined;
    case "sphere":
      shape.z = shape.z2 = third;
      shape.radius = fourth;
      return fourth > 0 ? shape : undefined;
  }
}

export const isRound = ({ shape }: Layer): boolean => shape === "circle" || shape === "sphere";
export const isFilled = (layer: Layer): boolean => layer.shape === "rect" || isRound(layer);

/** Undefined if there are no shapes. `margin` is the room that each needs around it, across and up. */
export function extentOf(shapes: Shape[], [across, up] = [0, 0]): Extent | undefined {
  if (shapes.length === 0) return undefined;
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, y, x2, y2, radius } of shapes) {
    left = Math.min(left, x - radius, x2);
    right = Math.max(right, x + radius, x2);
    bottom = Math.min(bottom, y - radius, y2);
    top = Math.max(top, y + radius, y2);
  }
  return [
    [left - across, right + across],
    [bottom - up, top + up],
  ];
}
