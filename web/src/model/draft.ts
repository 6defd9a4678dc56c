import type { Param, Scene, Versus, View } from "../bridge";
import type { IdsIn } from "../text/words";
import { hasSettingOf, SETTINGS, type Setting, withAutomatic } from "./automatic";
import { withProblem } from "./edits";

/** A ready-made scene. Its name and sentence are the messages `preset.ID` and `preset.ID.shows`. */
export interface Preset {
  id: IdsIn<"preset.", ".shows">;
  scene: Scene;
  /** The gallery draws the end of a run of one chain, or a landscape. These settings keep that run brief. */
  thumbnail?: Partial<Scene>;
}

export type Story = Pick<Scene, "title" | "caption">;

/** What the controls show and undo restores. */
export interface Draft {
  /** The problem and settings, without title, caption or view. It may be invalid. */
  scene: Scene;
  /** `scene` with its stored automatic choices, so that the run replays exactly. The first edit drops it. */
  filled?: Scene;
  story: Story;
  /** The second run, if two are shown side by side. Edits of the scene keep it. */
  versus?: Versus;
  /** Settings that came from a preset and have not been edited. */
  fromPreset: readonly Setting[];
  /** The settings to restore when a temperature hold is released. */
  beforeHold?: Pick<Scene, "schedule" | "sweeps" | "chains">;
  /** The sweep at which the run opens. */
  openAt?: number;
  /** The view that the scene was opened with. An edited scene has none. */
  view?: View;
  /** Set for a link, a file or a script. Such a scene needs confirmation to start if it is costly. */
  isExternal?: boolean;
  /** If set, fields that `view` omits are reset to their defaults. Otherwise the speed and the panel are kept. */
  hasCompleteView?: boolean;
}

/** Splits a scene into a draft. Automatic settings that match one of `presets` are listed in `fromPreset`. */
export function draftOf({ title, caption, view = {}, ...given }: Scene, presets: Preset[] = []): Draft {
  const filled = withExpandedParams(given);
  const { automatic = [], versus } = view;
  const { energy, data, kind } = filled.problem;
  const related = presets.filter(
    ({ scene: { problem } }) => problem.kind === kind && problem.energy === energy && problem.data === data,
  );
  const fromPreset = SETTINGS.filter(
    (setting) =>
      automatic.includes(setting) && related.some(({ scene }) => hasSettingOf(filled, scene, setting)),
  );
  const chosen = automatic.filter((field) => !fromPreset.includes(field as Setting));
  const scene = withAutomatic(filled, chosen);
  return { scene, filled, story: { title, caption }, versus, fromPreset, openAt: view.pauseAt, view };
}

/** Expands parameters that are written as a bare number. */
function withExpandedParams(scene: Scene): Scene {
  const given: Record<string, Param | number> | undefined = scene.problem.params;
  if (!given) return scene;
  const params = Object.entries(given).map(([name, param]) => [
    name,
    typeof param === "number" ? { value: param } : param,
  ]);
  return withProblem(scene, { params: Object.fromEntries(params) });
}

/** Links and scene files carry a complete view. A problem file, which has no version, leaves the view as it is. */
export function outsideDraft(scene: Scene, presets: Preset[]): Draft {
  const hasCompleteView = scene.version !== undefined || scene.view !== undefined;
  return { ...draftOf(scene, presets), isExternal: true, hasCompleteView };
}

export function presetDraft({ scene }: Pick<Preset, "scene">): Draft {
  return { ...draftOf(scene), fromPreset: SETTINGS };
}
