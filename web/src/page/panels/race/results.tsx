import type { Comparison, Estimate, RaceResult, Scene, Standing } from "../../../bridge";
import { Chart } from "../../charts/chart";
import type { Series } from "../../charts/series";
import { usePalette, useWords } from "../../context";
import { signOf } from "../../model/edits";
import { download, fileName } from "../../share/download";
import { formatCount, formatNumber, formatPercent } from "../../text/numbers";
import { Button, Facts, Table } from "../../widgets/section";
import { raceCsv } from "./csv";
import { Badge } from "./entrant-editor";
import { letterOf, lookOf } from "./entrants";

/** The chart's floor, as a share of the tolerance. */
const FLOOR = 1e-3;
/** Leaves room for a long number on the last tick. */
const ROOM = 1.04;

interface ResultProps {
  scene: Scene;
  result: RaceResult;
}

export function Verdict({ comparison: { ahead, behind, verdict, p } }: { comparison: Comparison }) {
  const { say } = useWords();
  const pair = verdict === "noise" ? [ahead, behind].sort() : [ahead, behind];
  const [one, other] = pair.map(letterOf) as [string, string];
  const evidence = p < 0.001 ? "p < 0.001" : `p = ${formatNumber(p, 2)}`;
  return (
    <li>
      {say(`race.verdict.${verdict}`, { one, other })}{" "}
      {verdict !== "noise" && <span class="note">{evidence}</span>}
    </li>
  );
}

export function Results({ scene, result }: ResultProps) {
  const { say } = useWords();
  const { race, standings, target, tolerance, bestSeen } = result;
  const signed = (energy: number, digits = 6) => formatNumber(signOf(scene) * energy, digits);
  const save = () =>
    download(fileName(scene, "-race.csv"), new Blob([raceCsv(scene, result)], { type: "text/csv" }));
  const succeeded = standings.map(({ perRun }) => perRun[0]);
  return (
    <>
      <Facts
        facts={[
          [say(race.minimum === undefined ? "race.target.seen" : "race.target.given"), signed(target)],
          [say("race.tolerance"), formatNumber(tolerance, 3)],
          [say("race.evaluations"), formatCount(race.evaluations)],
        ]}
      />
      {target - bestSeen > tolerance && (
        <p class="finding">{say("race.beaten", { value: signed(bestSeen) })}</p>
      )}
      <Progression result={result} />
      <Table
        head={[
          say("race.column.entrant"),
          say("race.column.perRun"),
          say("race.column.perChain"),
          say("race.column.needed"),
        ]}
        rows={standings.map((standing, index) => [
          <Badge key="badge" index={index} />,
          <Chance key="run" estimate={standing.perRun} />,
          <Chance key="chain" estimate={standing.perChain} />,
          <Needed key="needed" standing={standing} />,
        ])}
      />
      <p class="note">{say("race.intervals")}</p>
      {succeeded.includes(0) && <p class="note">{say("race.none.explain")}</p>}
      {succeeded.includes(1) && <p class="note">{say("race.all.explain")}</p>}
      <Table
        head={[
          say("race.column.entrant"),
          say("race.column.median"),
          say("race.column.best"),
          say("race.column.pilot"),
        ]}
        rows={standings.map(({ runs, quartiles }, index) => [
          <Badge key="badge" index={index} />,
          signed(quartiles[1].at(-1) as number, 4),
          signed(Math.min(...runs.map(({ best }) => best)), 4),
          formatPercent(
            runs.reduce((sum, run) => sum + run.pilotEvaluations, 0) / runs.length / race.evaluations,
            2,
          ),
        ])}
      />
      <div class="actions">
        <Button text={say("race.csv")} onClick={save} />
      </div>
    </>
  );
}

/** Gaps, since on their logarithm both the first descent and the last digits can be seen. */
function Progression({ result: { standings, checkpoints, target, tolerance } }: { result: RaceResult }) {
  const { say } = useWords();
  const palette = usePalette();
  const gaps = standings.flatMap(({ quartiles }) => quartiles.flat()).map((energy) => energy - target);
  const least = Math.min(...gaps.filter((gap) => gap > 0)) / 10;
  const floor = FLOOR * tolerance || (Number.isFinite(least) ? least : 1);
  const above = (energies: number[]) => energies.map((energy) => Math.max(floor, energy - target));
  const series = standings.map(({ quartiles: [lower, median, upper] }, index): Series => {
    // A band needs both its edges.
    const begun = upper.findIndex(Number.isFinite);
    const shown = (energies: number[]) => above(energies.slice(begun));
    const band: Series["band"] = [shown(lower), shown(upper)];
    return {
      name: letterOf(index),
      x: checkpoints.slice(begun),
      y: shown(median),
      band,
      ...lookOf(index, palette),
    };
  });
  const rule = { x: checkpoints, y: checkpoints.map(() => tolerance), colour: palette.faintInk };
  return (
    <>
      <Chart
        title={say("race.chart")}
        series={[rule, ...series]}
        across={{ scale: "linear", range: [0, ROOM * (checkpoints.at(-1) as number)] }}
        up={{ scale: "log" }}
        acrossName={say("tally.evaluations")}
        height={150}
      />
      <p class="note">{say(tolerance > 0 ? "race.chart.explain" : "race.chart.explainExact")}</p>
    </>
  );
}

function Cell({ value, below }: { value: string; below: string }) {
  return (
    <>
      {value} <small class="race-interval">{below}</small>
    </>
  );
}

function Chance({ estimate: [share, low, high] }: { estimate: Estimate }) {
  // Only certainty may read as 100%.
  const percent = (p: number) => formatNumber(p < 1 ? Math.min(100 * p, 99.9) : 100, p < 0.1 ? 2 : 3);
  return <Cell value={`${percent(share)}%`} below={`${percent(low)}–${percent(high)}`} />;
}

function Needed({ standing: { perRun, needed } }: { standing: Standing }) {
  const { say } = useWords();
  const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 2 });
  const [value, low, high] = needed.map((count) => compact.format(count)) as [string, string, string];
  if (perRun[0] === 0) return <Cell value={`≥ ${low}`} below={say("race.none")} />;
  if (perRun[0] === 1) return <Cell value={`≤ ${high}`} below={say("race.all")} />;
  return <Cell value={value} below={`${low}–${high}`} />;
}
