import type { RaceResult, Scene, Standing } from "../../bridge";
import { formatCount, formatNumber, formatPercent, formatValue } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { Button } from "../../ui/buttons";
import { Facts, Table } from "../../ui/tables";
import { download } from "../../util/download";
import { fileName } from "../share/scene-file";
import type { Aim } from "./aim";
import { ConvergenceChart, SuccessChart } from "./charts";
import { raceCsv } from "./csv";
import { Badge } from "./entrant-name";
import { Successes } from "./successes";

interface ResultProps {
  aim: Aim;
  result: RaceResult;
}

export function Results({ scene, aim, result }: ResultProps & { scene: Scene }) {
  const { say } = useWords();
  const { standings, target, tolerance, bestSeen } = result;
  const wasFeasible = Number.isFinite(bestSeen);
  const hasGaps = !aim.isPuzzle && standings.some((standing) => Number.isFinite(medianOf(standing)));
  const save = () =>
    download(fileName(scene, "-race.csv"), new Blob([raceCsv(aim.sign, result)], { type: "text/csv" }));
  return (
    <>
      <Goal aim={aim} result={result} />
      {!wasFeasible && <p class="finding">{say("race.neverFeasible")}</p>}
      {target - bestSeen > tolerance && (
        <p class="finding">{say("race.beaten", { value: formatValue(aim.sign * bestSeen) })}</p>
      )}
      {hasGaps && <ConvergenceChart result={result} />}
      {!hasGaps && wasFeasible && <SuccessChart result={result} />}
      <Successes standings={standings} />
      <Endings aim={aim} result={result} />
      {aim.hasConstraints && <p class="note">{say("race.constraints.explain")}</p>}
      <div class="actions">
        <Button text={say("race.csv")} onClick={save} />
      </div>
    </>
  );
}

const medianOf = ({ quartiles: [, medians] }: Standing) => medians.at(-1) as number;

/** What counted as a success, and the budget. */
function Goal({ aim, result: { race, target, tolerance } }: ResultProps) {
  const { say } = useWords();
  const budget: [string, string] = [say("race.evaluations"), formatCount(race.evaluations)];
  if (race.minimum === undefined && (aim.isPuzzle || !Number.isFinite(target))) {
    return <Facts facts={[[say("race.target"), say("race.target.feasible")], budget]} />;
  }
  const label = say(race.minimum === undefined ? "race.target.seen" : "race.target.given");
  return (
    <Facts
      facts={[
        [label, formatValue(aim.sign * target)],
        [say("race.tolerance"), formatNumber(tolerance, 3)],
        budget,
      ]}
    />
  );
}

/** Where each entrant's runs ended, and the share of the budget that its pilots took. */
function Endings({ aim, result: { race, standings } }: ResultProps) {
  const { say } = useWords();
  const value = (energy: number) =>
    Number.isFinite(energy) ? formatNumber(aim.sign * energy) : say("race.infeasible");
  const cells = {
    feasible: ({ runs }: Standing) =>
      formatPercent(runs.filter(({ best }) => Number.isFinite(best)).length / runs.length),
    median: (standing: Standing) => value(medianOf(standing)),
    best: ({ runs }: Standing) => value(Math.min(...runs.map(({ best }) => best))),
    pilot: ({ runs }: Standing) => {
      const onPilots = runs.reduce((sum, run) => sum + run.pilotEvaluations, 0);
      return formatPercent(onPilots / (runs.length * race.evaluations), 2);
    },
  };
  const columns: (keyof typeof cells)[] = [
    ...(aim.hasConstraints ? (["feasible"] as const) : []),
    ...(aim.isPuzzle ? [] : (["median", "best"] as const)),
    "pilot",
  ];
  return (
    <Table
      head={[say("race.column.entrant"), ...columns.map((column) => say(`race.column.${column}`))]}
      rows={standings.map((standing, index) => [
        <Badge key="badge" index={index} />,
        ...columns.map((column) => cells[column](standing)),
      ])}
    />
  );
}
