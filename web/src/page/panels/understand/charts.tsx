import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { usePalette, usePlayground, useWords } from "../../context";
import { signOf } from "../../model/edits";
import { temperatureSpan } from "../../picture/temperature-axis";
import { formatCount, formatNumber, formatPercent } from "../../text/numbers";
import { Section } from "../../widgets/section";
import { useGlance } from "../../widgets/use-glance";
import { Chart, type ChartProps } from "./chart";

type Own = Pick<ChartProps, "title" | "lines" | "scale" | "range" | "format">;

/** The run's history, in charts that share one time axis and one cursor. */
export function Charts() {
  const { say } = useWords();
  const { player } = usePlayground();
  const palette = usePalette();
  const result = useGlance();
  const group = useId();
  const pointed = useSignal<number | undefined>(undefined);
  if (!result) return null;

  const { trace, scene } = result;
  const signed = (energies: number[]) => energies.map((energy) => signOf(scene) * energy);
  const temperatures = [...(player.run.value?.live.curve ?? []), ...trace.temperature];
  const isLog = temperatures.every((temperature) => temperature > 0);
  const charts: Own[] = [
    {
      title: say("temperature.label"),
      lines: [{ values: trace.temperature, colour: palette.chain }],
      scale: isLog ? "log" : "linear",
      range: isLog ? temperatureSpan(temperatures).range : undefined,
      format: formatNumber,
    },
    {
      title: say(scene.problem.maximize ? "chart.value" : "chart.energy"),
      lines: [
        { name: say("chart.mean"), values: signed(trace.mean), colour: palette.curve },
        { name: say("chart.best"), values: signed(trace.best), colour: palette.ink, dashed: true },
      ],
      scale:
        spansDecades(signed(trace.mean)) && signed(trace.best).every((value) => value > 0) ? "log" : "linear",
      format: formatNumber,
    },
    {
      title: say("chart.acceptance"),
      lines: [{ values: trace.acceptance, colour: palette.acceptance }],
      scale: "share",
      range: [0, 1],
      format: formatPercent,
    },
  ];
  const at = Math.min(pointed.value ?? Number.POSITIVE_INFINITY, trace.sweep.length - 1);
  return (
    <Section title={say("chart.title")}>
      {charts.map((chart, index) => (
        <Chart
          key={index}
          {...chart}
          sweeps={trace.sweep}
          lastSweep={Math.max(1, scene.sweeps, result.sweep)}
          at={at}
          group={group}
          showsTime={index === charts.length - 1}
          onPoint={(to) => {
            pointed.value = to;
          }}
        />
      ))}
      <p class="note chart-time">{say("chart.time", { sweep: formatCount(trace.sweep[at] ?? 0) })}</p>
    </Section>
  );
}

/** On a linear axis such values would be one spike and a flat line. */
function spansDecades(values: number[]): boolean {
  const least = Math.min(...values);
  return least > 0 && Math.max(...values) > 1000 * least;
}
