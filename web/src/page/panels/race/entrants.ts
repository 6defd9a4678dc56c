// The entrants that a race starts with, and how one is put into words.
import type { Entrant, Proposal, Race, Scene, Schedule } from "../../../bridge";
import type { Series } from "../../charts/series";
import { proposalOf, scheduleOf } from "../../model/edits";
import type { Palette } from "../../picture/palette";
import { formatCount, formatNumber } from "../../text/numbers";
import type { Words } from "../../text/words";

export const LEAST_ENTRANTS = 2;
export const MOST_ENTRANTS = 4;

export const letterOf = (index: number): string => "ABCD".charAt(index);

/** Each entrant has a kind of line as well as a colour. */
export function lookOf(index: number, palette: Palette): Pick<Series, "colour" | "style"> {
  const colours = [palette.chain, palette.curve, palette.acceptance, palette.exact];
  return {
    colour: colours[index] as string,
    style: ([undefined, "dashed", "dotted", "dots"] as const)[index],
  };
}

export function entrantOf({ method, rungs, chains, schedule, proposal }: Scene): Entrant {
  return { method, rungs, chains, schedule, proposal };
}

/** An entrant's settings, with the short forms written out. */
export function settingsOf(entrant: Entrant) {
  const scene = entrant as Scene;
  const [schedule, proposal] = [scheduleOf(scene), proposalOf(scene)];
  return {
    method: entrant.method ?? "anneal",
    schedule: { ...schedule, kind: schedule.kind ?? "auto" } as Schedule,
    proposal: { ...proposal, kind: proposal.kind ?? "auto" } as Proposal,
  };
}

/** The present settings against automatic ones or, if they are automatic already, against the other methods. */
export function firstRace(present: Scene): Race {
  const { method, schedule, proposal } = settingsOf(present);
  const isAutomatic = method === "anneal" && schedule.kind === "auto" && proposal.kind === "auto";
  const rivals: Entrant[] = isAutomatic ? [{ method: "population" }, { method: "tempering" }] : [{}];
  return { entrants: [entrantOf(present), ...rivals] };
}

/** Only the baselines that have a use for a setting show it. */
export function usesOf(entrant: Entrant) {
  const { method } = settingsOf(entrant);
  const moves = method !== "gradient" && method !== "random";
  return { moves, cools: moves && method !== "greedy" };
}

/** The method, and a few words about each other setting. */
export function describeEntrant(entrant: Entrant, { say }: Words): [title: string, details: string[]] {
  const { method, schedule, proposal } = settingsOf(entrant);
  const { cools, moves } = usesOf(entrant);
  const short = (value: number | undefined) =>
    value === undefined ? say("field.auto") : formatNumber(value, 3);
  const named = (kind: string, values: string) => `${kind} ${values}`.trim();
  const details = [
    cools &&
      say("race.withSchedule", {
        schedule: named(say(`schedule.${schedule.kind}`), endsOf(schedule).map(short).join(" → ")),
      }),
    moves &&
      say(proposal.coordinatewise ? "race.withEachProposal" : "race.withProposal", {
        proposal: named(
          say(`proposal.${proposal.kind}`),
          typeof proposal.scale === "number" ? short(proposal.scale) : "",
        ),
      }),
    entrant.chains !== undefined && say("race.withChains", { chains: formatCount(entrant.chains) }),
  ];
  return [say(`method.${method}`), details.filter((detail) => detail !== false)];
}

function endsOf(schedule: Schedule): (number | undefined)[] {
  switch (schedule.kind) {
    case "auto":
    case "formula":
      return [];
    case "constant":
      return [schedule.temperature];
    case "points":
      return [schedule.points[0]?.[1], schedule.points.at(-1)?.[1]];
    default:
      return [schedule.from, schedule.to];
  }
}
