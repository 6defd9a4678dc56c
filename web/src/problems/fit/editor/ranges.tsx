import { useSignal } from "@preact/signals";
import type { FitProblem, Interval } from "../../../bridge";
import { usePlayground } from "../../../playground/context";
import { Section } from "../../../playground/section";
import { useWords } from "../../../ui/appearance";
import { NumberInput } from "../../../ui/fields";
import { Between } from "../../formula/bounds-row";
import { rangesWith } from "../edits";

type Ends = [low?: number, high?: number];

export function Ranges({ problem }: { problem: FitProblem }) {
  const { player, sceneLoader } = usePlayground();
  const { say, explain } = useWords();
  const description = player.run.value?.description;
  const names = new Set([
    ...(description?.fit ? description.coordinates : []),
    ...Object.keys(problem.ranges ?? {}),
  ]);
  const error = sceneLoader.refusal.value?.error;
  const isBlamed = error?.field?.startsWith("problem.ranges") && error.code !== "not-an-unknown";
  return (
    <Section title={say("fit.ranges")}>
      <p class="note">{say("fit.ranges.about")}</p>
      <div class="unknowns">
        {[...names].map((name) => (
          <RangeRow key={name} problem={problem} name={name} />
        ))}
      </div>
      <div role="status">{isBlamed && <p class="fault">{explain(error)}</p>}</div>
    </Section>
  );
}

/** A range has two ends, so the first that is typed waits here for the other. */
function RangeRow({ problem, name }: { problem: FitProblem; name: string }) {
  const { editor } = usePlayground();
  const { say } = useWords();
  const unfinished = useSignal<Ends>([]);
  const range = Object.entries(problem.ranges ?? {}).find(([key]) => key === name)?.[1];
  const [low, high] = range ?? unfinished.value;

  function set(ends: Ends) {
    const isWhole = !ends.includes(undefined);
    unfinished.value = isWhole ? [] : ends;
    if (isWhole || range)
      editor.editProblem({ ranges: rangesWith(problem, name, isWhole ? (ends as Interval) : undefined) });
  }

  const placeholder = say(low === undefined && high === undefined ? "fit.ranges.any" : "fit.ranges.needed");
  return (
    <div class="unknown">
      <NumberInput
        label={say("bounds.low", { name })}
        value={low}
        placeholder={placeholder}
        onCommit={(value) => set([value, high])}
        onClear={() => set([undefined, high])}
      />
      <Between name={name} />
      <NumberInput
        label={say("bounds.high", { name })}
        value={high}
        placeholder={placeholder}
        onCommit={(value) => set([low, value])}
        onClear={() => set([low, undefined])}
      />
    </div>
  );
}
