// Paints a drawing that has spheres in 3-D. As in any drawing y is up, and z points at the reader.

import { FONT_FAMILY, NAME_FONT } from "../../../render/palette";
import { type Box, distance, type Point, strokeLine, styleText } from "../../../render/plot";
import { cameraOf, DRAWING_CAMERA, Projector, type Vector } from "../../../render/surface/camera";
import { drawSolids, type Plate, type Solids } from "../../../render/surface/solids";
import { clamp } from "../../../util/axis";
import { readableOn } from "../picture/colours";
import type { StyledLayer } from "../picture/marks";
import type { Extent, Shape } from "../picture/shapes";
import type { Setting, SolidPainter } from "../picture/state-picture";
import { textOf } from "../picture/texts";
import { type Ball, BallFraming } from "./framing";

const MARGIN = 6;
const MIN_TEXT_SIZE = 7;
/** A ring of rods stands for the outline of a circle. */
const RING_SIDES = 48;
/** With more pairs of a text and a shape than this, the texts could not be read, and are left out. */
const MAX_PAIRS = 1e6;
const TRIAD_LENGTH = 22;

/** Makes a direction of the drawing one of space, where z is up. */
const upright = ([x, y, z]: Vector): Vector => [x, -z, y];

export function createSolidPainter(typical: Extent | undefined, mayContract: boolean): SolidPainter {
  const framings = new Map<number, BallFraming>();
  return (setting, box, { layers, chain, time, isLarge }) => {
    const framing = framings.get(chain) ?? new BallFraming(typical, mayContract);
    framings.set(chain, framing);
    const frame = framing.update(layers, time);
    const centre: Point = [box.left + box.width / 2, box.top + box.height / 2];
    const scale = Math.max(1, Math.min(box.width, box.height) / 2 - MARGIN);
    const projector = new Projector(cameraOf(setting.camera, DRAWING_CAMERA), centre, scale);
    const solids = solidsOf(layers, frame, scale);
    if (!drawSolids(setting.pen, solids, projector, box, setting.ratio)) return false;
    paintTexts(setting, projector, layers, frame, solids);
    if (isLarge) paintTriad(setting, projector, box);
    return true;
  };
}

/** Where a point of the drawing is in space, in which the frame is the unit ball. */
function pointIn({ centre, radius }: Ball, x: number, y: number, z: number): Vector {
  return upright([(x - centre[0]) / radius, (y - centre[1]) / radius, (z - centre[2]) / radius]);
}

/** Points and lines have their sizes in pixels, of which `scale` make a unit. */
export function solidsOf(layers: StyledLayer[], frame: Ball, scale: number): Solids {
  const solids: Solids = { balls: [], rods: [], plates: [] };
  for (const { layer, shapes, style } of layers) {
    const spacing = (2 * scale) / Math.sqrt(layer.count);
    const pointRadius = clamp(spacing / 7, 1, layer.moves ? 6 : 4) / scale;
    const rodRadius = clamp(spacing / 14, 0.6, layer.moves ? 2 : 0.8) / scale;
    const plates: Solids["plates"][0] = {
      isRound: layer.shape === "circle",
      opacity: style.opacity,
      shapes: [],
    };
    for (const shape of layer.shape === "text" ? [] : shapes) {
      const { x, y, z, x2, y2, z2 } = shape;
      const [start, colour] = [pointIn(frame, x, y, z), style.colourOf(shape)];
      const radius = shape.radius / frame.radius;
      if (layer.shape === "sphere" || layer.shape === "point") {
        solids.balls.push({
          centre: start,
          radius: radius ? Math.max(radius, 1 / scale) : pointRadius,
          colour,
        });
      } else if (layer.shape === "line") {
        solids.rods.push({ from: start, to: pointIn(frame, x2, y2, z2), radius: rodRadius, colour });
      } else if (style.opacity > 0) {
        const [width, height] = [(x2 - x) / frame.radius + 2 * radius, (y2 - y) / frame.radius + 2 * radius];
        plates.shapes.push({ centre: pointIn(frame, (x + x2) / 2, (y + y2) / 2, 0), width, height, colour });
      } else {
        const corners = outlineOf(shape).map((corner) => pointIn(frame, ...corner, 0));
        corners.forEach((from, at) => {
          solids.rods.push({ from, to: corners.at(at - 1) as Vector, radius: 0.7 / scale, colour });
        });
      }
    }
    if (plates.shapes.length > 0) solids.plates.push(plates);
  }
  return solids;
}

