import { GalleryButton, GallerySlot, openPreset } from "../features/gallery";
import { isSketch, SketchSlot } from "../features/sketch/slot";
import { isModel } from "../model/capabilities";
import { usePlayground } from "../playground/context";
import type { KindName } from "../problems/registry";
import { useWords } from "../ui/appearance";
import { ignoreSecondClick } from "../ui/buttons";
import { Sentence } from "../ui/sentence";

/** Their names are in the first load. */
const FEATURED = ["rastrigin", "doubleWell", "queens", "sudoku"] as const;

/** A few presets, and the name and the sentence of what is open. */
export function PresetPicker() {
  const playground = usePlayground();
  const { editor, isEmbedded } = playground;
  const { say } = useWords();
  const scene = editor.scene.value;
  const chosen = editor.preset.value;
  const kind = isModel(scene) ? "model" : (scene.problem.kind as KindName);
  const { title, caption } = editor.story.value;

  return (
    <section class="section presets">
      <h2 class="unseen">{say("presets.title")}</h2>
      <div class="preset-row" onClickCapture={ignoreSecondClick}>
        {FEATURED.map((id) => (
          <button
            key={id}
            type="button"
            class="button"
            aria-pressed={id === chosen?.id}
            onClick={() => openPreset(playground, id)}
          >
            {say(`preset.${id}`)}
          </button>
        ))}
        {isEmbedded && <GalleryButton />}
      </div>
      {isEmbedded && <GallerySlot />}
      <SketchSlot />
      {/* An author's own words may be about other settings than the preset's sentence is. */}
      {!title && !caption && !isSketch(scene) && (
        <div class="preset-story" aria-live="polite">
          <h3>{say(chosen ? `preset.${chosen.id}` : `presets.own.${kind}`)}</h3>
          <p>
            <Sentence text={say(chosen ? `preset.${chosen.id}.shows` : `presets.own.${kind}.hint`)} />
          </p>
        </div>
      )}
    </section>
  );
}
