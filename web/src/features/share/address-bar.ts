// Synchronises the page's URL and its scene, in both directions.
import { effect } from "@preact/signals";
import type { Engine, FilledScene, Scene } from "../../bridge";
import { inputError } from "../../bridge/error";
import { fragmentOf } from "../../bridge/link";
import { checkStored } from "../../bridge/stored";
import { type Draft, outsideDraft, presetDraft } from "../../model/draft";
import { prefersMotion } from "../../model/engine";
import type { Playground } from "../../model/playground";
import { FIRST_PRESET, tryLoadPresets } from "../../problems/registry";
import { askOpener, fragmentFor, restoreHash, TOO_LARGE } from "./links";

/** The address is written once the scene has been unchanged for this long. Safari allows 100 writes in 10 s. */
export const DEBOUNCE_MS = 300;

/** The contents of `history.state`, which survives a reload. */
interface HistoryState {
  /** The scene, if it is too large for the address. */
  scene?: Scene;
  beforeHold?: Draft["beforeHold"];
  /** An edit or a file that does not run yet, such as a formula with a name still to be declared. */
  unfinished?: Draft;
}

const historyState = (): HistoryState => history.state ?? {};

/** Rejects if the address holds anything but a whole scene. Only an empty one means the default. */
export async function draftInAddress(engine: Engine): Promise<Draft> {
  restoreHash();
  const fragment = fragmentOf(location.href);
  if (fragment === "") return presetDraft(FIRST_PRESET);
  const scene = fragment === TOO_LARGE ? await largeScene(engine) : await engine.fromLink(location.href);
  return {
    ...outsideDraft(scene, await tryLoadPresets()),
    hasCompleteView: true,
    beforeHold: historyState().beforeHold,
  };
}

async function largeScene(engine: Engine): Promise<Scene> {
  const scene = historyState().scene ?? (await askOpener());
  if (!scene) throw inputError("link", "link-left-behind");
  await checkStored(scene, engine.describe);
  return scene;
}

/** Each step of undo becomes one entry in the browser's history. A change of view only amends the entry. */
export function followAddress(playground: Playground): void {
  const { history: edits } = playground.editor;
  let writtenStep = edits.step;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let navigations = 0;
  /** The scene that the address was last read as. */
  let inAddress = edits.present.peek().scene;

  function write(scene: FilledScene | undefined, draft: Draft): void {
    if (!scene || playground.player.run.peek()?.scene !== draft.scene) {
      // An edit that is refused, or is still opening, leaves `writtenStep` alone, so its run still gets a new entry.
      saveUnfinished(draft.scene === inAddress ? undefined : draft);
      return;
    }
    const fragment = fragmentFor(scene);
    const isNew = edits.step !== writtenStep && (fragment === TOO_LARGE || `#${fragment}` !== location.hash);
    const entry: HistoryState = {
      scene: fragment === TOO_LARGE ? scene : undefined,
      beforeHold: draft.beforeHold,
    };
    if (isNew) saveUnfinished(undefined);
    history[isNew ? "pushState" : "replaceState"](entry, "", `#${fragment}`);
    writtenStep = edits.step;
  }

  function saveUnfinished(unfinished: Draft | undefined): void {
    const entry = historyState();
    if (unfinished || entry.unfinished) history.replaceState({ ...entry, unfinished }, "");
  }

  /** Queues the unfinished edit after the URL's scene, so that this runs while the user completes the edit. */
  function resumeUnfinished(): void {
    const { unfinished } = historyState();
    if (!unfinished) return;
    // Whether the reader had agreed to its cost is no longer known.
    playground.player.queue.put("resume", async () => edits.record({ ...unfinished, isExternal: true }));
  }

  resumeUnfinished();
  effect(() => {
    const [scene, draft] = [playground.shared.value, edits.present.value];
    clearTimeout(timer);
    timer = setTimeout(() => write(scene, draft), DEBOUNCE_MS);
  });

  addEventListener("popstate", async () => {
    const navigation = ++navigations;
    clearTimeout(timer);
    try {
      const draft = await draftInAddress(playground.engine);
      if (navigation !== navigations) return;
      inAddress = draft.scene;
      playground.open(draft, prefersMotion());
      writtenStep = edits.step;
      resumeUnfinished();
    } catch (error) {
      if (navigation === navigations) playground.openError.value = error;
    }
  });
}
