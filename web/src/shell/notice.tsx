import type { ComponentChildren } from "preact";
import type { Cost } from "../model/cost";
import { usePlayground } from "../playground/context";
import { Readings } from "../playground/readings";
import { formatCount } from "../text/numbers";
import type { Words } from "../text/words";
import { useWords } from "../ui/appearance";
import { Button } from "../ui/buttons";

/**
 * Shows errors and prompts over the picture. Errors in the formula or data are left to their editor, if it is shown.
 */
export function Notice({ hasEditor }: { hasEditor: boolean }) {
  const playground = usePlayground();
  const { editor, player, sceneLoader } = playground;
  const words = useWords();
  const { say, explain, locate, lookUp } = words;
  const { history } = editor;
  const failure = player.failure.value;
  const openError = playground.openError.value;
  const error = sceneLoader.refusal.value?.error;

  function dismiss() {
    playground.openError.value = undefined;
  }

  if (playground.isRestarting.value) return <Waiting text={say("notice.restarting")} />;
  if (failure) {
    return (
      <Card cause={explain(failure)} text={say("notice.sceneKept")}>
        <Button text={say("notice.recover")} onClick={() => playground.recover()} />
      </Card>
    );
  }
  if (openError) {
    return (
      <Card cause={locate(openError)} text={say("notice.unopened")}>
        <Button text={say("notice.dismiss")} onClick={dismiss} />
      </Card>
    );
  }
  const idle = sceneLoader.idle.value;
  if (idle) {
    return (
      <Card text={idle.cost ? costWarning(idle.cost, words) : say("idle.stopped")}>
        <Button primary text={say("idle.run")} onClick={() => playground.confirmAndRun()} />
      </Card>
    );
  }
  if (player.isSlow.value) {
    return (
      <Card isBusy text={say("notice.slow")}>
        <Button text={say("notice.stop")} onClick={() => sceneLoader.stop()} />
      </Card>
    );
  }
  const running = player.run.value?.scene;
  if (running && sceneLoader.isDownloading.value) return <Waiting text={say("load.waiting")} />;
  // With no run the picture is empty, and the editor may be out of sight.
  const isShownInEditor =
    hasEditor && running && /^problem\.(energy|data|model|ranges|omit)/.test(error?.field ?? "");
  if (!error || isShownInEditor) return null;
  const place = lookUp(`place.${error.field?.match(/^(problem\.)?(\w+)/)?.[2]}`);
  return (
    <Card
      cause={place ? say("notice.inField", { place, reason: explain(error) }) : explain(error)}
      text={running ? say("notice.lastGood") : ""}
    >
      {sceneLoader.refusal.value?.scene === editor.scene.value && <Readings error={error} />}
      {history.canUndo.value && <Button text={say("notice.undo")} onClick={() => history.undo()} />}
    </Card>
  );
}

function Waiting({ text }: { text: string }) {
  return (
    <p class="notice card" role="status">
      <span class="spinner" />
      {text}
    </p>
  );
}

interface CardProps {
  /** What went wrong. It makes the card an alert. */
  cause?: string;
  isBusy?: boolean;
  text: string;
  children: ComponentChildren;
}

function Card({ cause, isBusy, text, children }: CardProps) {
  return (
    <div class="notice card" role={cause === undefined ? "status" : "alert"}>
      <p>
        {cause && <strong>{cause}</strong>}
        {isBusy && <span class="spinner" />}
        {cause || isBusy ? ` ${text}` : text}
      </p>
      {children}
    </div>
  );
}

const UNITS = [
  ["time.years", 31_557_600],
  ["time.days", 86_400],
  ["time.hours", 3600],
  ["time.minutes", 60],
] as const;

/** The time is given in the largest unit of which there are at least two. */
function costWarning({ megabytes, seconds }: Cost, { say }: Words): string {
  const [key, size] = UNITS.find(([, length]) => seconds >= 2 * length) ?? ["time.seconds", 1];
  const time = say(key, { count: formatCount(Math.max(2, roughly(seconds / size))) });
  return say("idle.costly", { memory: formatCount(roughly(megabytes)), time });
}

function roughly(estimate: number): number {
  return Math.ceil(Number(estimate.toPrecision(2)));
}
