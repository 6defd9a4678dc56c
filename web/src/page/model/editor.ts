import { computed } from "@preact/signals";
import type { Scene } from "../../bridge";
import type { Preset } from "../presets/presets";
import { isSame, withProblem } from "./edits";
import { History } from "./history";

/** What the controls show and undo restores. Its scene may be invalid. */
export interface Draft {
  scene: Scene;
  /** The preset that the scene grew from, until its formula is edited. */
  preset?: Preset;
  /** The settings that a temperature held by hand replaced. */
  beforeHold?: Pick<Scene, "schedule" | "sweeps" | "chains">;
  /** The sweep at which the run opens. */
  openAt?: number;
}

const TUNED_FIELDS = ["schedule", "proposal", "chains", "sweeps", "start"] as const;

/** The only way in which controls change the scene. */
export class Editor {
  readonly history: History<Draft>;
  readonly scene = computed(() => this.history.present.value.scene);
  readonly isHeld = computed(() => this.history.present.value.beforeHold !== undefined);

  /** The preset whose landscape this still is, whatever its sliders say. */
  readonly preset = computed(() => {
    const { scene, preset } = this.history.present.value;
    const shape = ({ problem }: Scene) => [problem.bounds, !problem.maximize, problem.log];
    return preset && isSame(shape(scene), shape(preset.scene)) ? preset : undefined;
  });

  constructor(first: Draft) {
    this.history = new History(first);
  }

  /** Changes that name the same gesture undo as one. */
  edit(change: (scene: Scene) => Scene, gesture?: string): void {
    const { scene: old, preset, beforeHold } = this.history.present.peek();
    const scene = change(old);
    const stillHeld = beforeHold && scene.schedule === old.schedule;
    // What the user sets during a hold outlasts it.
    const kept = stillHeld && {
      schedule: beforeHold.schedule,
      sweeps: (scene.sweeps === old.sweeps ? beforeHold : scene).sweeps,
      chains: (scene.chains === old.chains ? beforeHold : scene).chains,
    };
    this.history.record({ scene, preset, beforeHold: kept || undefined }, gesture);
  }

  set(fields: Partial<Scene>, gesture?: string): void {
    this.edit((scene) => ({ ...scene, ...fields }), gesture);
  }

  choose(preset: Preset): void {
    this.history.record({ scene: preset.scene, preset });
  }

  /** A preset's settings suit its own formula, so those the user left alone turn automatic. */
  type(energy: string): void {
    const { scene: old, preset, beforeHold } = this.history.present.peek();
    const scene = withProblem({ ...old, ...beforeHold }, { energy });
    for (const field of TUNED_FIELDS) {
      if (preset && scene[field] === preset.scene[field]) delete scene[field];
    }
    this.history.record({ scene }, "formula");
  }

  reseed(): void {
    this.set({ seed: 1 + Math.floor(Math.random() * 999_999) });
  }

  /** Adopts the schedule that records a hold, and carries on from the sweep it had reached. */
  keepHold({ schedule, sweeps, chains }: Scene, openAt: number): void {
    const { scene, preset, beforeHold } = this.history.present.peek();
    const draft = {
      // A longer run could be given fewer chains automatically, so their number is kept too.
      scene: { ...scene, schedule, sweeps, chains },
      preset,
      beforeHold: beforeHold ?? { schedule: scene.schedule, sweeps: scene.sweeps, chains: scene.chains },
      openAt,
    };
    this.history.record(draft, "hold");
  }

  dropHold(): void {
    const { scene, preset, beforeHold } = this.history.present.peek();
    this.history.record({ scene: { ...scene, ...beforeHold }, preset });
  }
}
