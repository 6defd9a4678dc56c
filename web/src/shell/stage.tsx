import { effect, signal, useComputed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { SearchButton, SearchReport } from "../features/solve";
import { SideBySide } from "../features/versus/slots";
import { perPlayground } from "../model/per-playground";
import { ALL_TOPICS } from "../model/topics";
import { usePlayground } from "../playground/context";
import { CONTROLS, type Control } from "../playground/controls";
import { kindOf } from "../problems/registry";
import { useWords } from "../ui/appearance";
import { BestReadout } from "./best-readout";
import { Notice } from "./notice";
import { helpOf } from "./places";
import { StageFoot, type StageFootProps } from "./stage-foot";
import { PlayButtons, SpeedChoice, TemperatureSlider, Timeline } from "./transport";

/** Whether the answer's table is shown. It is undefined until the reader chooses. */
const answerChoiceOf = perPlayground(() => signal<boolean | undefined>(undefined));

interface StageProps extends Partial<StageFootProps> {
  /** Whether there is room to show an answer's table unasked. */
  isRoomy?: boolean;
}

/** The picture, and the controls that play it. */
export function Stage({
  controls = CONTROLS,
  topics = ALL_TOPICS,
  loops = false,
  isRoomy = false,
}: StageProps) {
  const { say } = useWords();
  const playground = usePlayground();
  const { editor, sceneLoader, player, isEmbedded } = playground;
  const { scene = editor.scene.value, description } = player.run.value ?? {};
  const { stage, answer, files } = kindOf(scene, description);
  const { Picture, Caption, Tools, Aside, pace = 1, isReady } = stage;
  const Table = description && !Aside && controls.includes("best") ? answer.Table : undefined;
  const answerChoice = answerChoiceOf(playground);
  const isShownAtFirst =
    isRoomy && !helpOf(playground).value && description && answer.isShownAtFirst?.(description);
  const showsAnswer = answerChoice.value ?? isShownAtFirst ?? false;
  const has = (...wanted: Control[]) => wanted.some((control) => controls.includes(control));
  const awaitsUser = sceneLoader.awaitsUser.value;
  const isWaiting = player.isSlow.value || player.failure.value !== undefined;
  const hasTwoRuns = playground.versus.value !== undefined;
  const isStale = isWaiting && player.run.value?.scene !== editor.scene.value;

  useLayoutEffect(
    () =>
      effect(() => {
        player.hasPicture.value = isReady(playground);
        player.pace = pace;
      }),
    [playground, isReady, pace],
  );

  return (
    // A label makes it a landmark, and an article with several embeds would have several of one name.
    <section class="stage card" data-stale={isStale} aria-label={isEmbedded ? undefined : say("stage.label")}>
      <Story />
      {hasTwoRuns && (
        <SideBySide
          controls={controls}
          Notice={Notice}
          renderFoot={(caption) => (
            <StageFoot controls={controls} topics={topics} loops={loops}>
              {caption}
            </StageFoot>
          )}
        />
      )}
      {!hasTwoRuns && has("best", "zoom", "exact") && (
        <div class="stage-top">
          {has("best") && <BestReadout />}
          <div class="view-tools">{Tools && <Tools controls={controls} />}</div>
          {Table && (
            <button
              type="button"
              class="button answer-switch"
              aria-expanded={showsAnswer}
              onClick={({ currentTarget }) => {
                answerChoice.value = !showsAnswer;
                revealAnswer(currentTarget);
              }}
            >
              {say("best.answer")}
            </button>
          )}
        </div>
      )}
      {!hasTwoRuns && (
        <div class="stage-body">
          <div class="stage-picture">
            <Picture controls={controls} />
            <Notice hasEditor={has("formula")} />
          </div>
          <StageFoot controls={controls} topics={topics} loops={loops}>
            {!awaitsUser && <Caption controls={controls} />}
            {description?.model && description.searchOnly && (
              <p class="view-caption search-only">{say("stage.searchOnly")}</p>
            )}
          </StageFoot>
          {Table && showsAnswer && <Table file={files[0]} />}
          {!awaitsUser && has("best") && Aside && <Aside controls={controls} />}
        </div>
      )}
      {has("play", "speed", "timeline", "temperature") && (
        <div class="stage-controls" inert={awaitsUser}>
          {has("play", "speed") && (
            <div class="transport">
              {has("play") && <PlayButtons />}
              {has("speed") && <SpeedChoice />}
            </div>
          )}
          {has("timeline") && <Timeline />}
          {has("temperature") && !hasTwoRuns && <TemperatureSlider />}
          {!isEmbedded && !hasTwoRuns && <SearchButton />}
        </div>
      )}
      {!isEmbedded && !hasTwoRuns && <SearchReport />}
    </section>
  );
}

/**
 * On a phone the answer lies below the play controls, which may be at the foot of the screen. Its code is fetched on
 * demand, so this waits for it, or for the message that it is missing.
 */
function revealAnswer(control: Element): void {
  requestAnimationFrame(() => {
    if (!control.isConnected || control.getAttribute("aria-expanded") !== "true") return;
    const head = control.closest(".stage")?.querySelector(".answer-head, .missing");
    if (head) head.scrollIntoView({ block: "nearest" });
    else revealAnswer(control);
  });
}

/** The author's title and caption, and a warning if the paths may not be those that the author saw. */
export function Story() {
  const { editor, player } = usePlayground();
  const { report } = useWords();
  const { title, caption } = editor.story.value;
  const warning = useComputed(() => {
    const finding = player.result.value?.findings.find(({ code }) => code === "other-revision");
    return finding && report(finding);
  }).value;
  if (!title && !caption && !warning) return null;
  return (
    <div class="story">
      {title && <h2 dir="auto">{title}</h2>}
      {caption && <p dir="auto">{caption}</p>}
      {warning && <p class="finding">{warning}</p>}
    </div>
  );
}
