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
  radius: number;
  /** Of two spheres, the one with more is nearer to the reader. */
  depth: number;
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

/** Where a unit of z moves a sphere. The projection is oblique, so flat shapes keep their places, at z = 0. */
const Z_ACROSS = -0.3;
const Z_UP = -0.2;

/** Beyond this a length could overflow, so the shape is left out as an infinite one is. */
const LARGEST = 1e150;

/** Leaves out the shapes that are undefined or have no size. */
export function readShapes(layers: Layer[], numbers: Float64Array): ShapeLayer[] {
  let at = 0;
  return layers.map((layer) => {
    const shapes: Shape[] = [];
    for (let index = 0; index < layer.count; index++, at += NUMBERS_PER_SHAPE) {
      const shape = readShape(layer, index, numbers, at);
      if (shape) shapes.push(shape);
    }
    return { layer, shapes };
  });
}

function readShape(layer: Layer, index: number, numbers: Float64Array, at: number): Shape | undefined {
  const x = numbers[at] as number;
  const y = numbers[at + 1] as number;
  const third = numbers[at + 2] as number;
  const fourth = numbers[at + 3] as number;
  const colour = numbers[at + 4] as number;
  const text = numbers[at + 5] as number;
  if (!(Math.abs(x) + Math.abs(y) + Math.abs(third) + Math.abs(fourth) < LARGEST)) return undefined;

  const shape = { index, x, y, x2: x, y2: y, radius: 0, depth: 0, colour, text };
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
      shape.x = shape.x2 = x + Z_ACROSS * third;
      shape.y = shape.y2 = y + Z_UP * third;
      shape.depth = third - Z_ACROSS * x - Z_UP * y;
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
