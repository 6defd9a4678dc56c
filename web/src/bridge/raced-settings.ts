import type { Tuning } from "./api";
import type { RaceResult } from "./reply-types";

/**
 * An entrant's settings as fields to put into a scene, with the sweeps that its first run could afford. Even an
 * automatic field is listed, so that it replaces the scene's.
 */
export function racedSettings({ race, standings }: RaceResult, entrant: number): Tuning["settings"] {
  const { method, rungs, chains, schedule, proposal } = race.entrants[entrant] ?? {};
  return { method, rungs, chains, sweeps: standings[entrant]?.runs[0]?.sweeps as number, schedule, proposal };
}
