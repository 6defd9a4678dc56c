import type { Layer, Sprite } from "../layer";
import type { Point } from "../plot";
import { type Attributes, element, rounded } from "./markup";
import { PathData } from "./path-data";

/** A layer with more marks than this would be slow to open and to edit. */
const MAX_MARKS = { points: 25_000, segments: 150_000 };

/** Lines of one width and opacity. */
interface Strokes {
  width: number;
  opacity: number;
  lines: Point[][];
}

/** Collects a layer's marks as SVG elements, in device pixels. */
export class SvgLayer implements Layer {
  opacity = 1;
  readonly #strokes: Strokes[] = [];
  /** A set, since cold chains crowd onto a few places. */
  readonly #points = new Set<string>();
  #segments = 0;

  /** `define` writes a sprite once, and returns its id. */
  constructor(
    readonly ratio: number,
    readonly define: (sprite: Sprite) => string,
  ) {}

  get isTooLarge(): boolean {
    return this.#points.size > MAX_MARKS.points || this.#segments > MAX_MARKS.segments;
  }

  line(x1: number, y1: number, x2: number, y2: number, width: number): void {
    if (this.isTooLarge || !Number.isFinite(x1 + y1 + x2 + y2)) return;
    const { ratio, opacity } = this;
    let strokes = this.#strokes.at(-1);
    if (strokes?.width !== width || strokes.opacity !== opacity) {
      strokes = { width, opacity, lines: [] };
      this.#strokes.push(strokes);
    }
    const [from, to]: [Point, Point] = [
      [ratio * x1, ratio * y1],
      [ratio * x2, ratio * y2],
    ];
    const latest = strokes.lines.at(-1);
    if (latest && keyOf(latest.at(-1)) === keyOf(from)) latest.push(to);
    else strokes.lines.push([from, to]);
    this.#segments++;
  }

  spot(x: number, y: number, radius: number, shape: "round" | "square"): void {
    if (this.isTooLarge || !Number.isFinite(x + y)) return;
    const [cx, cy, r] = [x, y, radius].map((length) => rounded(length * this.ratio, 1)) as [
      number,
      number,
      number,
    ];
    const opacity = this.opacity < 1 ? this.opacity : undefined;
    this.#points.add(
      shape === "round"
        ? element("circle", { cx, cy, r, opacity })
        : element("rect", { x: cx - r, y: cy - r, width: 2 * r, height: 2 * r, opacity }),
    );
  }

  stamp(sprite: Sprite, x: number, y: number): void {
    if (this.isTooLarge || !Number.isFinite(x + y)) return;
    const corner = (centre: number) => Math.round(centre * this.ratio - sprite.side / 2);
    this.#points.add(element("use", { "xlink:href": `#${this.define(sprite)}`, x: corner(x), y: corner(y) }));
  }

  /** Each line is an element, so that translucent ones add up where they overlap, as they do in pixels. */
  elements(colour: string): string[] {
    const groups = this.#strokes.map(({ width, opacity, lines }) => {
      const style: Attributes = {
        fill: "none",
        stroke: colour,
        "stroke-width": width * this.ratio,
        "stroke-opacity": opacity < 1 ? String(rounded(opacity, 3)) : undefined,
        "stroke-linejoin": "round",
      };
      return element("g", style, joined(lines).map(polyline).join(""));
    });
    return this.#points.size > 0
      ? [...groups, element("g", { fill: colour }, [...this.#points].join(""))]
      : groups;
  }
}

function polyline(points: Point[]): string {
  const data = new PathData();
  for (const point of points) data.lineTo(point);
  return element("path", { d: data.text });
}

function keyOf([x, y]: Point = [0, 0]): string {
  return `${Math.round(1000 * x)} ${Math.round(1000 * y)}`;
}

/** Joins lines wherever exactly two of them end, which makes curves of a contour's scattered segments. */
function joined(lines: Point[][]): Point[][] {
  const endingAt = new Map<string, Point[][]>();
  for (const line of lines) {
    for (const key of [keyOf(line[0]), keyOf(line.at(-1))]) {
      const others = endingAt.get(key);
      if (others) others.push(line);
      else endingAt.set(key, [line]);
    }
  }

  const unused = new Set(lines);
  function extend(curve: Point[]): Point[] {
    for (;;) {
      const end = keyOf(curve.at(-1));
      const meeting = endingAt.get(end) ?? [];
      const next = meeting.length === 2 && meeting.find((line) => unused.has(line));
      if (!next) return curve;
      unused.delete(next);
      for (const point of (keyOf(next[0]) === end ? next : next.toReversed()).slice(1)) curve.push(point);
    }
  }

  const curves: Point[][] = [];
  for (const line of unused) {
    unused.delete(line);
    curves.push(extend(extend([...line]).reverse()));
  }
  return curves;
}
