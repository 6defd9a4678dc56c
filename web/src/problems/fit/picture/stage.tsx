// The pictures of a fit: its data, and its landscape, flat or in 3-D. One that is written as a formula has the formula's own landscape.
import { useComputed } from "@preact/signals";
import { usePlayground } from "../../../playground/context";
import { surface } from "../../../text/en/surface";
import { addEnglish } from "../../../text/language";
import { joinSentences } from "../../../text/words";
import { useWords } from "../../../ui/appearance";
import { LinkButton } from "../../../ui/buttons";
import { Choice } from "../../../ui/fields";
import { IconButton } from "../../../ui/icon";
import type { StagePartProps } from "../../common/kind";
import { PictureChoice, type Shown, useSurfaceFault } from "../../common/picture-choice";
import { LandscapeCaption, LandscapePicture, ViewTools } from "../../formula/view-parts";
import { latestSnapshotOf } from "../snapshot";
import { DataPicture } from "./data-picture";
import { FitLandscape } from "./landscape";
import { axisCount, shownFitPicture, shownUnknowns, viewOf } from "./view";

addEnglish(surface);

const ZOOM = { step: 2, least: 1 / 1024, most: 64 };

function useShown(): { shown: Shown; isFormula: boolean; hasData: boolean } {
  const playground = usePlayground();
  const snapshot = latestSnapshotOf(playground);
  const isFormula = playground.player.run.value?.scene.problem.kind === "formula";
  const hasData = !useComputed(() => snapshot.value === "none").value;
  const wanted = useComputed(() => shownFitPicture(playground)).value;
  return { shown: hasData || wanted !== "drawing" ? wanted : "landscape", isFormula, hasData };
}

export function Picture({ controls }: StagePartProps) {
  const { shown, isFormula } = useShown();
  if (shown === "drawing") return <DataPicture canOmit={!isFormula && controls.includes("formula")} />;
  return isFormula ? <LandscapePicture /> : <FitLandscape isSurface={shown === "surface"} />;
}

export function Tools({ controls }: StagePartProps) {
  const playground = usePlayground();
  const { say } = useWords();
  const { shown, isFormula, hasData } = useShown();
  const canZoom = controls.includes("zoom");
  return (
    <>
      {shown !== "drawing" && (isFormula ? <ViewTools controls={controls} /> : canZoom && <ZoomButtons />)}
      {canZoom && (
        <PictureChoice axes={axisCount(playground)} drawing={hasData ? say("fit.view.data") : undefined} />
      )}
    </>
  );
}

function ZoomButtons() {
  const { zoom } = viewOf(usePlayground());
  const { say } = useWords();
  const zoomBy = (factor: number) => () => {
    zoom.value *= factor;
  };
  return (
    <>
      <IconButton
        icon="minus"
        label={say("view.zoomOut")}
        disabled={zoom.value <= ZOOM.least}
        onClick={zoomBy(1 / ZOOM.step)}
      />
      <IconButton
        icon="plus"
        label={say("view.zoomIn")}
        disabled={zoom.value >= ZOOM.most}
        onClick={zoomBy(ZOOM.step)}
      />
    </>
  );
}

export function Caption({ controls }: StagePartProps) {
  const { editor, isEmbedded } = usePlayground();
  const { say } = useWords();
  const { shown, isFormula } = useShown();
  if (shown !== "drawing")
    return isFormula ? <LandscapeCaption /> : <AxisChoices isSurface={shown === "surface"} />;
  if (isFormula || !controls.includes("formula")) return null;
  return (
    <p class="view-caption">
      {say("fit.caption")}{" "}
      {editor.preset.value && !isEmbedded && (
        <LinkButton
          text={say("fit.own")}
          onClick={() => document.querySelector<HTMLElement>(".fit-text")?.focus()}
        />
      )}
    </p>
  );
}

function AxisChoices({ isSurface }: { isSurface: boolean }) {
  const playground = usePlayground();
  const { say } = useWords();
  const view = viewOf(playground);
  const description = playground.player.run.value?.description;
  const surfaceFault = useSurfaceFault();
  if (!description) return null;
  const unknowns = description.coordinates;
  const shown = shownUnknowns(description, view.axes.value).map((index) => unknowns[index] as string);

  /** Choosing the unknown that the other axis shows swaps the two. */
  function choose(side: number, name: string) {
    view.axes.value = shown
      .map((other) => (other === name ? (shown[side] as string) : other))
      .with(side, name);
  }

  return (
    <div class="view-caption fit-axes">
      {shown.length > 1 &&
        shown.map((name, side) => (
          // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child.
          <label key={side}>
            {say(side === 0 ? "fit.across" : "fit.up")}{" "}
            <Choice
              value={name}
              options={unknowns.map((each) => [each, each])}
              onChoose={(chosen) => choose(side, chosen)}
            />
          </label>
        ))}
      <span>
        {joinSentences(
          surfaceFault,
          say(unknowns.length > 2 ? "fit.caption.slice" : "fit.caption.landscape"),
          isSurface && unknowns.length > 2 && say("surface.caption.offSlice"),
          isSurface && say("surface.turn"),
        )}
      </span>
    </div>
  );
}
