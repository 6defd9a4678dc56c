import { useEffect } from "preact/hooks";
import type { Comparison } from "../../model/exact-distribution";
import { usePlayground } from "../../playground/context";
import { digitsToTellApart, formatPercent, withShortNumbers } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { hasNoReference } from "./answerable";
import type { BackgroundTask } from "./use-background-task";

/** Shows that a task is running, or its error. An exact curve that cannot be had is left out without a word. */
export function TaskStatus({ task }: { task: BackgroundTask<unknown> }) {
  const { say, explain } = useWords();
  if (task.error === undefined) return task.isDone ? null : <p class="note">{say("study.working")}</p>;
  return hasNoReference(task.error) ? null : <Reason text={explain(task.error)} />;
}

/** That p_T does not exist at this temperature is a fact about the problem, and the answer to comparing with it. */
export function Divergence() {
  const { explain } = useWords();
  const error = usePlayground().exactDistribution.error.value;
  return error?.code === "exact-not-normalisable" ? <Reason text={explain(error)} /> : null;
}

function Reason({ text }: { text: string }) {
  const { say } = useWords();
  const sentence = say("notice.sentence", { text: text.replace(/^./, (first) => first.toUpperCase()) });
  return <p class="finding">{withShortNumbers(sentence)}</p>;
}

/** Compares the chains with p_T, and keeps that up to date while the component is mounted. */
export function useComparison(): Comparison | undefined {
  const { exactDistribution } = usePlayground();
  useEffect(() => exactDistribution.read(), [exactDistribution]);
  return exactDistribution.comparison.value;
}

/** Whether the chains are, at this moment, as near to p_T as sampling noise allows. */
export function Agreement({ comparison }: { comparison: Comparison | undefined }) {
  const { say } = useWords();
  const departure = comparison?.exact.departure;
  if (!departure) return null;
  const { distance, noise, verdict } = departure;
  const digits = digitsToTellApart(distance, noise, 2);
  return (
    <p class="verdict" data-good={verdict === "unclear" ? undefined : verdict === "agrees"}>
      {say(`departure.${verdict}`, {
        distance: formatPercent(distance, digits),
        noise: formatPercent(noise, digits),
      })}
    </p>
  );
}
