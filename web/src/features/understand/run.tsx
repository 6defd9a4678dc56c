// The topic Run: what the present run has done so far.

import type { Trace } from "../../bridge";
import { usePlayground, useThrottledResult } from "../../playground/context";
import { Section } from "../../playground/section";
import { Chart, type ChartProps, useSharedCursor } from "../../render/charts/chart";
import { scaleFor } from "../../render/charts/series";
import { feasibleBests, nameOfSpan } from "../../render/charts/trace-spans";
import { type Palette, usePalette } from "../../render/palette";
import { temperatureSpan } from "../../render/temperature-axis";
import { formatCount, formatPercent } from "../../text/numbers";
import type { Words } from "../../text/words";
import { useWords } from "../../ui/appearance";
import { Facts } from "../../ui/tables";
import { scaled } from "../../util/axis";
import { Families, Rungs } from "./coupled";
import { Minima } from "./minima";

export function Run() {
  return (
    <>
      <Charts />
      <Families />
      <Rungs />
      <Minima />
      <RunCounts />
    </>
  );
}

function RunCounts() {
  const { say } = useWords();
  const result = useThrottledResult();
  const { capabilities, player } = usePlayground();
  const { coordinates } = capabilities.value;
  const isConstrained = !!player.run.value?.description.model?.constraints.length;
  if (!result) return null;
  const { steps, rejected, backend } = result;
  const share = (count: number) =>
    count === 0
      ? "0"
      : say("tally.share", { count: formatCount(count), share: formatPercent(count / steps) });
  const inBox: [string, string][] = [
    [say(isConstrained ? "tally.infeasible" : "tally.outside"), share(rejected.outside)],
    [say("tally.undefined"), share(rejected.undefined)],
    [say("tally.backend"), say(`backend.${backend}`)],
  ];
  return (
    <Section title={say("tally.title")}>
      <Facts
        facts={[
          [say("tally.steps"), formatCount(steps)],
          [say("tally.evaluations"), formatCount(result.evaluations)],
          ...(coordinates ? inBox : []),
        ]}
      />
    </Section>
  );
}

type RunChart = Pick<ChartProps, "title" | "series" | "up" | "acrossName">;

function constraintCharts(trace: Trace, palette: Palette, { say }: Words): RunChart[] {
  const { sweep: x, violation, bestViolation = [], feasible = [] } = trace;
  if (!violation) return [];
  return [
    {
      title: say("chart.violation"),
      series: [
        { name: say("chart.mean"), x, y: violation, colour: palette.exact },
        { name: say("chart.best"), x, y: bestViolation, colour: palette.ink, style: "dashed" },
      ],
      up: { scale: "linear" },
    },
    {
      title: say("chart.feasible"),
      series: [{ x, y: feasible, colour: palette.exact }],
      up: { scale: "share", range: [0, 1] },
    },
  ];
}

/** The run's history, in charts that share one time axis and one cursor. */
function Charts() {
  const words = useWords();
  const { say } = words;
  const { player } = usePlayground();
  const palette = usePalette();
  const result = useThrottledResult();
  const cursor = useSharedCursor();
  if (!result) return null;

  const { trace, scene } = result;
  const x = trace.sweep;
  const [mean, best] = [scaled(result.sign, trace.mean), scaled(result.sign, feasibleBests(trace))];
  const { hasObjective = true } = player.run.value?.description.model ?? {};
  const temperatures = [...(player.run.value?.live.curve ?? []), ...trace.temperature];
  const isLog = temperatures.every((temperature) => temperature > 0);
  const charts: (RunChart | false)[] = [
    {
      title: say("temperature.label"),
      series: [{ x, y: trace.temperature, colour: palette.chain }],
      up: isLog ? { scale: "log", range: temperatureSpan(temperatures).range } : { scale: "linear" },
    },
    hasObjective && {
      title: say(result.sign < 0 ? "chart.value" : "chart.energy"),
      series: [
        { name: say("chart.mean"), x, y: mean, colour: palette.curve },
        { name: say("chart.best"), x, y: best, colour: palette.ink, style: "dashed" },
      ],
      up: { scale: best.some((value) => value <= 0) ? "linear" : scaleFor(mean) },
    },
    ...constraintCharts(trace, palette, words),
    {
      title: say("chart.acceptance"),
      series: [{ x, y: trace.acceptance, colour: palette.acceptance }],
      up: { scale: "share", range: [0, 1] },
      acrossName: say("timeline.label"),
    },
  ];
  return (
    <Section>
      {charts
        .filter((chart) => chart !== false)
        .map((chart, index) => (
          <Chart
            key={index}
            {...chart}
            across={{ scale: "linear", range: [0, Math.max(1, scene.sweeps, result.sweep)] }}
            now={x.at(-1) ?? 0}
            nameOfPlace={(sweep) => nameOfSpan(trace, sweep, words)}
            cursor={cursor}
          />
        ))}
      {player.ended.value && result.findings.length === 0 && (
        <p class="note">{say(result.cooled ? "findings.none" : "findings.notCooled")}</p>
      )}
    </Section>
  );
}
