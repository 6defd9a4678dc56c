import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Result } from "../../bridge";
import type { Playground } from "../model/playground";
import { between, roundestIn } from "../picture/axis";
import { placing, type Setting } from "../picture/painter";
import { acrossBox, type Point, upBox } from "../picture/plot";
import { distance, type Gestures } from "./gestures";

/** What each gesture on the landscape does. */
export function actOnLandscape(
  { editor, player, viewport, isEmbedded }: Playground,
  setting: ReadonlySignal<Setting | undefined>,
  pointer: Signal<Point | undefined>,
): Gestures {
  return {
    point(at) {
      pointer.value = at;
    },
    click(at, withShift) {
      const [current, result] = [setting.peek(), player.result.peek()];
      if (!current || !result) return;
      if (withShift) viewport.follow(nearestChain(current, result, at));
      else editor.set({ start: stateAt(current, at) });
    },
    pan: (by) => viewport.pan(by),
    zoom: (factor, about) => viewport.zoom(factor, about),
    fit: () => viewport.fit(),
    takesSwipes: () => !isEmbedded && viewport.isMoved.peek(),
    takesWheel: !isEmbedded,
  };
}

/** The state drawn at a point, with no more digits than a pixel can tell apart. */
export function stateAt({ axes, box, terrain }: Setting, at: Point): number[] {
  const state = [...(terrain.through ?? [])];
  axes.forEach((axis, side) => {
    const fraction = at[side] as number;
    const halfPixel = 0.5 / (side === 0 ? box.width : box.height);
    state[axis.index] = roundestIn(between(axis, fraction - halfPixel), between(axis, fraction + halfPixel));
  });
  return state;
}

function nearestChain(setting: Setting, { states, energies }: Result, [across, up]: Point): number {
  const { xOf, yOf } = placing(setting);
  const target: Point = [acrossBox(setting.box, across), upBox(setting.box, up)];
  const dimension = states.length / energies.length;
  const distances = energies.map((energy, chain) =>
    distance(target, [xOf(states, chain * dimension), yOf(states, chain * dimension, energy)]),
  );
  return distances.reduce((best, gap, chain) => (gap < (distances[best] as number) ? chain : best), 0);
}
