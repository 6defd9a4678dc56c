// Adding, dragging and removing cities on the canvas.
import type { Signal } from "@preact/signals";
import Papa from "papaparse";
import type { Description } from "../../bridge";
import type { Playground } from "../model/playground";
import { roundestIn } from "../picture/axis";
import type { Box, Point } from "../picture/plot";
import { distance } from "../stage/gestures";
import { mapOf, placesOf } from "./pictures/tour";
import type { Subject } from "./pictures/view";

/** In CSS pixels: how near a press must be to a city, and how far it may stray and still be a click. */
const REACH = 12;
const CLICK_SLOP = 4;

type City = { name: string; x: number; y: number };

function citiesOf({ points = new Float64Array(), labels = [], size }: Description): City[] {
  return Array.from({ length: size }, (_, at) => ({
    name: labels[at] ?? "",
    x: points[2 * at] as number,
    y: points[2 * at + 1] as number,
  }));
}

/** Names are kept unless they only count the rows. */
function citiesCsv(cities: City[], isNamed: boolean): string {
  return `${Papa.unparse(cities, { columns: isNamed ? ["name", "x", "y"] : ["x", "y"], newline: "\n" })}\n`;
}

/** Listens until the returned function is called. */
export function listenForCityEdits(
  canvas: HTMLElement,
  { editor, player }: Playground,
  box: () => Box,
  dragged: Signal<Subject["dragged"]>,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let press: { from: Point; city: number; description: Description } | undefined;

  function placeOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function begin(event: PointerEvent) {
    const description = player.run.peek()?.description;
    if (!description?.editable || event.button !== 0) return;
    const from = placeOf(event);
    const gaps = placesOf(description.points as Float64Array, box()).map((place) => distance(place, from));
    const nearest = gaps.reduce((least, gap) => Math.min(least, gap), REACH);
    press = { from, description, city: gaps.indexOf(nearest) };
    canvas.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent) {
    if (press && press.city >= 0) dragged.value = { city: press.city, place: placeOf(event) };
  }

  function cancel() {
    press = undefined;
    dragged.value = undefined;
  }

  function end(event: PointerEvent) {
    if (!press) return;
    const { from, city, description } = press;
    cancel();
    const { toCity, unit } = mapOf(description.points as Float64Array, box());
    const [x = 0, y = 0] = toCity(placeOf(event)).map((value) =>
      roundestIn(value - unit / 2, value + unit / 2),
    );
    const cities = citiesOf(description);
    const isNamed = cities.some(({ name }, at) => name !== String(at + 1));
    const isClick = distance(from, placeOf(event)) <= CLICK_SLOP;
    if (city < 0 && isClick) cities.push({ name: `(${cities.length + 1})`, x, y });
    else if (city >= 0 && !isClick) cities[city] = { ...(cities[city] as City), x, y };
    else if (city >= 0 && cities.length > 3) cities.splice(city, 1);
    else return;
    // The settings still suit nearly the same cities, but a start names those that there were.
    editor.edit((scene) => ({
      ...scene,
      problem: { kind: "tsp", data: citiesCsv(cities, isNamed) },
      start: undefined,
    }));
  }

  canvas.addEventListener("pointerdown", begin, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", end, { signal });
  canvas.addEventListener("pointercancel", cancel, { signal });
  return () => listening.abort();
}
