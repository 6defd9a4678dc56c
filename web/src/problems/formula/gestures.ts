import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Region, Result } from "../../bridge";
import type { Coordinate } from "../../model/edits";
import type { Playground } from "../../model/playground";
import { type Backdrop, projection } from "../../render/landscape/painter";
import { acrossBox, type Box, distance, type Point, upBox } from "../../render/plot";
import { placeIn } from "../../render/use-size";
import { setterOf } from "../../ui/fields";
import { followPress, MOUSE_SLOP } from "../../ui/press";
import { between, roundestIn } from "../../util/axis";

const KEY_PAN = 0.1;
const WHEEL_LINE_PIXELS = 30;
export const ZOOM_STEP = 1.5;

const MIDDLE: Point = [0.5, 0.5];

/**
 * Handles mouse, touch and keys on the landscape, until the returned function is called. `pointer` receives the point
 * whose value to show. Points in the plot are fractions of its size, rightwards and upwards.
 */
export function listenForGestures(
  element: HTMLElement,
  playground: Playground,
  plot: ReadonlySignal<Box | undefined>,
  backdrop: ReadonlySignal<Backdrop | undefined>,
  pointer: Signal<Point | undefined>,
): () => void {
  const { editor, player, viewport, picking, isEmbedded } = playground;
  const isSelecting = () => picking.peek() !== undefined;
  const probe = setterOf(pointer);
  const keys: Record<string, (withShift: boolean) => void> = {
    ArrowLeft: () => viewport.pan([-KEY_PAN, 0]),
    ArrowRight: () => viewport.pan([KEY_PAN, 0]),
    ArrowDown: () => viewport.pan([0, -KEY_PAN]),
    ArrowUp: () => viewport.pan([0, KEY_PAN]),
    "+": () => viewport.zoom(ZOOM_STEP),
    "=": () => viewport.zoom(ZOOM_STEP),
    "-": () => viewport.zoom(1 / ZOOM_STEP),
    "0": () => viewport.fit(),
    Enter: (withShift) => click(MIDDLE, withShift),
  };
  const listening = new AbortController();
  const pressed = new Map<number, Point>();
  let clickFrom: Point | undefined;

  function on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) {
    element.addEventListener(type, listener, { signal: listening.signal, passive: false });
  }

  function inPlot(place: Point): Point {
    const [x, y] = placeIn(element, place);
    const box = plot.peek() as Box;
    return [(x - box.left) / box.width, 1 - (y - box.top) / box.height];
  }

  function insidePlot(event: MouseEvent): Point | undefined {
    const point = plot.peek() && inPlot(placeOf(event));
    return point?.every((fraction) => fraction >= 0 && fraction <= 1) ? point : undefined;
  }

  /** Pans and zooms so that the same points stay under the fingers. */
  function drag(pointerId: number, to: Point) {
    const before = pinchOf([...pressed.values()]);
    pressed.set(pointerId, to);
    const after = pinchOf([...pressed.values()]);
    const [from, now] = [inPlot(before.centre), inPlot(after.centre)];
    viewport.pan([from[0] - now[0], from[1] - now[1]]);
    if (before.spread > 0 && after.spread > 0) viewport.zoom(after.spread / before.spread, now);
  }

  function click(at: Point, withShift: boolean) {
    const [current, result] = [backdrop.peek(), player.result.peek()];
    if (!current || !result) return;
    if (withShift) viewport.follow(nearestChain(current, result, at));
    else editor.set({ start: stateAt(current, at, player.coordinates.peek()) });
  }

  function select(from: Point, event: MouseEvent, isDone: boolean) {
    const [current, which] = [backdrop.peek(), picking.peek()];
    if (!current || which === undefined) return;
    if (isDone) picking.value = undefined;
    const region = regionBetween(current, inPlot(from), inPlot(placeOf(event)));
    if (region.window.every(([low, high]) => low < high)) viewport.setRegion(which, region);
  }

  on("pointerdown", (event) => {
    const at = insidePlot(event);
    if (event.button !== 0 || !at) return;
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, placeOf(event));
    clickFrom = pressed.size === 1 ? placeOf(event) : undefined;
    probe(at);
    // `clickFrom` is cleared once the press pans or probes, so that it does not also count as a click.
    if (!isSelecting()) followPress(event, { click: ({ shiftKey }) => clickFrom && click(at, shiftKey) });
  });
  on("pointermove", (event) => {
    if (!pressed.has(event.pointerId)) return probe(insidePlot(event));
    if (clickFrom && isSelecting()) return select(clickFrom, event, false);
    if (clickFrom && distance(clickFrom, placeOf(event)) <= MOUSE_SLOP) return;
    clickFrom = undefined;
    // One finger only probes values, which leaves it free to scroll the page.
    const isProbing = event.pointerType === "touch" && pressed.size === 1 && !takesSwipes(playground);
    probe(isProbing ? insidePlot(event) : undefined);
    if (isProbing) pressed.set(event.pointerId, placeOf(event));
    else drag(event.pointerId, placeOf(event));
  });
  on("pointerup", (event) => {
    if (pressed.delete(event.pointerId) && clickFrom && isSelecting()) select(clickFrom, event, true);
  });
  on("pointercancel", (event) => pressed.delete(event.pointerId));
  on("pointerleave", () => probe(undefined));
  on("wheel", (event) => {
    const at = insidePlot(event);
    if (!at || (isEmbedded && !event.ctrlKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS);
    // Browsers report a trackpad's pinch as a small wheel turn with Ctrl held.
    viewport.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), at);
  });
  on("keydown", (event) => {
    const act = keys[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    probe(MIDDLE);
    act(event.shiftKey);
  });
  on("focus", () => element.matches(":focus-visible") && probe(MIDDLE));
  on("blur", () => probe(undefined));

  return () => listening.abort();
}

