// Keeps the page's address and its scene in step, both ways.
import { effect } from "@preact/signals";
import type { Engine, FilledScene, Scene } from "../../bridge";
import { inputError } from "../../bridge/error";
import { fragmentOf } from "../../bridge/link";
import { type Draft, draftOf, presetDraft } from "../model/editor";
import { prefersMotion } from "../model/engine";
import type { Playground } from "../model/playground";
import { FIRST_PRESET } from "../presets/presets";
import { askOpener, fragmentFor, TOO_LARGE } from "./links";

/** The address is written once the scene has been still for this long. Safari allows 100 writes in 10 s. */
const SETTLE_MS = 300;

/** Rejects if the address holds anything but a whole scene. Only an empty one means the default. */
export async function draftInAddress(engine: Engine): Promise<Draft> {
  const fragment = fragmentOf(location.href);
  if (fragment === "") return presetDraft(FIRST_PRESET);
  if (fragment !== TOO_LARGE) return draftOf(await engine.fromLink(location.href));
  const scene: Scene | undefined = history.state?.scene ?? (await askOpener());
  if (!scene) throw inputError("link", "link-left-behind");
  await engine.describe(scene);
  return draftOf(scene);
}

/** Each step of undo becomes one entry in the browser's history. A change of view only amends the entry. */
export function followAddress(playground: Playground): void {
  const { history: edits } = playground.editor;
  let writtenStep = edits.step;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let visits = 0;

  function write(scene: FilledScene): void {
    // An edit that is refused, or is still opening, must not spend the step that its run will need.
    if (playground.player.run.peek()?.scene !== playground.editor.scene.peek()) return;
    const fragment = fragmentFor(scene);
    const isNew = edits.step !== writtenStep && (fragment === TOO_LARGE || `#${fragment}` !== location.hash);
    const state = fragment === TOO_LARGE ? { scene } : null;
    history[isNew ? "pushState" : "replaceState"](state, "", `#${fragment}`);
    writtenStep = edits.step;
  }

  effect(() => {
    const scene = playground.shared.value;
    clearTimeout(timer);
    if (scene) timer = setTimeout(() => write(scene), SETTLE_MS);
  });

  addEventListener("popstate", async () => {
    const visit = ++visits;
    clearTimeout(timer);
    try {
      const draft = await draftInAddress(playground.engine);
      if (visit !== visits) return;
      playground.open(draft, prefersMotion());
      writtenStep = edits.step;
    } catch (error) {
      if (visit === visits) playground.unopened.value = error;
    }
  });
}
