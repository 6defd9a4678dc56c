// What can be done on a formula's surface besides turning it: moving the window, and picking a point or a chain.

import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Result } from "../../../bridge";
import type { Coordinate } from "../../../model/edits";
import type { Playground } from "../../../model/playground";
import { distance, type Point } from "../../../render/plot";
import { type Position, positionOf, type Space } from "../../../render/surface/space";
import { placeIn } from "../../../render/use-size";
import { followPress } from "../../../ui/press";
import { between, roundestIn } from "../../../util/axis";
import { ARROWS, hasModifier } from "../../common/turning";
import { ZOOM_STEP } from "../gestures";

const KEY_PAN_PIXELS = 40;
const WHEEL_LINE_PIXELS = 30;
/** Seen from lower than this sine of the elevation, a drag moves the floor no faster. */
const MIN_FORESHORTENING = 0.3;

/** Listens until `signal` aborts. `pointer` receives the place, in the canvas's CSS pixels, whose value to show. */
export function listenOnSurface(
  element: HTMLElement,
  { editor, player, viewport, landscapeSampler, isEmbedded }: Playground,
  drawn: ReadonlySignal<Space | undefined>,
  pointer: Signal<Point | undefined>,
  signal: AbortSignal,
): void {
  const fingers = new Map<number, Point>();
  const placeOf = ({ clientX, clientY }: MouseEvent) => placeIn(element, [clientX, clientY]);
  const keys: Record<string, () => void> = {
    "+": () => viewport.zoom(ZOOM_STEP),
    "=": () => viewport.zoom(ZOOM_STEP),
    "-": () => viewport.zoom(1 / ZOOM_STEP),
    "0": () => viewport.fit(),
  };

  function on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type], space: Space) => void,
  ) {
    const listenIfDrawn = (event: HTMLElementEventMap[Type]) => drawn.value && listener(event, drawn.value);
    element.addEventListener(type, listenIfDrawn, { signal, passive: false });
  }

  /** Slides the floor along with a drag. */
  function pan({ projector, units }: Space, from: Point, to: Point) {
    const [cos, sin] = projector.right;
    const across = (from[0] - to[0]) / projector.scale;
    const away = (to[1] - from[1]) / projector.scale / Math.max(MIN_FORESHORTENING, projector.toViewer[2]);
    viewport.pan([(across * cos - away * sin) / units[0], (across * sin + away * cos) / units[1]]);
  }

  function startAt(space: Space, position: Position | undefined) {
    // Until a new formula is sampled, the old one's surface stays on the screen.
    if (position && landscapeSampler.isCurrent.peek())
      editor.set({ start: stateAt(space, position, player.coordinates.peek()) });
  }

  function followNearest(space: Space, place: Point) {
    const result = player.result.peek();
    if (result) viewport.follow(nearestChain(space, result, place));
  }

  on("pointerdown", (down, space) => {
    if (down.pointerType === "touch") fingers.set(down.pointerId, placeOf(down));
    let last = placeOf(down);
    followPress(down, {
      click: ({ shiftKey }) => (shiftKey ? followNearest(space, last) : startAt(space, space.pick(last))),
      drag(event) {
        if (down.shiftKey) pan(space, last, placeOf(event));
        last = placeOf(event);
      },
    });
  });
  on("pointermove", (event, space) => {
    pointer.value = event.buttons === 0 ? placeOf(event) : undefined;
    if (!fingers.has(event.pointerId)) return;
    const before = [...fingers.values()] as [Point, Point];
    fingers.set(event.pointerId, placeOf(event));
    if (fingers.size !== 2) return;
    const after = [...fingers.values()] as [Point, Point];
    pan(space, middleOf(...before), middleOf(...after));
    const factor = distance(...after) / distance(...before);
    if (factor > 0 && Number.isFinite(factor)) viewport.zoom(factor);
  });
  for (const type of ["pointerup", "pointercancel"] as const)
    on(type, ({ pointerId }) => fingers.delete(pointerId));
  on("pointerleave", () => {
    pointer.value = undefined;
  });
  on("wheel", (event, space) => {
    if (isEmbedded && !event.ctrlKey) return;
    const position = space.pick(placeOf(event));
    // Beside the surface, the wheel scrolls the page.
    if (!position && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS);
    // Browsers report a trackpad's pinch as a small wheel turn with Ctrl held.
    viewport.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), position);
  });
  on("keydown", (event, space) => {
    const arrow = event.shiftKey ? ARROWS[event.key] : undefined;
    if (hasModifier(event)) return;
    if (arrow) pan(space, [KEY_PAN_PIXELS * arrow[0], KEY_PAN_PIXELS * arrow[1]], [0, 0]);
    else if (event.key === "Enter" && event.shiftKey) followNearest(space, space.projector.centre);
    else if (event.key === "Enter") startAt(space, [0.5, 0.5, 0]);
    else if (Object.hasOwn(keys, event.key)) keys[event.key]?.();
    else return;
    event.preventDefault();
  });
}

const middleOf = (one: Point, other: Point): Point => [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];

/** The state at a position, with no more digits than a pixel can tell apart. */
export function stateAt(
  { terrain, projector, units }: Space,
  at: Position,
  coordinates: Coordinate[],
): number[] {
  const { through, axes } = terrain.energyGrid;
  // A coordinate that is not drawn is on the slice, or else fixed at its bounds.
  const state = through?.slice() ?? coordinates.map(({ bounds: [low] }) => low);
  axes.forEach((axis, side) => {
    const fraction = at[side] as number;
    const halfPixel = 0.5 / (projector.scale * (units[side] as number));
    state[axis.index] = roundestIn(between(axis, fraction - halfPixel), between(axis, fraction + halfPixel));
  });
  return state;
}

function nearestChain(space: Space, { states, energies }: Result, place: Point): number {
  const dimension = states.length / energies.length;
  const distances = energies.map((energy, chain) => {
    const position = positionOf(space.terrain, states, chain * dimension, energy);
    return space.holds(position) ? distance(place, space.place(position)) : Number.POSITIVE_INFINITY;
  });
  return distances.reduce((best, gap, chain) => (gap < (distances[best] as number) ? chain : best), 0);
}