function placeOf({ clientX, clientY }: MouseEvent): Point {
  return [clientX, clientY];
}

function pinchOf(fingers: Point[]): { centre: Point; spread: number } {
  const [one, other = one] = fingers as [Point, Point?];
  return { centre: [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2], spread: distance(one, other) };
}

/** Whether one finger acts on the picture, and does not scroll the page. */
export function takesSwipes({ picking, viewport, isEmbedded }: Playground): boolean {
  return picking.value !== undefined || (!isEmbedded && viewport.isMoved.value);
}

function regionBetween(backdrop: Backdrop, from: Point, to: Point): Region {
  const axes = backdrop.axes.map(({ index }) => index);
  const corners = [stateAt(backdrop, from), stateAt(backdrop, to)];
  const along = (index: number) => corners.map((corner) => corner[index] as number);
  return { axes, window: axes.map((index) => [Math.min(...along(index)), Math.max(...along(index))]) };
}

/** The state drawn at a point, with no more digits than a pixel can tell apart. */
export function stateAt(
  { axes, box, energyGrid }: Backdrop,
  at: Point,
  coordinates: Coordinate[] = [],
): number[] {
  // A coordinate that is not drawn is on the slice, or else fixed at its bounds.
  const state = energyGrid.through?.slice() ?? coordinates.map(({ bounds: [low] }) => low);
  axes.forEach((axis, side) => {
    const fraction = at[side] as number;
    const halfPixel = 0.5 / (side === 0 ? box.width : box.height);
    state[axis.index] = roundestIn(between(axis, fraction - halfPixel), between(axis, fraction + halfPixel));
  });
  return state;
}

function nearestChain(backdrop: Backdrop, { states, energies }: Result, [across, up]: Point): number {
  const { xOf, yOf } = projection(backdrop);
  const target: Point = [acrossBox(backdrop.box, across), upBox(backdrop.box, up)];
  const dimension = states.length / energies.length;
  const distances = energies.map((energy, chain) =>
    distance(target, [xOf(states, chain * dimension), yOf(states, chain * dimension, energy)]),
  );
  return distances.reduce((best, gap, chain) => (gap < (distances[best] as number) ? chain : best), 0);
}
