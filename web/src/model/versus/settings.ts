// The second run's settings, which are stored as differences from the first run's. docs/scene.md gives the rules.
import type { Scene, Versus } from "../../bridge";
import { METHODS } from "../../bridge/capabilities";
import { automaticFields, withAutomatic } from "../automatic";
import { isSame, proposalOf, scheduleOf } from "../edits";
import type { Run } from "../player";

/** Those in which two runs may differ, in the order in which they are named. */
const RUN_SETTINGS = [
  "method",
  "rungs",
  "sweeps",
  "schedule",
  "proposal",
  "chains",
  "start",
  "seed",
] as const;

export type RunSetting = (typeof RUN_SETTINGS)[number];
export type RunSettings = Pick<Scene, RunSetting>;

const settingOf = (field: string) => field.split(".")[0] as RunSetting;

/** The settings that the second run does not take from the first. */
export function ownSettings(versus: Versus): RunSetting[] {
  const automatic: string[] = versus.automatic ?? [];
  return RUN_SETTINGS.filter((setting) => versus[setting] !== undefined || automatic.includes(setting));
}

/** A setting with its short forms and defaults written out. Undefined if the engine chooses it. */
function writtenOut(scene: RunSettings, setting: RunSetting): unknown {
  if (setting === "method") return scene.method ?? "anneal";
  if (setting === "seed") return scene.seed ?? 0;
  if (setting === "schedule") return scheduleOf(scene as Scene);
  return setting === "proposal" ? proposalOf(scene) : scene[setting];
}

export function differingSettings(one: RunSettings, other: RunSettings): RunSetting[] {
  return RUN_SETTINGS.filter((setting) => !isSame(writtenOut(one, setting), writtenOut(other, setting)));
}

function withVersus(first: Scene, versus: Versus): Scene {
  const own = ownSettings(versus);
  const rungs = versus.method ? undefined : first.rungs;
  return { ...first, rungs, ...Object.fromEntries(own.map((setting) => [setting, versus[setting]])) };
}

/** Forgets the engine's earlier choices, so that it makes them again. */
export function withoutChoices(versus: Versus): Versus {
  const chosen = (versus.automatic ?? []).filter((field) => versus[settingOf(field)] !== undefined);
  return withAutomatic(versus as Scene, chosen) as Versus;
}

/**
 * The second run as a scene of its own: as its controls show it, and as it is sent to the engine. That takes the
 * first run's automatic choices too, so that the two differ only where they are told to.
 */
export function secondScenes(first: Run, versus: Versus): Pick<Run, "scene" | "filled"> {
  const chosen = first.live.scene;
  // A baseline's automatic schedule is T = 0, which no other method would have chosen.
  const schedule = METHODS[chosen.method].isBaseline ? first.scene.schedule : chosen.schedule;
  return {
    scene: withVersus(first.scene, withoutChoices(versus)),
    filled: withVersus({ ...chosen, schedule }, versus),
  };
}

/** What a link holds of the second run: its own settings, and any other that differs, with the engine's choices. */
export function storedVersus(first: Run, second: Run, versus: Versus): Versus {
  const filled = second.live.scene;
  const differing = differingSettings(first.live.scene, filled);
  const own = RUN_SETTINGS.filter(
    (setting) =>
      ownSettings(versus).includes(setting) ||
      differing.includes(setting) ||
      (setting === "rungs" && versus.method !== undefined),
  );
  const automatic = automaticFields(second.scene, filled, []).filter((field) =>
    own.includes(settingOf(field)),
  );
  return {
    ...Object.fromEntries(own.map((setting) => [setting, filled[setting]])),
    automatic: automatic.length > 0 ? automatic : undefined,
    stretch: versus.stretch,
  };
}

/** Makes the second run take these settings from the first again. */
export function withShared(versus: Versus, settings: readonly RunSetting[]): Versus {
  const kept = Object.entries(versus).filter(([field]) => !settings.includes(field as RunSetting));
  const automatic = versus.automatic?.filter((field) => !settings.includes(settingOf(field)));
  return { ...Object.fromEntries(kept), automatic: automatic?.length ? automatic : undefined };
}

/** Records an edit of the second run, from `before` to `after`. A setting that becomes the first's is shared again. */
export function withEdit(versus: Versus, first: Scene, before: RunSettings, after: RunSettings): Versus {
  const edited = differingSettings(before, after);
  let changed = withShared(withoutChoices(versus), edited);
  for (const setting of differingSettings(first, after).filter((each) => edited.includes(each))) {
    const value = writtenOut(after, setting);
    changed =
      value === undefined
        ? ({ ...changed, automatic: [...(changed.automatic ?? []), setting] } as Versus)
        : { ...changed, [setting]: value };
  }
  return changed;
}
