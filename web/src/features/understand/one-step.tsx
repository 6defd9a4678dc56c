import { useSignal } from "@preact/signals";
import type { Interval, Proposal } from "../../bridge";
import { curveAt } from "../../model/schedule-edits";
import { usePlayground } from "../../playground/context";
import { Section } from "../../playground/section";
import { Chart } from "../../render/charts/chart";
import { rangeOf } from "../../render/charts/series";
import { usePalette } from "../../render/palette";
import { formatNumber } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { AutoNumber, setterOf } from "../../ui/fields";
import { scaled } from "../../util/axis";
import { TaskStatus } from "./status";
import { refinedCurves, roundTemperatures } from "./temperatures";
import { useBackgroundTask } from "./use-background-task";

const RANGE_FACTOR = 20;

interface Curves {
  temperatures: number[];
  afterStep: number[];
  equilibrium?: { temperature: number[]; mean: number[] };
}

/** A mixed proposal is learnt from the chains and so has no exact step. A Gaussian stands in for it. */
function nonAdaptive(proposal: Proposal): Proposal {
  return proposal.kind === "mixed" ? { kind: "gaussian", scale: proposal.scale } : proposal;
}

/** G(T), the mean energy after one sweep at T from equilibrium at T', against F(T). */
export function OneStep() {
  const { engine, player } = usePlayground();
  const { say } = useWords();
  const palette = usePalette();
  const typed = useSignal<number | undefined>(undefined);
  const live = player.run.value?.live;
  const halfway = (live && curveAt(live.curve, 0.5)) || 1;
  const start = typed.value ?? halfway;
  const range: Interval = [start / RANGE_FACTOR, start * RANGE_FACTOR];
  const scene = live && { problem: live.scene.problem, proposal: nonAdaptive(live.scene.proposal) };

  const task = useBackgroundTask<Curves>([scene, start], async (publish, signal) => {
    if (!scene) return;
    const sampled = start > 0 ? new Set([start, ...roundTemperatures(range)]) : [];
    const temperatures = [...sampled].sort((one, other) => one - other);
    const afterStep = await engine.oneStep(scene, start, temperatures);
    publish({ temperatures, afterStep });
    for await (const equilibrium of refinedCurves(engine, scene, temperatures, signal)) {
      publish({ temperatures, afterStep, equilibrium });
    }
  });
  if (!scene) return null;
  const sign = player.run.value?.description.sign ?? 1;

  const { temperatures = [], afterStep = [], equilibrium } = task.found ?? {};
  const stepped = scaled(sign, afterStep);
  const settled = { x: equilibrium?.temperature ?? [], y: scaled(sign, equilibrium?.mean ?? []) };
  // F climbs far past G on the hot side, and showing all of that would flatten G.
  const inView = [...stepped, ...settled.y.filter((_, at) => (settled.x[at] as number) <= 2 * start)];
  const steps = [scene.proposal.scale ?? []].flat().map((step) => formatNumber(step, 3));
  return (
    <Section>
      <AutoNumber
        label={say("oneStep.start")}
        value={typed.value}
        chosen={halfway}
        onChange={setterOf(typed)}
      />
      {!task.error && start > 0 && (
        <Chart
          title={say(sign < 0 ? "chart.value" : "chart.energy")}
          series={[
            { name: "G(T)", x: temperatures, y: stepped, colour: palette.curve },
            { name: "F(T)", ...settled, colour: palette.exact, style: "dashed" },
          ]}
          marks={[{ at: start, label: "T′" }]}
          across={{ scale: "log", range }}
          up={{ scale: "linear", range: rangeOf({ scale: "linear" }, inView, 0.08) }}
          acrossName={say("oneStep.across")}
          height={190}
          now={start}
        />
      )}
      <TaskStatus task={task} />
      <p class="note">
        {say("oneStep.explain", { kind: say(`proposal.${scene.proposal.kind}`), step: steps.join(", ") })}
      </p>
    </Section>
  );
}
