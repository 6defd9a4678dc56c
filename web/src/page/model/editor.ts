import { computed } from "@preact/signals";
import type { Problem, Scene, View } from "../../bridge";
import { PRESETS, type Preset } from "../presets/presets";
import { isDiscrete, isSame, withProblem } from "./edits";
import { History } from "./history";

export type Story = Pick<Scene, "title" | "caption">;
type Setting = NonNullable<View["automatic"]>[number];

/** What the controls show and undo restores. */
export interface Draft {
  /** What decides the run, with no story and no view. It may be invalid. */
  scene: Scene;
  story: Story;
  /** Settings that came with the formula, and that the user has left alone. */
  inherited: Setting[];
  /** The settings that a temperature held by hand replaced. */
  beforeHold?: Pick<Scene, "schedule" | "sweeps" | "chains">;
  /** The sweep at which the run opens. */
  openAt?: number;
  /** The view that the scene was opened with. */
  view?: View;
}

export const SETTINGS: Setting[] = ["chains", "sweeps", "start", "schedule", "proposal"];

/** Takes apart a scene from a link or a file. */
export function draftOf({ title, caption, view = {}, ...scene }: Scene): Draft {
  return { scene, story: { title, caption }, inherited: view.automatic ?? [], openAt: view.pauseAt, view };
}

export function presetDraft({ scene }: Preset): Draft {
  return { ...draftOf(scene), inherited: SETTINGS };
}

/** The only way in which controls change the scene. */
export class Editor {
  readonly history: History<Draft>;
  readonly scene = computed(() => this.history.present.value.scene);
  readonly story = computed(() => this.history.present.value.story);
  readonly isHeld = computed(() => this.history.present.value.beforeHold !== undefined);

  /** The preset whose landscape this is, whatever its sliders say. */
  readonly preset = computed(() => {
    const { problem } = this.scene.value;
    const shape = ({ kind, energy, bounds, maximize, log, n }: Problem) => [
      kind,
      energy,
      bounds,
      !maximize,
      log,
      n,
    ];
    return PRESETS.find(
      ({ scene }) => scene.problem.data === problem.data && isSame(shape(scene.problem), shape(problem)),
    );
  });

  constructor(first: Draft) {
    this.history = new History(first);
  }

  /** Changes that name the same gesture undo as one. */
  edit(change: (scene: Scene) => Scene, gesture?: string): void {
    const { scene: old, beforeHold } = this.history.present.peek();
    const scene = change(old);
    const stillHeld = beforeHold && scene.schedule === old.schedule;
    // What the user sets during a hold outlasts it.
    const kept = stillHeld && {
      schedule: beforeHold.schedule,
      sweeps: (scene.sweeps === old.sweeps ? beforeHold : scene).sweeps,
      chains: (scene.chains === old.chains ? beforeHold : scene).chains,
    };
    const inherited = this.history.present.peek().inherited.filter((field) => scene[field] === old[field]);
    this.#record({ scene, inherited, beforeHold: kept || undefined }, gesture);
  }

  set(fields: Partial<Scene>, gesture?: string): void {
    this.edit((scene) => ({ ...scene, ...fields }), gesture);
  }

  /** The run carries on, since its scene is the same object. */
  tell(story: Story): void {
    const draft = this.history.present.peek();
    this.history.record({ ...draft, story: { ...draft.story, ...story } }, "story");
  }

  /** Inherited settings suit the problem that they came with, so they turn automatic. */
  pose(change: Partial<Problem>, gesture?: string): void {
    const { scene: old, inherited, beforeHold } = this.history.present.peek();
    const scene = withProblem({ ...old, ...beforeHold }, change);
    for (const field of inherited) delete scene[field];
    // A discrete start has an entry for each part, and their number may have changed.
    if (isDiscrete(scene) && change.energy === undefined) delete scene.start;
    this.#record({ scene, inherited: [] }, gesture);
  }

  type(energy: string): void {
    this.pose({ energy }, "formula");
  }

  reseed(): void {
    this.set({ seed: 1 + Math.floor(Math.random() * 999_999) });
  }

  /** Adopts the schedule that records a hold, and carries on from the sweep it had reached. */
  keepHold({ schedule, sweeps, chains }: Scene, openAt: number): void {
    const { scene, beforeHold } = this.history.present.peek();
    const draft = {
      // A longer run could be given fewer chains automatically, so their number is kept too.
      scene: { ...scene, schedule, sweeps, chains },
      beforeHold: beforeHold ?? { schedule: scene.schedule, sweeps: scene.sweeps, chains: scene.chains },
      openAt,
    };
    this.#record(draft, "hold");
  }

  dropHold(): void {
    const { scene, beforeHold } = this.history.present.peek();
    this.#record({ scene: { ...scene, ...beforeHold } });
  }

  /** An edited scene is a new run, so it no longer claims the sampler of the one it came from. */
  #record({ scene, ...rest }: Pick<Draft, "scene"> & Partial<Draft>, gesture?: string): void {
    const { story, inherited } = this.history.present.peek();
    this.history.record({ story, inherited, ...rest, scene: { ...scene, revision: undefined } }, gesture);
  }
}
