// What limited a finished run, and its remedy, in one line below the picture.
import { type Signal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { FilledScene, Finding, Result, Scene, Topic } from "../bridge";
import { fillBlanks } from "../bridge/error";
import { isSame } from "../model/edits";
import { usePlayground } from "../playground/context";
import type { Control } from "../playground/controls";
import { withShortNumbers } from "../text/numbers";
import { useWords } from "../ui/appearance";
import { Button, ignoreSecondClick, LinkButton } from "../ui/buttons";
import { IconButton } from "../ui/icon";

interface FindingsProps {
  result: Result;
  findings: Finding[];
  controls: readonly Control[];
  topics: readonly Topic[];
  /** Called with the scene that a remedy has made. */
  onRemedy(scene: Scene): void;
  onClose(): void;
}

/** Only what the remedy changes, so that the rest stays automatic if it was. */
function changesOf(remedy: FilledScene, scene: FilledScene): Partial<Scene> {
  const fields = Object.keys({ ...scene, ...remedy }) as (keyof FilledScene)[];
  const changed = fields.filter((field) => !isSame(remedy[field], scene[field]));
  return Object.fromEntries(changed.map((field) => [field, remedy[field]]));
}

/** An embed offers a remedy only to a reader who may already change the problem, or else how it is cooled. */
function isAllowed(changes: Partial<Scene>, { controls, topics }: FindingsProps): boolean {
  if (topics.includes("run")) return true;
  if ("problem" in changes) return controls.includes("formula") || topics.includes("problem");
  return topics.includes("settings") || (controls.includes("play") && controls.includes("temperature"));
}

/** Whether the reason is shown. It lies over the play controls, so Escape and any press or focus elsewhere fold it. */
function useUnfolding(bar: RefObject<HTMLElement | null>): Signal<boolean> {
  const isOpen = useSignal(false);
  useLayoutEffect(() => {
    if (!isOpen.value) return undefined;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    function foldUnlessInside(event: Event) {
      if (!event.composedPath().includes(bar.current as HTMLElement)) isOpen.value = false;
    }
    function foldOnEscape(event: KeyboardEvent) {
      if (event.key !== "Escape") return;
      // Otherwise it would also end a presentation.
      event.preventDefault();
      isOpen.value = false;
    }
    addEventListener("pointerdown", foldUnlessInside, options);
    // Focus that moves within a shadow root is not seen outside it.
    bar.current?.getRootNode().addEventListener("focusin", foldUnlessInside, options);
    addEventListener("keydown", foldOnEscape, options);
    return () => listening.abort();
  }, [isOpen.value]);
  return isOpen;
}

/** A kind may name a remedy its own way, as `remedy.KIND.CODE`. */
export function Findings(props: FindingsProps) {
  const { result, findings, onRemedy, onClose } = props;
  const { editor, player } = usePlayground();
  const { say, report, lookUp } = useWords();
  const turns = useSignal(0);
  const bar = useRef<HTMLDivElement>(null);
  const isExplained = useUnfolding(bar);
  const index = turns.value % findings.length;
  const finding = findings[index] as Finding;
  const { code, args, remedy } = finding;
  const headline = lookUp(`headline.${code}`);
  const changes = remedy && changesOf(remedy, result.scene);
  // While a later draft is loading or refused, the remedy is for another scene.
  const isCurrent = player.run.value?.scene === editor.scene.value;
  const remedyName = lookUp(`remedy.${result.scene.problem.kind}.${code}`) ?? lookUp(`remedy.${code}`);

  function apply(fields: Partial<Scene>) {
    player.playing.value = true;
    editor.set(fields);
    onRemedy(editor.scene.peek());
  }

  return (
    <div class="finding-bar" ref={bar} onClickCapture={ignoreSecondClick}>
      <strong>{headline ? withShortNumbers(fillBlanks(headline, args)) : report(finding)}</strong>
      <button
        type="button"
        class="link"
        aria-expanded={isExplained.value}
        onClick={() => {
          isExplained.value = !isExplained.value;
        }}
      >
        {say("findings.why")}
      </button>
      {isExplained.value && <p class="finding-reason card">{report(finding)}</p>}
      {changes && isCurrent && isAllowed(changes, props) && (
        <Button text={remedyName ?? say("remedy.other")} onClick={() => apply(changes)} />
      )}
      {findings.length > 1 && (
        <LinkButton
          text={say("findings.place", { place: index + 1, count: findings.length })}
          title={say("findings.next")}
          onClick={() => turns.value++}
        />
      )}
      <IconButton icon="close" label={say("findings.dismiss")} onClick={onClose} />
    </div>
  );
}

/** Follows a remedy whose run had no finding. An embed and a presentation have no other button to undo it. */
export function Mended({ onClose }: { onClose(): void }) {
  const { history } = usePlayground().editor;
  const { say } = useWords();
  return (
    <div class="finding-bar mended" onClickCapture={ignoreSecondClick}>
      <strong>{say("findings.mended")}</strong>
      <LinkButton text={say("notice.undo")} onClick={() => history.undo()} />
      <IconButton icon="close" label={say("findings.dismiss")} onClick={onClose} />
    </div>
  );
}
