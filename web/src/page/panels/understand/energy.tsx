import type { ExactCurve } from "../../../bridge";
import { Chart, useSharedCursor } from "../../charts/chart";
import { type Series, scaleFor } from "../../charts/series";
import { usePalette, usePlayground, useWords } from "../../context";
import { followsSchedule, inUsersSign, signOf } from "../../model/edits";
import { Section } from "../../widgets/section";
import { useGlance } from "../../widgets/use-glance";
import { useStudy } from "../../widgets/use-study";
import { lastInEquilibrium, useDepartures } from "./departures";
import { Pending } from "./status";
import { rangeOfSchedule, refinedCurves, spread } from "./temperatures";

const POINTS = 49;

/** F(T) and the heat capacity, with what the chains measured drawn over them. */
export function Energy() {
  const { engine, player } = usePlayground();
  const { say } = useWords();
  const palette = usePalette();
  const result = useGlance();
  const live = player.run.value?.live;
  const range = rangeOfSchedule(live?.curve ?? []);
  const study = useStudy<ExactCurve>([live?.scene.problem, range], async (publish, signal) => {
    if (!live) return;
    for await (const curve of refinedCurves(engine, live.scene, spread(range, POINTS), signal))
      publish(curve);
  });
  const moments = useDepartures(engine, study.isDone && !study.error ? live?.scene : undefined).found ?? [];
  const cursor = useSharedCursor();
  if (!live || !result) return null;

  const { scene, trace } = result;
  const { temperature = [], mean = [], heatCapacity = [] } = study.found ?? {};
  const isMeasured = followsSchedule(scene) && player.felt.value === player.run.value?.scene;
  const pair = (exact: number[], measured: number[]): Series[] => [
    ...(exact.length > 0
      ? [{ name: say("table.exact"), x: temperature, y: exact, colour: palette.exact }]
      : []),
    {
      name: say("table.chains"),
      x: isMeasured ? trace.temperature : [],
      y: measured,
      colour: palette.chain,
      style: "dots",
    },
  ];
  const means = pair(inUsersSign(scene, mean), inUsersSign(scene, trace.mean));
  const capacities = pair(
    heatCapacity,
    trace.variance.map((variance, at) => variance / (trace.temperature[at] as number) ** 2),
  );
  // Frozen chains have a variance that does not fall with T, and would flatten the exact curve.
  const peak = Math.max(0, ...heatCapacity.filter(Number.isFinite));
  const left = player.followsScene && lastInEquilibrium(moments.filter(({ sweep }) => sweep <= result.sweep));
  const critical = player.run.value?.description.criticalTemperature;
  const shared = {
    across: { scale: "log", range } as const,
    marks: [
      ...(left ? [{ at: left.temperature, label: say("departure.left") }] : []),
      ...(critical ? [{ at: critical, label: say("ising.critical") }] : []),
    ],
    now: result.temperature,
    cursor,
  };
  return (
    <Section title={say("energy.title")}>
      <Chart
        {...shared}
        title={say(signOf(scene) < 0 ? "energy.meanValue" : "energy.mean")}
        series={means}
        up={{ scale: scaleFor(means.flatMap(({ y }) => y)) }}
        height={150}
      />
      {trace.magnetisation && (
        <Chart
          {...shared}
          title={say("ising.magnetisation")}
          series={pair([], trace.magnetisation)}
          up={{ scale: "share", range: [0, 1.05] }}
        />
      )}
      <Chart
        {...shared}
        title={say("energy.heatCapacity")}
        series={capacities}
        up={{ scale: "linear", range: peak > 0 ? [0, 1.4 * peak] : undefined }}
        acrossName={say("temperature.label")}
        height={110}
      />
      <Pending study={study} />
      {mean.some(Number.isNaN) && <p class="note">{say("energy.gaps")}</p>}
      <p class="note">{say("energy.explain")}</p>
    </Section>
  );
}
