import type { ExactCurve, Result } from "../../bridge";
import { followsSchedule } from "../../model/capabilities";
import type { Run } from "../../model/player";
import { usePlayground, useThrottledResult } from "../../playground/context";
import { Section } from "../../playground/section";
import { Chart, useSharedCursor } from "../../render/charts/chart";
import { nearestSample, type Series, scaleFor, valueAt } from "../../render/charts/series";
import { usePalette } from "../../render/palette";
import { useWords } from "../../ui/appearance";
import { scaled } from "../../util/axis";
import { lastInEquilibrium, useDepartures } from "./departures";
import { heatCapacityOf, type Measurement, measureNow, UNKNOWN, useEnergyReading } from "./energy-reading";
import { TaskStatus } from "./status";
import { logSpace, rangeOfSchedule, refinedCurves } from "./temperatures";
import { useBackgroundTask } from "./use-background-task";

const POINTS = 49;

/** F(T) and the heat capacity, with what the chains measured drawn over them. */
export function Energy() {
  const run = usePlayground().player.run.value;
  const result = useThrottledResult();
  return run && result ? <EnergyCharts run={run} result={result} /> : null;
}

function EnergyCharts({ run, result }: { run: Run; result: Result }) {
  const { engine, player } = usePlayground();
  const { say } = useWords();
  const palette = usePalette();
  const { live } = run;
  const { scene, trace } = result;
  const range = rangeOfSchedule(live.curve);
  const across = { scale: "log", range } as const;
  const task = useBackgroundTask<ExactCurve>([live.scene.problem, range], async (publish, signal) => {
    for await (const curve of refinedCurves(engine, live.scene, logSpace(range, POINTS), signal))
      publish(curve);
  });
  const samples = useDepartures(engine, task.isDone && !task.error ? live.scene : undefined).found ?? [];
  const cursor = useSharedCursor();

  const { temperature = [], mean = [], heatCapacity = [] } = task.found ?? {};
  const hasExact = temperature.length > 0;
  const visited = followsSchedule(scene) && player.previewScene.value === run.scene ? trace.temperature : [];
  const measuredCapacity = trace.variance.map((variance, at) =>
    heatCapacityOf(variance, trace.temperature[at] as number),
  );

  /** At the dot or the point of the exact curve that is nearest to the pointer, or else at the present. */
  function measure(pointed: number | undefined): Measurement {
    if (pointed === undefined) {
      return followsSchedule(scene)
        ? measureNow(result)
        : { temperature: result.temperature, chains: UNKNOWN };
    }
    const isAmongDots = pointed >= Math.min(...visited) && pointed <= Math.max(...visited);
    const at = nearestSample([{ x: visited }, { x: isAmongDots ? [] : temperature }], across, pointed);
    const dot = (y: number[]) => valueAt({ x: visited, y }, at);
    return { temperature: at, chains: { mean: dot(trace.mean), heatCapacity: dot(measuredCapacity) } };
  }
  const reading = useEnergyReading(result, measure(cursor.pointed.value), hasExact);
  const read = hasExact ? [reading.exact, reading.chains] : [reading.chains];

  const dots = (y: number[]): Series => ({
    name: say("table.chains"),
    x: visited,
    y,
    colour: palette.chain,
    style: "dots",
  });
  const pair = (exact: number[], measured: number[]): Series[] => [
    ...(hasExact ? [{ name: say("table.exact"), x: temperature, y: exact, colour: palette.exact }] : []),
    dots(measured),
  ];
  const means = pair(scaled(result.sign, mean), scaled(result.sign, trace.mean));
  // Frozen chains have a variance that does not fall with T, and would flatten the exact curve.
  const peak = Math.max(0, ...heatCapacity.filter(Number.isFinite));
  const left = player.followsScene && lastInEquilibrium(samples.filter(({ sweep }) => sweep <= result.sweep));
  const critical = run.description.criticalTemperature;
  const marks = [
    ...(left ? [{ at: left.temperature, label: say("departure.left") }] : []),
    ...(critical ? [{ at: critical, label: say("ising.critical") }] : []),
  ];
  const shared = { across, marks, cursor };
  return (
    <Section>
      <Chart
        {...shared}
        title={say(result.sign < 0 ? "energy.meanValue" : "energy.mean")}
        series={means}
        reading={{ at: reading.temperature, values: read.map((each) => result.sign * each.mean) }}
        up={{ scale: scaleFor(means.flatMap(({ y }) => y)) }}
        height={150}
      />
      <Chart
        {...shared}
        title={say("energy.heatCapacity")}
        series={pair(heatCapacity, measuredCapacity)}
        reading={{ at: reading.temperature, values: read.map((each) => each.heatCapacity) }}
        up={{ scale: "linear", range: peak > 0 ? [0, 1.4 * peak] : undefined }}
        acrossName={say("temperature.label")}
        height={110}
      />
      {trace.magnetisation && (
        <Chart
          {...shared}
          title={say("ising.magnetisation")}
          series={[dots(trace.magnetisation)]}
          now={visited.at(-1) ?? result.temperature}
          up={{ scale: "share", range: [0, 1.05] }}
          acrossName={say("temperature.label")}
        />
      )}
      <TaskStatus task={task} />
      <p class="note">{say("energy.explain")}</p>
    </Section>
  );
}
