import { signal } from "@preact/signals";
import type { Description } from "../../../bridge";
import { perPlayground } from "../../../model/per-playground";
import type { Playground } from "../../../model/playground";
import { type Shown, shownPicture } from "../../common/picture-choice";

const stateOf = perPlayground(() => ({
  axes: signal<string[]>([]),
  zoom: signal(1),
}));

/** The axes and the magnification of a fit's landscape. Two runs side by side share them. */
export const viewOf = ({ main }: Playground) => stateOf(main);

/** The places in a state of the one or two unknowns that are drawn: those chosen, then those that the chains search. */
export function shownUnknowns({ coordinates, fit }: Description, chosen: string[]): number[] {
  const searched = coordinates.filter((name) => !fit?.linear.includes(name));
  const names = new Set([
    ...chosen.filter((name) => coordinates.includes(name)),
    ...searched,
    ...coordinates,
  ]);
  return [...names].slice(0, 2).map((name) => coordinates.indexOf(name));
}

/** How many axes the landscape has. It reads signals. */
export function axisCount({ player, viewport }: Playground): number {
  const description = player.run.value?.description;
  return description?.fit ? Math.min(2, description.coordinates.length) : viewport.axes.value.length;
}

/** The data are a fit's own drawing. It reads signals. */
export const shownFitPicture = (playground: Playground): Shown =>
  shownPicture(playground, axisCount(playground), true);
