import Papa from "papaparse";
import type { Description } from "../../bridge";
import type { Editor } from "../model/editor";
import { roundestIn } from "../picture/axis";
import type { Box, Point } from "../picture/plot";
import { distance } from "../stage/gestures";
import { mapOf, placesOf } from "./pictures/tour";

/** How near a place must be to a city to be on it, in CSS pixels. */
const REACH = 12;
const FEWEST_CITIES = 3;

type City = { name: string; x: number; y: number };

/** The cities as they are drawn in a box, and the edits to them. Places are in the canvas's CSS pixels. */
export class CityMap {
  readonly box: Box;
  readonly places: Point[];
  readonly #cities: City[];
  readonly #scale: ReturnType<typeof mapOf>;
  readonly #editor: Editor;

  constructor({ points = new Float64Array(), labels = [] }: Description, box: Box, editor: Editor) {
    this.box = box;
    this.places = placesOf(points, box);
    this.#cities = this.places.map((_, at) => ({
      name: labels[at] ?? "",
      x: points[2 * at] as number,
      y: points[2 * at + 1] as number,
    }));
    this.#scale = mapOf(points, box);
    this.#editor = editor;
  }

  cityAt(place: Point): number | undefined {
    const gaps = this.places.map((other) => distance(other, place));
    const nearest = gaps.indexOf(gaps.reduce((least, gap) => Math.min(least, gap), REACH));
    return nearest < 0 ? undefined : nearest;
  }

  city(index: number): City {
    return this.#cities[index] as City;
  }

  /** With no more digits than a pixel can tell apart. */
  coordinatesAt(place: Point): Omit<City, "name"> {
    const { toCity, unit } = this.#scale;
    const [x = 0, y = 0] = toCity(place).map((value) => roundestIn(value - unit / 2, value + unit / 2));
    return { x, y };
  }

  add(place: Point): void {
    this.#write([...this.#cities, { name: `(${this.#cities.length + 1})`, ...this.coordinatesAt(place) }]);
  }

  move(index: number, place: Point): void {
    this.#write(this.#cities.with(index, { ...this.city(index), ...this.coordinatesAt(place) }));
  }

  remove(index: number): void {
    if (this.#cities.length > FEWEST_CITIES) this.#write(this.#cities.toSpliced(index, 1));
  }

  #write(cities: City[]): void {
    // Names are kept unless they only count the rows.
    const isNamed = this.#cities.some(({ name }, at) => name !== String(at + 1));
    const columns = isNamed ? ["name", "x", "y"] : ["x", "y"];
    const data = `${Papa.unparse(cities, { columns, newline: "\n" })}\n`;
    // The settings still suit nearly the same cities, but a start names those that there were.
    this.#editor.edit((scene) => ({ ...scene, problem: { kind: "tsp", data }, start: undefined }));
  }
}
