// A link stores a value for every setting, and lists the ones that the engine chose automatically.
import type { AutomaticField, Scene } from "../bridge";
import { proposalOf, scheduleOf } from "./edits";

export const SETTINGS = ["chains", "sweeps", "start", "schedule", "proposal"] as const;

export type Setting = (typeof SETTINGS)[number];

const PARTS = [
  "schedule.from",
  "schedule.to",
  "schedule.temperature",
  "proposal.scale",
  "proposal.drift",
  "proposal.probability",
] as const satisfies AutomaticField[];

/** A schedule's or a proposal's fields. Either may be written as its kind alone. */
function fieldsOf(scene: Scene, setting: string): Record<string, unknown> {
  return { ...(setting === "schedule" ? scheduleOf(scene) : proposalOf(scene)) };
}

/** Lists the fields that the engine chose in turning `asked` into `filled`, and the settings in `fromPreset`. */
export function automaticFields(
  asked: Scene,
  filled: Scene,
  fromPreset: readonly Setting[],
): AutomaticField[] {
  const whole = SETTINGS.filter((setting) => fromPreset.includes(setting) || isLeftOut(asked, setting));
  const parts = PARTS.filter((path) => {
    const [setting, part] = path.split(".") as [Setting, string];
    const wasChosen =
      fieldsOf(asked, setting)[part] === undefined && fieldsOf(filled, setting)[part] !== undefined;
    return wasChosen && !whole.includes(setting);
  });
  const rungs = asked.rungs === undefined && filled.rungs !== undefined ? (["rungs"] as const) : [];
  const polish = asked.polish === undefined && filled.polish ? (["polish"] as const) : [];
  return [...whole, ...parts, ...rungs, ...polish];
}

function isLeftOut(scene: Scene, setting: Setting): boolean {
  if (setting !== "schedule" && setting !== "proposal") return scene[setting] === undefined;
  const { kind, hold: _hold, ...others } = fieldsOf(scene, setting);
  return kind === "auto" && Object.values(others).every((value) => value === undefined);
}

/** Removes fields so that the engine chooses them again. A schedule's `hold` is set by the user, so it stays. */
export function withAutomatic(scene: Scene, fields: readonly AutomaticField[]): Scene {
  const changed: Record<string, unknown> = { ...scene };
  for (const path of fields) {
    const [setting, part] = path.split(".") as [string, string?];
    const { hold } = setting === "schedule" ? fieldsOf(scene, setting) : {};
    if (part) {
      const { [part]: _chosen, ...rest } = fieldsOf(changed as unknown as Scene, setting);
      changed[setting] = rest;
    } else if (hold) {
      changed[setting] = { kind: "auto", hold };
    } else {
      delete changed[setting];
    }
  }
  return changed as unknown as Scene;
}

/** Whether `filled` agrees with every field that `given` specifies for one setting. */
export function hasSettingOf(filled: Scene, given: Scene, setting: Setting): boolean {
  if (given[setting] === undefined) return false;
  if (setting !== "schedule" && setting !== "proposal") return `${filled[setting]}` === `${given[setting]}`;
  const own = fieldsOf(filled, setting);
  return Object.entries(fieldsOf(given, setting)).every(([part, value]) => `${own[part]}` === `${value}`);
}
