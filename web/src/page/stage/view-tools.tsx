import { usePlayground, useWords } from "../context";
import { IconButton } from "../widgets/icon";
import { ZOOM_STEP } from "./gestures";

export function ViewTools() {
  const { viewport } = usePlayground();
  const { say } = useWords();
  return (
    <div class="view-tools">
      <IconButton icon="minus" label={say("view.zoomOut")} onClick={() => viewport.zoom(1 / ZOOM_STEP)} />
      <IconButton icon="plus" label={say("view.zoomIn")} onClick={() => viewport.zoom(ZOOM_STEP)} />
      <IconButton
        icon="fit"
        label={say("view.fit")}
        disabled={!viewport.isMoved.value}
        onClick={() => viewport.fit()}
      />
    </div>
  );
}

/** Says what the picture is, wherever it could be taken for something else. */
export function ViewCaption() {
  const { editor, player, surveyor, viewport } = usePlayground();
  const { say } = useWords();
  const dimension = player.run.value?.scene.problem.bounds.length ?? 0;
  const [across = "", up = ""] = viewport.axes.value.map(({ name }) => name);
  const isCompressed = surveyor.terrain.value?.scale.isLinear === false;
  return (
    <p class="view-caption">
      {dimension === 1 && say(isCompressed ? "caption.compressedCurve" : "caption.curve")}
      {dimension === 2 && say("caption.map")}
      {dimension > 2 && <strong>{say("caption.slice", { across, up, dimension })}</strong>}{" "}
      {editor.scene.value.start ? (
        <button type="button" class="link" onClick={() => editor.set({ start: undefined })}>
          {say("start.scatter")}
        </button>
      ) : (
        dimension <= 2 && say("caption.click")
      )}
    </p>
  );
}
