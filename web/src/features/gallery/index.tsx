// The ways in to the gallery. The rest of this folder is fetched when it is first opened.
import { signal } from "@preact/signals";
import { failToLoad } from "../../bridge/files";
import { type Draft, type Preset, presetDraft } from "../../model/draft";
import { prefersMotion } from "../../model/engine";
import { perPlayground } from "../../model/per-playground";
import type { Playground } from "../../model/playground";
import { usePlayground } from "../../playground/context";
import { loadPresets } from "../../problems/registry";
import { useWords } from "../../ui/appearance";
import { lazy } from "../../ui/lazy";

const Gallery = lazy(async () => (await Promise.all([import("./gallery"), loadPresets()]))[0], "Gallery");

const stateOf = perPlayground(() => ({ isOpen: signal(false), latestRequest: 0 }));

export function GalleryButton() {
  const { isOpen } = stateOf(usePlayground());
  const { say } = useWords();
  const open = () => {
    isOpen.value = true;
  };
  return (
    <button type="button" class="button" aria-haspopup="dialog" onClick={open}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z" />
      </svg>
      {say("presets.gallery")}
    </button>
  );
}

/** It must lie where no width of the window hides it, since a hidden modal dialog would still block the page. */
export function GallerySlot() {
  const { isOpen } = stateOf(usePlayground());
  const close = () => {
    isOpen.value = false;
  };
  return isOpen.value ? <Gallery onClose={close} /> : null;
}

/** Opens a scene once its code has arrived, unless the user has asked for another or made an edit meanwhile. */
export async function openFetched(playground: Playground, fetching: Promise<Draft>): Promise<void> {
  const { history } = playground.editor;
  const state = stateOf(playground);
  const [request, step] = [++state.latestRequest, history.step];
  try {
    const draft = await fetching.catch(failToLoad);
    if (request === state.latestRequest && step === history.step) playground.open(draft, prefersMotion());
  } catch (error) {
    playground.openError.value = error;
  }
}

export function openPreset(playground: Playground, id: Preset["id"]): Promise<void> {
  const draftAmong = (presets: Preset[]) => presetDraft(presets.find((each) => each.id === id) as Preset);
  return openFetched(playground, loadPresets().then(draftAmong));
}
