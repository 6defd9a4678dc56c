import type { ComponentChildren } from "preact";
import { usePlayground } from "../../../playground/context";
import { answer as answerWords } from "../../../text/en/answer";
import { addEnglish } from "../../../text/language";
import { useWords } from "../../../ui/appearance";
import { Button, ignoreSecondClick } from "../../../ui/buttons";
import { CopyButton } from "../../../ui/copy-button";
import { download } from "../../../util/download";
import type { SolutionFile } from "../kind";

addEnglish(answerWords);

interface FrameProps {
  title: string;
  file: SolutionFile;
  copyLabel: string;
  /** What is copied. */
  cells(): string;
  children: ComponentChildren;
}

/** The heading and the buttons of an answer. Both buttons take the best state as it is shown. */
export function AnswerFrame({ title, file, copyLabel, cells, children }: FrameProps) {
  const { player, sceneLoader } = usePlayground();
  const { say } = useWords();

  async function save() {
    const [result, run] = [player.throttledResult.peek(), player.run.peek()];
    if (!result || !run) return;
    const text = await file.write(result, run.description);
    download(`anneal${file.ending}`, new Blob([text], { type: "text/csv" }));
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class="stage-aside section answer" tabIndex={0}>
      <div class="answer-head">
        <h2>{title}</h2>
        <div class="actions take-away" onClickCapture={ignoreSecondClick}>
          <CopyButton isWorded label={copyLabel} text={cells} />
          <Button
            text={say("answer.csv")}
            label={say("answer.saveCsv")}
            onClick={() => save().catch((error) => player.fail(error))}
          />
        </div>
      </div>
      {sceneLoader.refusal.value && <p class="note">{say("answer.stale")}</p>}
      {children}
    </div>
  );
}
