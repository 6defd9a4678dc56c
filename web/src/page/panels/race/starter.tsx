import { useEffect } from "preact/hooks";
import type { RaceOptions } from "../../../bridge";
import { useWords } from "../../context";
import { Button } from "../../widgets/button";
import { ignoreSecondClick } from "../../widgets/single-click";
import { Complaint } from "./complaint";
import type { Contest } from "./contest";

interface StarterProps<Outcome> {
  contest: Contest<Outcome>;
  terms: object;
  work(options: RaceOptions): Promise<Outcome>;
  text: string;
  primary?: boolean;
  disabled: boolean;
}

/** Starts or cancels a contest, and shows how far it has come or why it ended with nothing. */
export function Starter<Outcome>({ contest, terms, work, text, primary, disabled }: StarterProps<Outcome>) {
  const { say } = useWords();
  const status = contest.statusUnder(terms);
  const progress = status.kind === "running" ? status.progress : undefined;
  useEffect(() => contest.holdTo(terms), [contest, terms]);
  return (
    <>
      <div class="race-starter" onClickCapture={ignoreSecondClick}>
        {/* One button, so that the keyboard's focus stays on it. */}
        <Button
          text={progress ? say("job.cancel") : text}
          primary={primary && !progress}
          disabled={disabled}
          onClick={() => (progress ? contest.cancel() : contest.start(terms, work))}
        />
        {progress && (
          <progress aria-label={say("race.progress")} value={progress.done} max={progress.runs || 1} />
        )}
        {progress && progress.runs > 0 && <span class="note">{`${progress.done} / ${progress.runs}`}</span>}
      </div>
      <div role="status">{status.kind === "overtaken" && <p class="finding">{say("race.overtaken")}</p>}</div>
      {status.kind === "failed" && <Complaint error={status.error} />}
    </>
  );
}
