// Work that starts on request, and whose outcome is shown only beside the question that it answers.
import { type Signal, signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { AnnealError, type RaceOptions, type RaceProgress } from "../../../bridge";
import { usePlayground, useWords } from "../../context";
import type { Playground } from "../../model/playground";
import { Button } from "../../widgets/section";
import { letterOf } from "./entrants";

interface Answer<Outcome> {
  question: string;
  outcome?: Outcome;
  error?: unknown;
}

/** Each playground's latest answer, which outlasts a visit to another panel. */
export type Answers<Outcome> = WeakMap<Playground, Signal<Answer<Outcome> | undefined>>;

export interface Contest<Outcome> extends Partial<Answer<Outcome>> {
  /** Defined while it runs. */
  progress: Signal<RaceProgress | undefined>;
  start(): void;
  cancel(): void;
}

/** `asked` is all that the outcome depends on. Changing it, or leaving, cancels the work. */
export function useContest<Outcome>(
  answers: Answers<Outcome>,
  asked: unknown,
  work: (options: RaceOptions) => Promise<Outcome>,
): Contest<Outcome> {
  const playground = usePlayground();
  const answer = answers.get(playground) ?? signal(undefined);
  answers.set(playground, answer);
  const question = JSON.stringify(asked);
  const running = useSignal<{ question: string; controller: AbortController } | undefined>(undefined);
  const progress = useSignal<RaceProgress | undefined>(undefined);

  function cancel() {
    running.peek()?.controller.abort();
    running.value = progress.value = undefined;
  }

  async function start() {
    const controller = new AbortController();
    [running.value, progress.value, answer.value] = [
      { question, controller },
      { done: 0, runs: 0 },
      undefined,
    ];
    const onProgress = (now: RaceProgress) => {
      if (!controller.signal.aborted) progress.value = now;
    };
    const ending = await work({ signal: controller.signal, onProgress }).then(
      (outcome) => ({ outcome }),
      (error: unknown) => ({ error }),
    );
    if (controller.signal.aborted) return;
    answer.value = { question, ...ending };
    cancel();
  }

  useEffect(() => {
    if (running.peek()?.question !== question) cancel();
  }, [question]);
  useEffect(() => cancel, []);

  return { ...(answer.value?.question === question && answer.value), progress, start, cancel };
}

interface StarterProps {
  contest: Contest<unknown>;
  text: string;
  primary?: boolean;
  disabled: boolean;
}

export function Starter({ contest, text, primary, disabled }: StarterProps) {
  const { say } = useWords();
  const progress = contest.progress.value;
  return (
    <>
      <div class="race-starter">
        {/* One button, so that the keyboard's focus stays on it. */}
        <Button
          text={progress ? say("job.cancel") : text}
          primary={primary && !progress}
          disabled={disabled}
          onClick={progress ? contest.cancel : contest.start}
        />
        {progress && (
          <progress aria-label={say("race.progress")} value={progress.done} max={progress.runs || 1} />
        )}
        {progress && progress.runs > 0 && <span class="note">{`${progress.done} / ${progress.runs}`}</span>}
      </div>
      <Complaint error={contest.error} />
    </>
  );
}

const FIELD_LABELS: Record<string, string> = {
  chains: "budget.chains",
  rungs: "method.rungs",
  schedule: "schedule.kind",
  from: "schedule.from",
  to: "schedule.to",
  temperature: "temperature.label",
  formula: "schedule.formulaLabel",
  scale: "proposal.scale",
  evaluations: "race.evaluations",
  runs: "race.runs",
  tolerance: "race.tolerance",
};

/** An error, after the entrant and the control at fault. */
export function Complaint({ error }: { error: unknown }) {
  const { say, lookUp, explain } = useWords();
  if (error === undefined) return null;
  const field = (error instanceof AnnealError && error.field) || "";
  const entrant = field.match(/entrants\[(\d)\]/)?.[1];
  const control = lookUp(FIELD_LABELS[field.match(/(\w+)(\[\d+\])?$/)?.[1] ?? ""] ?? "");
  const place = [entrant && letterOf(Number(entrant)), control].filter(Boolean).join(" · ");
  return (
    <p class="fault" role="alert">
      {place ? say("notice.inField", { place, reason: explain(error) }) : explain(error)}
    </p>
  );
}
