// What the first load knows of sketches.
import type { Scene } from "../../bridge";
import { presetDraft } from "../../model/draft";
import { usePlayground } from "../../playground/context";
import { lazy } from "../../ui/lazy";

const load = () => import("./sketch");
const Sketch = lazy(load, "Sketch");

/** Only the first words count, so that the pad stays while the formula is being edited. */
export const isSketch = ({ problem }: Scene): boolean => problem.energy?.startsWith("# A sketch") ?? false;

export const fetchSketch = async () => presetDraft((await load()).FIRST_SKETCH);

/** Holds the pad whenever the formula is a sketch. */
export function SketchSlot() {
  return isSketch(usePlayground().editor.scene.value) ? (
    <div class="sketch-slot">
      <Sketch />
    </div>
  ) : null;
}
