// Both runs' histories, overlaid on the timeline's axis.
import type { Result, Trace } from "../../bridge";
import type { Pair } from "../../model/versus/pair";
import { Chart, type ChartProps, useSharedCursor } from "../../render/charts/chart";
import { type Axis, rangeOf, type Series, scaleFor } from "../../render/charts/series";
import { feasibleBests } from "../../render/charts/trace-spans";
import { usePalette } from "../../render/palette";
import { formatCount, formatPercent } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { scaled } from "../../util/axis";
import { hasOnlyConstraints, letterOf, lineOf, SIDES } from "./sides";

const HEIGHT = 72;

/** The least height of an axis, as a share of its values. A narrower one needs more digits than its ticks have room for. */
const MIN_SPREAD = 0.01;

function axisFor(values: number[]): Axis {
  const scale = scaleFor(values);
  const [low, high] = rangeOf({ scale }, values, 0);
  const room = (MIN_SPREAD * Math.abs(low)) / 2;
  return high - low < 2 * room ? { scale, range: [low - room, high + room] } : { scale };
}

export function Charts({ pair }: { pair: Pair }) {
  const { say } = useWords();
  const palette = usePalette();
  const cursor = useSharedCursor();
  const results = pair.timeline.throttledResults.value;
  const runs = [pair.first, pair.second].map(({ player }) => player.run.value);
  const lengths = runs.map((run) => run?.live.scene.sweeps ?? 0);
  const isStretched = pair.isStretched.value && lengths[0] !== lengths[1];
  const { sign = 1, model } = runs[0]?.description ?? {};

  function seriesOf(read: (trace: Trace) => number[] | undefined): Series[] {
    return SIDES.map((side) => {
      const { trace, scene } = results[side] ?? ({} as Partial<Result>);
      const x = trace?.sweep.map((sweep) => (isStretched ? sweep / (scene?.sweeps || 1) : sweep)) ?? [];
      const y = (trace && read(trace)) ?? [];
      return { name: letterOf(side), x, y, hasSpans: true, ...lineOf(side, palette) };
    });
  }

  const isPuzzle = hasOnlyConstraints(model);
  const means = seriesOf((trace) => (isPuzzle ? trace.violation : scaled(sign, trace.mean)));
  const bests = seriesOf((trace) => (isPuzzle ? trace.feasible : scaled(sign, feasibleBests(trace))));
  const temperatures = seriesOf((trace) => trace.temperature);
  const valuesOf = (series: Series[]) => series.flatMap(({ y }) => y);
  const planned = [...runs.flatMap((run) => run?.live.curve ?? []), ...valuesOf(temperatures)];
  const scale = planned.every((temperature) => temperature > 0) ? "log" : "linear";
  const charts: Pick<ChartProps, "title" | "series" | "up">[] = [
    {
      title: say(isPuzzle ? "versus.violation" : sign < 0 ? "versus.meanValue" : "versus.meanEnergy"),
      series: means,
      up: axisFor(valuesOf(means)),
    },
    {
      title: say("temperature.label"),
      series: temperatures,
      up: { scale, range: rangeOf({ scale }, planned, 0.05) },
    },
    {
      title: say(isPuzzle ? "versus.feasible" : "versus.best"),
      series: bests,
      up: isPuzzle ? { scale: "share", range: [0, 1] } : axisFor(valuesOf(bests)),
    },
  ];

  const now = Math.max(0, ...means.map(({ x }) => x.at(-1) ?? 0));
  const across: Axis = isStretched
    ? { scale: "share", range: [0, Math.max(1, now)] }
    : { scale: "linear", range: [0, Math.max(1, now, ...lengths)] };
  const nameOfPlace = (at: number) =>
    isStretched
      ? say("versus.atShare", { share: formatPercent(at, 2) })
      : say("versus.atSweep", { sweep: formatCount(at) });
  return (
    <div class="versus-charts">
      {charts.map((chart, index) => (
        <Chart
          key={index}
          {...chart}
          across={across}
          acrossName={say("timeline.label")}
          height={HEIGHT}
          now={now}
          nameOfPlace={nameOfPlace}
          cursor={cursor}
        />
      ))}
    </div>
  );
}
