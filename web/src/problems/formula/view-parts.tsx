// The landscape's toolbar and caption.

import { usePlayground } from "../../playground/context";
import type { Control } from "../../playground/controls";
import { useExactUnavailableReason } from "../../playground/use-exact-unavailable-reason";
import { OUTLINED_SHARE } from "../../render/landscape/annotations";
import { formatPercent } from "../../text/numbers";
import { joinSentences } from "../../text/words";
import { useWords } from "../../ui/appearance";
import { LinkButton } from "../../ui/buttons";
import { Icon, IconButton } from "../../ui/icon";
import { lazy } from "../../ui/lazy";
import { ZOOM_STEP } from "./gestures";

const ConstraintCaption = lazy(() => import("./constraint-caption"), "ConstraintCaption");

/** Explains the picture: curve, map or slice, and whether its scale is compressed. */
export function LandscapeCaption() {
  const { editor, player, landscapeSampler, viewport } = usePlayground();
  const { say } = useWords();
  const dimension = player.dimension.value;
  const [across = "", up = ""] = viewport.axes.value.map(({ name }) => name);
  const hasStart = editor.scene.value.start !== undefined;
  const isCompressed = landscapeSampler.energyGrid.value?.scale.isLinear === false;
  return (
    <p class="view-caption">
      {joinSentences(
        dimension === 1 && say(isCompressed ? "caption.compressedCurve" : "caption.curve"),
        dimension === 2 && say("caption.map"),
        dimension <= 2 && !hasStart && say("caption.click"),
      )}
      {dimension > 2 && <strong>{say("caption.slice", { across, up, dimension })}</strong>}{" "}
      {hasStart && (
        <LinkButton text={say("start.scatter")} onClick={() => editor.set({ start: undefined })} />
      )}
      {!!player.run.value?.description.model?.constraints.length && <ConstraintCaption />}
      {viewport.showsExact.value && dimension > 0 && <ExactCaption isMap={dimension > 1} />}
    </p>
  );
}

function ExactCaption({ isMap }: { isMap: boolean }) {
  const { viewport } = usePlayground();
  const { say } = useWords();
  const reason = useExactUnavailableReason();
  const share = formatPercent(OUTLINED_SHARE);
  const map = say(viewport.isMoved.value ? "exact.captionZoomed" : "exact.captionMap", { share });
  return (
    <span class="exact-caption">
      {!reason && <span class="swatch" />}
      {reason ?? (isMap ? map : say("exact.captionCurve"))}
    </span>
  );
}

export function ViewTools({ controls }: { controls: readonly Control[] }) {
  const { viewport } = usePlayground();
  const { say } = useWords();
  const showsExact = viewport.showsExact.value;
  return (
    <>
      {controls.includes("exact") && (
        <button
          type="button"
          class="button exact-switch"
          title={say("exact.switchHint")}
          aria-pressed={showsExact}
          onClick={() => viewport.setExact(!showsExact)}
        >
          <Icon name="bell" />
          <span>{say("exact.switch")}</span>
        </button>
      )}
      {controls.includes("zoom") && (
        <>
          <IconButton icon="minus" label={say("view.zoomOut")} onClick={() => viewport.zoom(1 / ZOOM_STEP)} />
          <IconButton icon="plus" label={say("view.zoomIn")} onClick={() => viewport.zoom(ZOOM_STEP)} />
          <IconButton
            icon="fit"
            label={say("view.fit")}
            disabled={!viewport.isMoved.value}
            onClick={() => viewport.fit()}
          />
        </>
      )}
    </>
  );
}
