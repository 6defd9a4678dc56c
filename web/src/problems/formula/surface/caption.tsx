import { useComputed } from "@preact/signals";
import { usePlayground } from "../../../playground/context";
import { surface } from "../../../text/en/surface";
import { addEnglish } from "../../../text/language";
import { joinSentences } from "../../../text/words";
import { useWords } from "../../../ui/appearance";
import { showsDensity } from "./heights";

addEnglish(surface);

export function SurfaceCaption() {
  const playground = usePlayground();
  const { player, viewport, landscapeSampler } = playground;
  const { say } = useWords();
  const dimension = player.dimension.value;
  const axes = viewport.axes.value;
  const [across = "", up = ""] = axes.map(({ name }) => name);
  const isDensity = showsDensity(playground);
  const hasHoles = useComputed(() => landscapeSampler.energyGrid.value?.heights.some(Number.isNaN)).value;
  return (
    <>
      {dimension > 2 && <strong>{say("surface.caption.slice", { across, up, dimension })} </strong>}
      {joinSentences(
        isDensity && say("surface.caption.density"),
        isDensity && axes.some(({ log }) => log) && say("surface.caption.logDensity"),
        say("surface.caption"),
        hasHoles && say("surface.caption.holes"),
      )}
    </>
  );
}