function outlineOf({ x, y, x2, y2, radius }: Shape): Point[] {
  if (radius === 0)
    return [
      [x, y],
      [x2, y],
      [x2, y2],
      [x, y2],
    ];
  return Array.from({ length: RING_SIDES }, (_, side) => {
    const angle = (2 * Math.PI * side) / RING_SIDES;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** Texts face the reader. One at a ball's centre is written on that ball, and one behind a shape is hidden. */
function paintTexts(
  { pen, palette }: Setting,
  projector: Projector,
  layers: StyledLayer[],
  frame: Ball,
  { balls, plates }: Solids,
): void {
  const { scale } = projector;
  const opaque = plates
    .filter(({ opacity }) => opacity > 0.5)
    .flatMap(({ isRound, shapes }) => shapes.map((plate) => ({ ...plate, isRound })));
  const textLayers = layers.filter(
    ({ layer }) => layer.shape === "text" && layer.count * (balls.length + opaque.length) <= MAX_PAIRS,
  );
  if (textLayers.length === 0) return;
  const seen = balls.map((ball) => ({ ...ball, place: projector.place(ball.centre) }));
  for (const styled of textLayers) {
    for (const shape of styled.shapes) {
      const point = pointIn(frame, shape.x, shape.y, shape.z);
      const place = projector.place(point);
      const holder = seen.find(({ centre }) => centre.every((part, side) => part === point[side]));
      const depth = projector.depth(point) + (holder?.radius ?? 0);
      const isBehindBall = seen.some((ball) => {
        const bulge = ball.radius ** 2 - (distance(ball.place, place) / scale) ** 2;
        return ball !== holder && bulge > 0 && projector.depth(ball.centre) + Math.sqrt(bulge) > depth;
      });
      const front = projector.pointAt(place, depth);
      const isHidden = isBehindBall || opaque.some((plate) => hides(plate, front, projector.toViewer));
      const isOnBall = holder !== undefined && holder.radius * scale > MIN_TEXT_SIZE;
      const size = isOnBall ? Math.min(20, holder.radius * scale) : Math.min(15, scale / 8);
      if (isHidden || size < MIN_TEXT_SIZE) continue;

      const [text, ground] = [textOf(styled, shape), isOnBall ? holder.colour : palette.paper];
      const ink = readableOn(ground, styled.style.colourOf(shape));
      styleText(pen, `${size.toFixed(1)}px ${FONT_FAMILY}`, ink, "center", "middle");
      Object.assign(pen, { strokeStyle: ground, lineWidth: 3, lineJoin: "round" });
      if (!isOnBall || pen.measureText(text).width > 2 * holder.radius * scale)
        pen.strokeText(text, ...place);
      pen.fillText(text, ...place);
    }
  }
}

/** Whether a plate is between a point and the viewer. It does not hide what is written on it. */
function hides(
  { centre, width, height, isRound }: Plate & { isRound: boolean },
  point: Vector,
  toViewer: Vector,
): boolean {
  const length = (centre[1] - point[1]) / toViewer[1];
  const across = (point[0] + length * toViewer[0] - centre[0]) / width;
  const up = (point[2] + length * toViewer[2] - centre[2]) / height;
  return length > 1e-9 && (isRound ? Math.hypot(across, up) : Math.max(Math.abs(across), Math.abs(up))) < 0.5;
}

/** The directions of x, y and z, in the lower left corner. */
function paintTriad({ pen, palette }: Setting, projector: Projector, box: Box): void {
  const inset = TRIAD_LENGTH + 16;
  const origin: Point = [box.left + inset, box.top + box.height - inset];
  Object.assign(pen, { strokeStyle: palette.faintInk, lineWidth: 1 });
  styleText(pen, NAME_FONT, palette.faintInk, "center", "middle");
  [..."xyz"].forEach((name, side) => {
    const tip = projector.place(upright([0, 0, 0].with(side, 1 / projector.scale) as Vector));
    const [across, down] = [tip[0] - projector.centre[0], tip[1] - projector.centre[1]];
    const at = (length: number): Point => [origin[0] + length * across, origin[1] + length * down];
    strokeLine(pen, origin, at(TRIAD_LENGTH));
    // An axis that points at the reader has no room for a name.
    const share = Math.hypot(across, down);
    if (share > 0.2) pen.fillText(name, ...at(TRIAD_LENGTH + 8 / share));
  });
}
