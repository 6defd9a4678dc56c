// The choice among a problem's pictures. It is part of the view, so links and embeds keep it.

import type { Playground } from "../../model/playground";
import { usePlayground } from "../../playground/context";
import { webGl } from "../../render/surface/support";
import { useWords } from "../../ui/appearance";
import { Segments } from "../../ui/buttons";

export type Shown = "drawing" | "landscape" | "surface";

export function asksForSurface({ viewport }: Playground): boolean {
  const { picture } = viewport.view.value;
  return picture === "surface" || picture === "density";
}

/** The picture that is shown, of a landscape with so many axes. The map stands in for a surface that cannot be. */
export function shownPicture(playground: Playground, axes: number, hasDrawing: boolean): Shown {
  // A region can only be picked on the map.
  if (playground.picking.value !== undefined) return "landscape";
  if (asksForSurface(playground)) return axes === 2 && webGl.value === "usable" ? "surface" : "landscape";
  return hasDrawing && playground.viewport.view.value.picture !== "landscape" ? "drawing" : "landscape";
}

interface ChoiceProps {
  axes: number;
  /** The name of the problem's own picture, if it has one. */
  drawing?: string;
}

export function PictureChoice({ axes, drawing }: ChoiceProps) {
  const playground = usePlayground();
  const { say } = useWords();
  const shown = shownPicture(playground, axes, drawing !== undefined);
  const hasSurface = axes === 2 && webGl.value !== "missing";

  function choose(picture: Shown) {
    if (picture === "surface") {
      // After a context is lost, this tries another.
      webGl.value = "usable";
      playground.picking.value = undefined;
      if (asksForSurface(playground)) return;
    }
    playground.viewport.setPicture(picture === (drawing ? "drawing" : "landscape") ? undefined : picture);
  }

  if (drawing) {
    const options: [Shown, string][] = [
      ["drawing", drawing],
      ["landscape", say("view.landscape")],
    ];
    if (hasSurface) options.push(["surface", say("view.surface")]);
    return <Segments value={shown} options={options} onChoose={choose} />;
  }
  return hasSurface ? (
    <button
      type="button"
      class="button surface-switch"
      title={say("view.surfaceHint")}
      aria-pressed={shown === "surface"}
      onClick={() => choose(shown === "surface" ? "landscape" : "surface")}
    >
      {say("view.surface")}
    </button>
  ) : null;
}

/** Says why the map is shown, if the view asks for a surface that the browser cannot draw. */
export function useSurfaceFault(): string | false {
  const { say } = useWords();
  return asksForSurface(usePlayground()) && webGl.value !== "usable" && say("view.noSurface");
}
