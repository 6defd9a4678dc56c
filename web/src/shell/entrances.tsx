import { GalleryButton, openFetched, openPreset } from "../features/gallery";
import { fetchSketch, isSketch } from "../features/sketch/slot";
import { usePlayground } from "../playground/context";
import { useWords } from "../ui/appearance";
import { Button, ignoreSecondClick } from "../ui/buttons";

/** The ways to begin: from an example, from a drawing, or from a table. */
export function Entrances() {
  const playground = usePlayground();
  const { say } = useWords();

  /** A sketch that is under way is kept. Of the two pads, only the one that is shown takes the focus. */
  function sketch() {
    if (!isSketch(playground.editor.scene.peek())) return void openFetched(playground, fetchSketch());
    for (const pad of document.querySelectorAll<HTMLElement>(".sketch-pad")) pad.focus();
  }

  return (
    <div class="entrances" onClickCapture={ignoreSecondClick}>
      <GalleryButton />
      <button type="button" class="button" onClick={sketch}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="m4 20 1-5L16 4l4 4L9 19zM14 6l4 4" />
        </svg>
        {say("presets.sketch")}
      </button>
      <Button text={say("presets.fit")} onClick={() => openPreset(playground, "decay")} />
    </div>
  );
}
