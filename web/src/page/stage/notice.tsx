import { usePlayground, useWords } from "../context";
import { Button } from "../widgets/section";

/** Trouble that the formula's editor does not show: a dead engine, or a setting that was refused. */
export function Notice() {
  const playground = usePlayground();
  const { say, explain, lookUp } = useWords();
  const { history } = playground.editor;
  const failure = playground.player.failure.value;
  const error = playground.launcher.refusal.value?.error;

  if (failure) {
    return (
      <div class="notice card" role="alert">
        <p>
          <strong>{explain(failure)}</strong> {say("notice.sceneKept")}
        </p>
        <Button text={say("notice.recover")} onClick={() => playground.recover()} />
      </div>
    );
  }
  if (!error || error.field === "problem.energy") return null;
  const place = lookUp(`place.${error.field?.match(/^(problem\.)?(\w+)/)?.[2]}`);
  return (
    <div class="notice card" role="alert">
      <p>
        <strong>{place ? say("notice.inField", { place, reason: explain(error) }) : explain(error)}</strong>{" "}
        {say("notice.lastGood")}
      </p>
      {history.canUndo.value && <Button text={say("notice.undo")} onClick={() => history.undo()} />}
    </div>
  );
}
