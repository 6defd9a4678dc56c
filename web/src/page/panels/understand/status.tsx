import { useEffect } from "preact/hooks";
import { blamesInput } from "../../../bridge/error";
import { usePlayground, useWords } from "../../context";
import type { Comparison } from "../../model/comparer";
import { digitsToTellApart, formatPercent } from "../../text/numbers";
import type { Study } from "../../widgets/use-study";
import { CLEARLY_OUT } from "./departures";

/** Says that a study is under way, or why it ended with nothing. */
export function Pending({ study }: { study: Study<unknown> }) {
  const { say, explain } = useWords();
  if (study.error === undefined) return study.isDone ? null : <p class="note">{say("study.working")}</p>;
  const reason = explain(study.error);
  const isWithdrawn = blamesInput(study.error) && study.error.code.startsWith("exact-");
  return <p class="finding">{isWithdrawn ? say("exact.withdrawn", { reason }) : reason}</p>;
}

/** The present comparison, which is kept up for as long as the component is shown. */
export function useComparison(): Comparison | undefined {
  const { comparer } = usePlayground();
  useEffect(() => comparer.read(), [comparer]);
  return comparer.comparison.value;
}

/** Whether the chains are, at this moment, as near to p_T as sampling noise allows. */
export function Agreement({ comparison }: { comparison: Comparison | undefined }) {
  const { say } = useWords();
  const departure = comparison?.exact.departure;
  if (!departure) return null;
  const { distance, noise } = departure;
  const verdict = distance <= noise ? "agrees" : distance <= CLEARLY_OUT * noise ? "unclear" : "differs";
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
