// Paints the shapes of a drawing, other than its texts.

import type { Palette } from "../../../render/palette";
import { isVector, offscreenPen, type Pen } from "../../../render/plot";
import { clamp } from "../../../util/axis";
import { mix } from "./colours";
import type { Projection } from "./framing";
import type { LayerStyle } from "./layer-styles";
import { obliqueDepth, type Shape, type ShapeLayer } from "./shapes";

export interface StyledLayer extends ShapeLayer {
  style: LayerStyle;
}

export interface Canvas {
  pen: Pen;
  projection: Projection;
  palette: Palette;
  /** Device pixels in a CSS pixel. */
  ratio: number;
}

const FULL_TURN = 2 * Math.PI;
/** A shape that is narrower than this, in CSS pixels, has no outline. */
const MIN_OUTLINED = 9;
/** An outline costs more than a fill, so a larger layer has none. */
const MAX_OUTLINED = 600;
/** In a picture smaller than this, the edges of lines would hide what they lie on. */
const MIN_CASED = 110;

/** The distance between a layer's shapes, in pixels, if they were spread evenly. */
export function evenSpacing({ projection: { box } }: Canvas, count: number): number {
  return Math.min(box.width, box.height) / Math.sqrt(count);
}

function groupByColour({ shapes, style }: StyledLayer): Map<string, Shape[]> {
  const groups = new Map<string, Shape[]>();
  for (const shape of shapes) {
    const colour = style.colourOf(shape);
    const group = groups.get(colour);
    if (group) group.push(shape);
    else groups.set(colour, [shape]);
  }
  return groups;
}

export function paintPoints(canvas: Canvas, styled: StyledLayer): void {
  const { pen, projection, palette } = canvas;
  const radius = clamp(evenSpacing(canvas, styled.layer.count) / 7, 0.8, styled.layer.moves ? 7 : 4);
  pen.strokeStyle = palette.paper;
  pen.lineWidth = 1.5;
  for (const [colour, shapes] of groupByColour(styled)) {
    pen.fillStyle = colour;
    for (const { x, y } of shapes) {
      pen.beginPath();
      pen.arc(projection.x(x), projection.y(y), radius, 0, FULL_TURN);
      if (2 * radius >= MIN_OUTLINED) pen.stroke();
      pen.fill();
    }
  }
}

/** Lines that are `cased` get an edge of the paper's colour, to show against coloured shapes. */
export function paintLines(canvas: Canvas, styled: StyledLayer, isCased: boolean): void {
  const { pen, projection, palette, ratio } = canvas;
  const { moves, count } = styled.layer;
  const wanted = clamp(evenSpacing(canvas, count) / 14, 1, moves ? 2.5 : 1);
  // Without a graphics card, a line of one device pixel is several times quicker than a wider one.
  const pixels = count > MAX_OUTLINED && styled.shapes.length > MAX_OUTLINED ? 1 : Math.round(wanted * ratio);
  const width = Math.max(1, pixels) / ratio;
  const snap = (place: number) =>
    moves ? place : (Math.round(place * ratio - pixels / 2) + pixels / 2) / ratio;

  function stroke(shapes: Shape[], colour: string, lineWidth: number) {
    Object.assign(pen, { strokeStyle: colour, lineWidth, lineCap: pixels > 1 ? "round" : "butt" });
    for (const { x, y, x2, y2 } of shapes) {
      pen.beginPath();
      pen.moveTo(snap(projection.x(x)), snap(projection.y(y)));
      pen.lineTo(snap(projection.x(x2)), snap(projection.y(y2)));
      pen.stroke();
    }
  }

  const hasCase =
    isCased && count <= MAX_OUTLINED && Math.min(projection.box.width, projection.box.height) >= MIN_CASED;
  if (hasCase) stroke(styled.shapes, palette.paper, 3.2 * width);
  // The rarer colours are more likely to be the ones that matter, so they go on top.
  const groups = [...groupByColour(styled)].sort(([, one], [, other]) => other.length - one.length);
  for (const [colour, shapes] of groups) stroke(shapes, colour, hasCase ? 1.8 * width : width);
}

