// A race's default entrants, and each entrant's letter and line style.

import type { Entrant, Proposal, Race, Scene, Schedule } from "../../bridge";
import { METHODS } from "../../bridge/capabilities";
import { kindCapabilities } from "../../model/capabilities";
import { proposalOf, scheduleOf } from "../../model/edits";
import type { Series } from "../../render/charts/series";
import type { Palette } from "../../render/palette";

export const MIN_ENTRANTS = 2;
export const MAX_ENTRANTS = 4;

export const letterOf = (index: number): string => "ABCD".charAt(index);

type LineStyle = Pick<Series, "colour" | "style">;

/** Entrants differ in line style as well as in colour. */
export function lineStyleOf(index: number, palette: Palette): LineStyle {
  const styles: LineStyle[] = [
    { colour: palette.chain },
    { colour: palette.curve, style: "dashed" },
    { colour: palette.acceptance, style: "dotted" },
    { colour: palette.exact, style: "dots" },
  ];
  return styles[index] as LineStyle;
}

export function entrantOf({ method, rungs, chains, schedule, proposal }: Scene): Entrant {
  return { method, rungs, chains, schedule, proposal };
}

/** An entrant's settings, with the short forms written out. */
export function settingsOf(entrant: Entrant) {
  const scene = entrant as Scene;
  const schedule = scheduleOf(scene);
  const proposal = proposalOf(scene);
  return {
    method: entrant.method ?? "anneal",
    schedule: { ...schedule, kind: schedule.kind ?? "auto" } as Schedule,
    proposal: { ...proposal, kind: proposal.kind ?? "auto" } as Proposal,
  };
}

/** The present settings against automatic ones or, if they are automatic already, against the other methods. */
export function defaultRace(present: Scene): Race {
  const { method, schedule, proposal } = settingsOf(present);
  const isAutomatic = method === "anneal" && schedule.kind === "auto" && proposal.kind === "auto";
  const hasPopulation = kindCapabilities(present).methods.includes("population");
  const others: Entrant[] = hasPopulation
    ? [{ method: "population" }, { method: "tempering" }]
    : [{ method: "greedy" }];
  const rivals = isAutomatic ? others : [{}];
  return { entrants: [entrantOf(present), ...rivals] };
}

/** Which of an entrant's settings its method uses. */
export function settingsUsedBy(entrant: Entrant) {
  const { usesProposal, isBaseline } = METHODS[settingsOf(entrant).method];
  return { usesProposal, usesSchedule: !isBaseline };
}
