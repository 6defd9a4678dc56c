import type { Point } from "../plot";

/** Points are kept to a tenth of a device pixel. */
const PRECISION = 10;
const FULL_TURN = 2 * Math.PI;

/** Builds the `d` of an SVG path as a canvas builds its own. Relative commands keep it short. */
export class PathData {
  text = "";
  /** Both are in tenths of a pixel, so that rounding errors do not add up. */
  #here: Point | undefined;
  #start: Point | undefined;

  moveTo(point: Point): void {
    if (!point.every(Number.isFinite)) return;
    this.#start = this.#here = inTenths(point);
    this.text += `M${listed(this.#here)}`;
  }

  lineTo(point: Point): void {
    if (this.#here) this.#draw("l", [point]);
    else this.moveTo(point);
  }

  /** A quadratic curve if there is one control point, and a cubic if there are two. The last point is the end. */
  curveTo(points: Point[]): void {
    if (!this.#here) this.moveTo(points[0] as Point);
    this.#draw(points.length === 2 ? "q" : "c", points);
  }

  /** `turn` is the angle that it spans, positive if clockwise, and at most a full turn. */
  arc([x, y]: Point, radius: number, from: number, turn: number): void {
    if (!Number.isFinite(x + y + radius + from + turn)) return;
    const at = (angle: number): Point => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    this.lineTo(at(from));
    // An SVG arc is given by its ends, which fix the centre of a half circle or more only poorly.
    const pieces = Math.ceil(Math.abs(turn) / (FULL_TURN / 4) - 1e-9);
    const [size] = inTenths([radius, radius]);
    for (let piece = 1; piece <= pieces; piece++) {
      this.#draw(`a${listed([size, size])} 0 0 ${turn > 0 ? 1 : 0} `, [at(from + (turn * piece) / pieces)]);
    }
  }

  close(): void {
    if (this.#here) this.text += "z";
    this.#here = this.#start;
  }

  #draw(command: string, points: Point[]): void {
    const here = this.#here;
    if (!here || !points.flat().every(Number.isFinite)) return;
    const places = points.map(inTenths);
    this.text += command + listed(places.flatMap(([x, y]) => [x - here[0], y - here[1]]));
    this.#here = places.at(-1);
  }
}

/** The angle that a canvas's arc spans. */
export function turnOf(from: number, to: number, isAnticlockwise: boolean): number {
  const direction = isAnticlockwise ? -1 : 1;
  const turn = direction * (to - from);
  return direction * (turn >= FULL_TURN ? FULL_TURN : ((turn % FULL_TURN) + FULL_TURN) % FULL_TURN);
}

function inTenths([x, y]: Point): Point {
  return [Math.round(x * PRECISION), Math.round(y * PRECISION)];
}

function listed(tenths: number[]): string {
  return tenths
    .map((each) => each / PRECISION)
    .join(" ")
    .replace(/(^|[ -])0\./g, "$1.")
    .replaceAll(" -", "-");
}
