import type { RaceResult } from "../../bridge";
import { csvText } from "../../util/download";
import { jsonEscape } from "../../util/escapes";
import { letterOf, settingsOf } from "./entrants";

/** One row for each run, with values in the sign of the user's formula. docs/races.md describes the columns. */
export function raceCsv(sign: number, { race, standings, target, tolerance }: RaceResult): string {
  const rows = race.entrants.flatMap((entrant, index) => {
    const { method, schedule, proposal } = settingsOf(entrant);
    return (standings[index]?.runs ?? []).map((run) => ({
      entrant: letterOf(index),
      seed: run.seed,
      best: numberCell(sign * run.best),
      success: Number(Number.isFinite(run.reached)),
      reached: numberCell(run.reached),
      chain_success: run.chainShare,
      evaluations: run.evaluations,
      pilot_evaluations: run.pilotEvaluations,
      target: numberCell(sign * target),
      target_kind: race.minimum === undefined ? "best seen" : "given",
      tolerance,
      method,
      rungs: entrant.rungs ?? "",
      chains: entrant.chains,
      sweeps: run.sweeps,
      schedule: jsonCell(schedule),
      proposal: jsonCell(proposal),
      violation: numberCell(run.violation),
    }));
  });
  return csvText(Object.keys(rows[0] ?? {}), rows.map(Object.values));
}

/** Empty for a value that was never reached. */
const numberCell = (value: number) => (Number.isFinite(value) ? value : "");

/**
 * A schedule's formula is the user's text. Inside braces a spreadsheet never runs it. Escaping keeps the file in
 * ASCII, and keeps a spreadsheet that splits at semicolons from starting a cell within it.
 */
function jsonCell(value: object): string {
  const json = JSON.stringify(value).replace(/[^ -~]|;/g, jsonEscape);
  return `"${json.replaceAll('"', '""')}"`;
}
