// What the stage and the exports must agree on: the painter of a run, and which state is large.

import { signal } from "@preact/signals";
import type { Description, Result } from "../../bridge";
import { perPlayground } from "../../model/per-playground";
import type { Playground } from "../../model/playground";
import { surface } from "../../text/en/surface";
import { addEnglish } from "../../text/language";
import type { Words } from "../../text/words";
import { pictureWords } from "./en-on-demand";
import { hasEnded } from "./picture/labels";
import { ModelPainter } from "./picture/painter";
import { BEST } from "./picture/state-picture";
import { solidPainterFor } from "./spheres";

addEnglish({ ...pictureWords, ...surface });

/** A preset says what its colours mean, in the messages `legend.ID.COLOUR`. It reads signals. */
export function painterFor({ editor }: Playground, description: Description, words: Words): ModelPainter {
  const energy = editor.scene.peek().problem.energy;
  const preset = editor.presets.find(({ scene }) => scene.problem.energy === energy);
  const meaningOf = (colour: string) => preset && words.lookUp(`legend.${preset.id}.${colour}`);
  return new ModelPainter(description, meaningOf, solidPainterFor(description));
}

/** Whether the best state is large, if the reader has said so since the run last ended or began again. */
const choices = perPlayground(({ player, viewport }) => {
  const isBestLarge = signal<boolean | undefined>(undefined);
  player.ended.subscribe(() => {
    isBestLarge.value = undefined;
  });
  viewport.followed.subscribe((chain) => {
    if (chain !== undefined && isBestLarge.peek()) isBestLarge.value = false;
  });
  return isBestLarge;
});

/** The followed chain while the run goes on, and then the best state. It reads signals. */
export function wantedLarge(playground: Playground, result: Result): number | undefined {
  return (choices(playground).value ?? hasEnded(result)) ? BEST : playground.viewport.followed.value;
}

export function enlarge(playground: Playground, chain: number): void {
  if (chain !== BEST) playground.viewport.follow(chain);
  choices(playground).value = chain === BEST;
}
