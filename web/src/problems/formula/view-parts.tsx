// The landscape's picture, toolbar and caption, flat or in 3-D.

import { useComputed } from "@preact/signals";
import type { Playground } from "../../model/playground";
import { usePlayground } from "../../playground/context";
import type { Control } from "../../playground/controls";
import { OUTLINED_SHARE } from "../../render/landscape/annotations";
import { formatPercent } from "../../text/numbers";
import { joinSentences } from "../../text/words";
import { useWords } from "../../ui/appearance";
import { LinkButton } from "../../ui/buttons";
import { Icon, IconButton } from "../../ui/icon";
import { lazy } from "../../ui/lazy";
import { shownPicture, useSurfaceFault } from "../common/picture-choice";
import { ZOOM_STEP } from "./gestures";
import { Landscape } from "./landscape";
import { PathCaption, PathSwitch } from "./path-switch";

const ConstraintCaption = lazy(() => import("./constraint-caption"), "ConstraintCaption");
const SurfacePicture = lazy(() => import("./surface/picture"), "SurfacePicture");
const SurfaceCaption = lazy(() => import("./surface/caption"), "SurfaceCaption");

export const showsSurface = (playground: Playground): boolean =>
  shownPicture(playground, playground.viewport.axes.value.length, false) === "surface";

function useShowsSurface(): boolean {
  const playground = usePlayground();
  return useComputed(() => showsSurface(playground)).value;
}

export function LandscapePicture() {
  return useShowsSurface() ? <SurfacePicture /> : <Landscape />;
}

export function LandscapeCaption() {
  const { editor, player } = usePlayground();
  const { say } = useWords();
  const isSurface = useShowsSurface();
  return (
    <p class="view-caption">
      {isSurface ? <SurfaceCaption /> : <FlatCaption />}{" "}
      {editor.scene.value.start !== undefined && (
        <LinkButton text={say("start.scatter")} onClick={() => editor.set({ start: undefined })} />
      )}
      {!!player.run.value?.description.model?.constraints.length && <ConstraintCaption />}
      {!isSurface && <ExactCaption />}
      <PathCaption />
    </p>
  );
}

/** Explains the picture: curve, map or slice, and whether its scale is compressed. */
function FlatCaption() {
  const { editor, player, landscapeSampler, viewport } = usePlayground();
  const { say } = useWords();
  const dimension = player.dimension.value;
  const [across = "", up = ""] = viewport.axes.value.map(({ name }) => name);
  const surfaceFault = useSurfaceFault();
  const isCompressed = landscapeSampler.energyGrid.value?.scale.isLinear === false;
  return (
    <>
      {joinSentences(
        dimension > 1 && surfaceFault,
        dimension === 1 && say(isCompressed ? "caption.compressedCurve" : "caption.curve"),
        dimension === 2 && say("caption.map"),
        dimension <= 2 && !viewport.view.value.path && say("caption.trails"),
        dimension <= 2 && !editor.scene.value.start && say("caption.click"),
      )}{" "}
      {dimension > 2 && <strong>{say("caption.slice", { across, up, dimension })}</strong>}
    </>
  );
}

function ExactCaption() {
  const { player, viewport, exactDistribution } = usePlayground();
  const { say } = useWords();
  if (!viewport.showsExact.value || !exactDistribution.isPossible.value) return null;
  const share = formatPercent(OUTLINED_SHARE);
  const map = say(viewport.isMoved.value ? "exact.captionZoomed" : "exact.captionMap", { share });
  // At a temperature that has none, the line keeps its room, so that the picture does not jump.
  return (
    <span class="exact-caption" style={{ visibility: exactDistribution.error.value && "hidden" }}>
      <span class="swatch" />
      {player.dimension.value > 1 ? map : say("exact.captionCurve")}
    </span>
  );
}

export function ViewTools({ controls }: { controls: readonly Control[] }) {
  const { viewport, exactDistribution } = usePlayground();
  const { say } = useWords();
  const isSurface = useShowsSurface();
  const isTurned = isSurface && viewport.view.value.camera !== undefined;

  function reset() {
    viewport.fit();
    if (isTurned) viewport.setCamera(undefined);
  }

  return (
    <>
      {controls.includes("exact") && <PathSwitch />}
      {controls.includes("exact") && exactDistribution.isPossible.value && (
        <ExactSwitch isSurface={isSurface} />
      )}
      {controls.includes("zoom") && (
        <>
          <span class="zoom-steps">
            <IconButton
              icon="minus"
              label={say("view.zoomOut")}
              onClick={() => viewport.zoom(1 / ZOOM_STEP)}
            />
            <IconButton icon="plus" label={say("view.zoomIn")} onClick={() => viewport.zoom(ZOOM_STEP)} />
          </span>
          <IconButton
            icon="fit"
            label={say(isSurface ? "view.reset" : "view.fit")}
            disabled={!viewport.isMoved.value && !isTurned}
            onClick={reset}
          />
        </>
      )}
    </>
  );
}

/** On a curve or a map it draws the exact distribution beside the chains. On a surface it makes that the height. */
function ExactSwitch({ isSurface }: { isSurface: boolean }) {
  const { viewport } = usePlayground();
  const { say } = useWords();
  const isOn = isSurface ? viewport.view.value.picture === "density" : viewport.showsExact.value;
  return (
    <button
      type="button"
      class="button exact-switch"
      title={say(isSurface ? "exact.densityHint" : "exact.switchHint")}
      aria-pressed={isOn}
      onClick={() =>
        isSurface ? viewport.setPicture(isOn ? "surface" : "density") : viewport.setExact(!isOn)
      }
    >
      <Icon name="bell" />
      <span>{say(isSurface ? "exact.density" : "exact.switch")}</span>
    </button>
  );
}
