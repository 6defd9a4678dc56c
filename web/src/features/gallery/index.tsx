// The ways in to the gallery. The rest of this folder is fetched when it is first opened.
import { useSignal } from "@preact/signals";
import { failToLoad } from "../../bridge/files";
import { type Draft, type Preset, presetDraft } from "../../model/draft";
import { prefersMotion } from "../../model/engine";
import { perPlayground } from "../../model/per-playground";
import type { Playground } from "../../model/playground";
import { loadPresets } from "../../problems/registry";
import { useWords } from "../../ui/appearance";
import { lazy } from "../../ui/lazy";

const Gallery = lazy(async () => (await Promise.all([import("./gallery"), loadPresets()]))[0], "Gallery");

export function GalleryButton() {
  const { say } = useWords();
  const isOpen = useSignal(false);
  const setOpen = (to: boolean) => () => {
    isOpen.value = to;
  };
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={setOpen(true)}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z" />
        </svg>
        {say("presets.gallery")}
      </button>
      {isOpen.value && <Gallery onClose={setOpen(false)} />}
    </>
  );
}

const requestsOf = perPlayground(() => ({ latest: 0 }));

/** Opens a scene once its code has arrived, unless the user has asked for another or made an edit meanwhile. */
export async function openFetched(playground: Playground, fetching: Promise<Draft>): Promise<void> {
  const { history } = playground.editor;
  const requests = requestsOf(playground);
  const [request, step] = [++requests.latest, history.step];
  try {
    const draft = await fetching.catch(failToLoad);
    if (request === requests.latest && step === history.step) playground.open(draft, prefersMotion());
  } catch (error) {
    playground.openError.value = error;
  }
}

export function openPreset(playground: Playground, id: Preset["id"]): Promise<void> {
  const draftAmong = (presets: Preset[]) => presetDraft(presets.find((each) => each.id === id) as Preset);
  return openFetched(playground, loadPresets().then(draftAmong));
}
