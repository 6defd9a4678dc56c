// The floor and the far walls of a surface's box, and its three labelled axes.

import type { ShownAxis } from "../../model/viewport";
import { formatTick } from "../../text/numbers";
import type { Words } from "../../text/words";
import { clamp, fractionOf, ticksOf } from "../../util/axis";
import { FONT_FAMILY, NAME_FONT, type Palette } from "../palette";
import { distance, type Pen, type Point, strokeLine, styleText } from "../plot";
import { OVERSHOOT, type Position, type Space } from "./space";
import { type Level, mix } from "./terrain";

const TICK_FONT = `12px ${FONT_FAMILY}`;
const NOTE_FONT = `11px ${FONT_FAMILY}`;
const SUBSCRIPT_FONT = NAME_FONT.replace(/\d+px/, "11px");
const TICK = 4;
const LINE_HEIGHT = 13;
/** An axis that is seen so nearly end on that it is shorter than this has no labels, in CSS pixels. */
const MIN_LABELLED = 30;
const BAR_WIDTH = 5;
const BAR_STOPS = 16;

type Side = 0 | 1;

/** The position that is `along` the axis of one side, and `other` along the other. */
const positionOn = (side: Side, along: number, other: number, height: number): Position =>
  side === 0 ? [along, other, height] : [other, along, height];

/** The end of the other axis, 0 or 1, at which this side's axis runs nearer to the viewer. */
const nearEnd = ({ projector }: Space, side: Side) => ((projector.toViewer[1 - side] as number) > 0 ? 1 : 0);

function floorTicks(space: Space, side: Side): [value: number, fraction: number][] {
  const axis = space.terrain.energyGrid.axes[side] as ShownAxis;
  // The count does not depend on the azimuth, so the grid holds still as it turns.
  const count = clamp((space.units[side] * space.projector.scale) / 80, 3, 6);
  return ticksOf(axis, count).map((value) => [value, fractionOf(axis, value)]);
}

function heightTicks({ terrain, range: [low, high], projector }: Space): Level[] {
  const margin = OVERSHOOT * (high - low);
  return terrain.levels(low - margin, high + margin, projector.scale < 200 ? 3 : 5);
}

/** These are behind the surface, so they are drawn before it. */
export function drawWalls(pen: Pen, space: Space, palette: Palette): void {
  const [low, high] = space.range;
  const line = (from: Position, to: Position) => strokeLine(pen, space.place(from), space.place(to));
  const heights = heightTicks(space).map(([, height]) => clamp(height, low, high));
  pen.lineWidth = 1;
  pen.strokeStyle = palette.grid;
  for (const side of [0, 1] as const) {
    const far = 1 - nearEnd(space, side);
    for (const along of [0, 1, ...floorTicks(space, side).map(([, fraction]) => fraction)]) {
      line(positionOn(side, along, 0, low), positionOn(side, along, 1, low));
      line(positionOn(side, along, far, low), positionOn(side, along, far, high));
    }
    for (const height of [high, ...heights]) {
      line(positionOn(side, 0, far, height), positionOn(side, 1, far, height));
    }
  }
}

/** `opacity` is the surface's, which the key to its colours shares. */
export function drawAxes(
  pen: Pen,
  space: Space,
  palette: Palette,
  words: Words,
  width: number,
  opacity: number,
): void {
  const labels = new Labels(pen, palette, width);
  pen.lineWidth = 1;
  drawHeightAxis(labels, space, words, opacity);
  for (const side of [0, 1] as const) drawFloorAxis(labels, space, side, words);
}

function drawFloorAxis(labels: Labels, space: Space, side: Side, { say }: Words): void {
  const near = nearEnd(space, side);
  const at = (along: number, other: number = near) =>
    space.place(positionOn(side, along, other, space.range[0]));
  const [start, end] = [at(0), at(1)];
  labels.line(start, end);
  const length = distance(start, end);
  if (length < MIN_LABELLED) return;

  // Labels stand off at right angles, away from the floor. Seen edge on, that is downwards.
  const normal: Point = [(start[1] - end[1]) / length, (end[0] - start[0]) / length];
  const opposite = at(0, 1 - near);
  const away = normal[0] * (start[0] - opposite[0]) + normal[1] * (start[1] - opposite[1] + 0.01);
  const outward: Point = away >= 0 ? normal : [-normal[0], -normal[1]];
  let reach = 0;
  for (const [value, fraction] of floorTicks(space, side)) {
    reach = Math.max(reach, labels.tick(formatTick(value), at(fraction), outward));
  }
  const { name, log } = space.terrain.energyGrid.axes[side] as ShownAxis;
  labels.name(
    { name, note: log ? say("surface.logarithmic") : "" },
    moved(at(0.5), outward, reach + 3),
    outward,
  );
}