/** Circles and rectangles are painted in their order, since they may overlap. */
export function paintFilled(canvas: Canvas, { layer, shapes, style }: StyledLayer): void {
  const { pen, projection, ratio } = canvas;
  const snap = (place: number) => Math.round(place * ratio) / ratio;
  const mayOutline = shapes.length <= MAX_OUTLINED || !layer.moves;
  let lastColour: string | undefined;
  pen.lineWidth = 1;
  pen.globalAlpha = style.opacity;
  for (const shape of shapes) {
    const colour = style.colourOf(shape);
    if (colour !== lastColour) pen.fillStyle = colour;
    lastColour = colour;

    let thickness = 2 * shape.radius * projection.across;
    if (layer.shape === "circle") {
      pen.beginPath();
      pen.arc(projection.x(shape.x), projection.y(shape.y), Math.max(0.75, thickness / 2), 0, FULL_TURN);
      pen.fill();
    }
    const [left, top] = [snap(projection.x(shape.x)), snap(projection.y(shape.y2))];
    const width = Math.max(1 / ratio, snap(projection.x(shape.x2)) - left);
    const height = Math.max(1 / ratio, snap(projection.y(shape.y)) - top);
    if (layer.shape === "rect") {
      pen.fillRect(left, top, width, height);
      thickness = Math.min(width, height);
    }

    const outline =
      (style.opacity === 0 || (mayOutline && thickness >= MIN_OUTLINED)) && style.outlineOf(colour);
    if (!outline) continue;
    pen.globalAlpha = 1;
    pen.strokeStyle = outline;
    if (layer.shape === "rect") pen.strokeRect(left + 0.5, top + 0.5, width - 1, height - 1);
    else pen.stroke();
    pen.globalAlpha = style.opacity;
  }
  pen.globalAlpha = 1;
}

/** The colours of a ball that is lit from the upper left: its highlight, and its shadow. */
const shadesOf = (colour: string) => [mix(colour, "#ffffff", 0.65), mix(colour, "#0a1020", 0.5)] as const;

function shadeBall(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  const [highlight, shadow] = shadesOf(colour);
  const [lightX, lightY] = [x - 0.35 * radius, y - 0.4 * radius];
  const shading = pen.createRadialGradient(
    lightX,
    lightY,
    0,
    x - 0.1 * radius,
    y - 0.1 * radius,
    1.15 * radius,
  );
  shading.addColorStop(0, highlight);
  shading.addColorStop(0.5, colour);
  shading.addColorStop(1, shadow);
  pen.fillStyle = shading;
  pen.beginPath();
  pen.arc(x, y, radius, 0, FULL_TURN);
  pen.fill();
}

/** A ball of up to this many device pixels across is copied from a picture, which is quicker than shading it. */
const MAX_SPRITE = 48;
const MAX_SPRITES = 2000;
const sprites = new Map<string, HTMLCanvasElement>();

function ballSprite(colour: string, side: number): HTMLCanvasElement {
  let sprite = sprites.get(colour + side);
  if (!sprite) {
    const pen = offscreenPen(side, side);
    shadeBall(pen, side / 2, side / 2, side / 2, colour);
    sprite = pen.canvas;
    if (sprites.size >= MAX_SPRITES) sprites.clear();
    sprites.set(colour + side, sprite);
  }
  return sprite;
}

/** The spheres of all the layers, from the furthest to the nearest. */
export function paintSpheres({ pen, projection, ratio }: Canvas, layers: StyledLayer[]): void {
  const balls = layers.flatMap(({ shapes, style }) =>
    shapes.map((shape) => ({ shape, colour: style.colourOf(shape) })),
  );
  balls.sort((one, other) => obliqueDepth(one.shape) - obliqueDepth(other.shape));
  for (const { shape, colour } of balls) {
    const [x, y, radius] = [projection.x(shape.x), projection.y(shape.y), shape.radius * projection.across];
    const side = Math.max(2, Math.round(2 * radius * ratio));
    if (side > MAX_SPRITE || isVector(pen)) {
      shadeBall(pen, x, y, radius, colour);
      continue;
    }
    const corner = (centre: number) => Math.round(centre * ratio - side / 2) / ratio;
    pen.drawImage(ballSprite(colour, side), corner(x), corner(y), side / ratio, side / ratio);
  }
}
