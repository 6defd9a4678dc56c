import type { RaceResult } from "../../bridge";
import { Chart } from "../../render/charts/chart";
import type { Axis, Series } from "../../render/charts/series";
import { usePalette } from "../../render/palette";
import { useWords } from "../../ui/appearance";
import { letterOf, lineStyleOf } from "./entrants";

const HEIGHT = 150;
/** The chart's floor, as a share of the tolerance. */
const FLOOR = 1e-3;
/** Leaves room for a long number on the last tick. */
const X_PADDING = 1.04;

function budgetAxis({ race }: RaceResult): Axis {
  return { scale: "linear", range: [0, X_PADDING * race.evaluations] };
}

/** Plots the gap to the target on a log axis, which shows both the first descent and the final convergence. */
export function ConvergenceChart({ result }: { result: RaceResult }) {
  const { standings, checkpoints, target, tolerance } = result;
  const { say } = useWords();
  const palette = usePalette();
  const floor = floorOf(result);
  const series = standings.map(({ quartiles: [lower, median, upper] }, index): Series => {
    const gaps = (energies: number[], shownWhere: number[]) =>
      energies.map((energy, at) =>
        Number.isFinite(shownWhere[at]) ? Math.max(floor, energy - target) : Number.NaN,
      );
    return {
      name: letterOf(index),
      x: checkpoints,
      y: gaps(median, median),
      // A band needs both its edges.
      band: [gaps(lower, upper), gaps(upper, upper)],
      ...lineStyleOf(index, palette),
    };
  });
  const success = { x: checkpoints, y: checkpoints.map(() => tolerance), colour: palette.faintInk };
  return (
    <>
      <Chart
        title={say("race.chart")}
        series={[success, ...series]}
        across={budgetAxis(result)}
        up={{ scale: "log" }}
        acrossName={say("tally.evaluations")}
        height={HEIGHT}
      />
      <p class="note">{say(tolerance > 0 ? "race.chart.explain" : "race.chart.explainExact")}</p>
    </>
  );
}

/** A log axis cannot show a gap of 0. With no tolerance, it is drawn a decade below the smallest positive gap. */
function floorOf({ standings, target, tolerance }: RaceResult): number {
  if (tolerance > 0) return FLOOR * tolerance;
  const energies = standings.flatMap(({ quartiles }) => quartiles.flat());
  const leastGap = Math.min(...energies.filter((energy) => energy > target)) - target;
  return Number.isFinite(leastGap) ? leastGap / 10 : 1;
}

/** The share of each entrant's runs that have succeeded, as the budget is spent. It serves where there is no gap to plot. */
export function SuccessChart({ result }: { result: RaceResult }) {
  const { standings, checkpoints } = result;
  const { say } = useWords();
  const palette = usePalette();
  const series = standings.map(
    ({ runs }, index): Series => ({
      name: letterOf(index),
      x: checkpoints,
      y: checkpoints.map((spent) => runs.filter(({ reached }) => reached <= spent).length / runs.length),
      ...lineStyleOf(index, palette),
    }),
  );
  return (
    <Chart
      title={say("race.chart.successes")}
      series={series}
      across={budgetAxis(result)}
      up={{ scale: "share", range: [0, 1] }}
      acrossName={say("tally.evaluations")}
      height={HEIGHT}
    />
  );
}