/** It stands on the corner that is furthest left, where nothing is behind its labels, and is the key to the colours. */
function drawHeightAxis(labels: Labels, space: Space, { say }: Words, opacity: number): void {
  const { pen, palette } = labels;
  const { terrain, projector, range } = space;
  const [u, v] = [projector.right[0] > 0 ? 0 : 1, projector.right[1] > 0 ? 0 : 1];
  const at = (height: number) => moved(space.place([u, v, height]), [-1, 0], terrain.shadeAt ? BAR_WIDTH : 0);
  const [foot, top] = [at(range[0]), at(range[1])];
  if (distance(foot, top) < MIN_LABELLED) return;

  if (terrain.shadeAt) {
    const gradient = pen.createLinearGradient(...foot, ...top);
    for (let stop = 0; stop <= BAR_STOPS; stop++) {
      const shade = clamp(terrain.shadeAt(mix(...range, stop / BAR_STOPS)) || 0, 0, 1);
      gradient.addColorStop(stop / BAR_STOPS, `rgb(${palette.ramp[Math.round(255 * shade)]?.join(" ")})`);
    }
    pen.fillStyle = gradient;
    pen.globalAlpha = opacity;
    pen.fillRect(...top, BAR_WIDTH, foot[1] - top[1]);
    pen.globalAlpha = 1;
  }
  labels.line(foot, top);
  for (const [value, height] of heightTicks(space)) labels.tick(formatTick(value), at(height), [-1, 0]);
  const title =
    terrain.measure === "density"
      ? { name: "p", subscript: "T" }
      : { name: say("symbol.energy"), note: terrain.isCompressed ? say("surface.compressed") : "" };
  labels.name(title, [top[0] + BAR_WIDTH, top[1] - 18], [-1, 0]);
}

const moved = ([x, y]: Point, [across, down]: Point, length: number): Point => [
  x + length * across,
  y + length * down,
];

interface Title {
  name: string;
  subscript?: string;
  note?: string;
}

/** Writes labels beside places, within the canvas's width, and leaves out a number that would touch another. */
class Labels {
  readonly #taken: { centre: Point; width: number }[] = [];

  constructor(
    readonly pen: Pen,
    readonly palette: Palette,
    readonly width: number,
  ) {}

  line(from: Point, to: Point): void {
    this.pen.strokeStyle = this.palette.faintInk;
    strokeLine(this.pen, from, to);
  }

  /** Returns how far out the label reaches. */
  tick(text: string, place: Point, outward: Point): number {
    const { pen } = this;
    this.line(place, moved(place, outward, TICK));
    styleText(pen, TICK_FONT, this.palette.faintInk, "center", "middle");
    // On the left it is squeezed rather than laid over the picture.
    const room = outward[0] === -1 ? Math.max(24, place[0] - TICK - 5) : this.width;
    const width = Math.min(room, pen.measureText(text).width);
    const centre = this.#centreOf(moved(place, outward, TICK + 3), outward, width);
    const touches = (other: { centre: Point; width: number }) =>
      Math.abs(other.centre[0] - centre[0]) < (other.width + width) / 2 + 4 &&
      Math.abs(other.centre[1] - centre[1]) < LINE_HEIGHT;
    if (!this.#taken.some(touches)) {
      this.#taken.push({ centre, width });
      pen.fillText(text, ...centre, room);
    }
    return TICK + 3 + 2 * halfExtent(outward, width);
  }

  name({ name, subscript = "", note = "" }: Title, place: Point, outward: Point): void {
    const { pen, palette } = this;
    const parts = [
      { text: name, font: NAME_FONT, ink: palette.ink, drop: 0 },
      { text: subscript, font: SUBSCRIPT_FONT, ink: palette.ink, drop: 5 },
      { text: note && `  ${note}`, font: NOTE_FONT, ink: palette.faintInk, drop: 1 },
    ].map((part) => {
      pen.font = part.font;
      return { ...part, width: pen.measureText(part.text).width };
    });
    const width = parts.reduce((sum, part) => sum + part.width, 0);
    const [middle, y] = this.#centreOf(place, outward, width);
    let x = middle - width / 2;
    for (const part of parts) {
      styleText(pen, part.font, part.ink, "left", "middle");
      pen.fillText(part.text, x, y + part.drop);
      x += part.width;
    }
  }

  #centreOf(place: Point, outward: Point, width: number): Point {
    const [x, y] = moved(place, outward, halfExtent(outward, width));
    return [clamp(x, width / 2 + 2, this.width - width / 2 - 2), Math.max(y, LINE_HEIGHT / 2 + 2)];
  }
}

/** How far a line of text reaches from its centre in a direction. */
const halfExtent = ([across, down]: Point, width: number) =>
  (Math.abs(across) * width + Math.abs(down) * LINE_HEIGHT) / 2;
