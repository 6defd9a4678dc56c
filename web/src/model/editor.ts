import { computed } from "@preact/signals";
import type { Problem, Scene } from "../bridge";
import { withAutomatic } from "./automatic";
import type { Draft, Preset, Story } from "./draft";
import { isSame, withProblem } from "./edits";
import { History } from "./history";

/** The edits that may leave sliders, unknowns or a size from the previous formula. See formula-cleanup.ts. */
export type CleanupCause = "typed" | "declared";

/** The only way in which controls change the scene. */
export class Editor {
  readonly history: History<Draft>;
  readonly presets: Preset[];
  readonly scene = computed(() => this.history.present.value.scene);
  readonly story = computed(() => this.history.present.value.story);
  readonly isHeld = computed(() => this.history.present.value.beforeHold !== undefined);

  /** The preset with the same problem, ignoring parameter values. */
  readonly preset = computed(() => {
    const { problem } = this.scene.value;
    const shape = (one: Problem) => [
      one.kind,
      one.energy,
      one.model,
      one.bounds,
      !one.maximize,
      one.log,
      one.n,
    ];
    return this.presets.find(
      ({ scene }) => scene.problem.data === problem.data && isSame(shape(scene.problem), shape(problem)),
    );
  });

  #pendingCleanup: { scene: Scene; cause: CleanupCause } | undefined;

  constructor(first: Draft, presets: Preset[]) {
    this.presets = presets;
    this.history = new History(first);
  }

  /** Changes that name the same gesture undo as one. */
  edit(change: (scene: Scene) => Scene, gesture?: string): void {
    const { scene: old, fromPreset, beforeHold } = this.history.present.peek();
    const scene = change(old);
    const stillHeld = beforeHold && scene.schedule === old.schedule;
    // Sweeps and chains that are edited during a hold are kept when it is released.
    const kept = stillHeld && {
      schedule: beforeHold.schedule,
      sweeps: (scene.sweeps === old.sweeps ? beforeHold : scene).sweeps,
      chains: (scene.chains === old.chains ? beforeHold : scene).chains,
    };
    const untouched = fromPreset.filter((field) => scene[field] === old[field]);
    this.#record({ scene, fromPreset: untouched, beforeHold: kept || undefined }, gesture);
  }

  set(fields: Partial<Scene>, gesture?: string): void {
    this.edit((scene) => ({ ...scene, ...fields }), gesture);
  }

  /** Keeps the same scene object, so the run is not restarted. */
  setStory(story: Story): void {
    const draft = this.history.present.peek();
    this.history.record({ ...draft, story: { ...draft.story, ...story } }, "story");
  }

  /** Also makes the preset's settings automatic, since they were tuned for the unedited problem. */
  editProblem(change: Partial<Problem>, gesture?: string): void {
    const { scene: old, fromPreset, beforeHold } = this.history.present.peek();
    const scene = withAutomatic(withProblem({ ...old, ...beforeHold }, change), fromPreset);
    // A discrete start has an entry for each part, and their number may have changed.
    if ([change.n, change.size, change.data, change.model].some((given) => given !== undefined))
      delete scene.start;
    this.#record({ scene, fromPreset: [] }, gesture);
  }

  type(energy: string, gesture = "formula"): void {
    this.editProblem({ energy }, gesture);
    this.#pendingCleanup = { scene: this.scene.peek(), cause: "typed" };
  }

  /** Applies an edit that declares free names of the formula as sliders or unknowns. */
  declare(change: (scene: Scene) => Scene): void {
    this.edit(change);
    this.#pendingCleanup = { scene: this.scene.peek(), cause: "declared" };
  }

  /** Rewrites an ambiguous formula. Unlike other edits, this keeps a stored scene's view and automatic choices. */
  disambiguate(rewrite: (scene: Scene) => Scene): void {
    const draft = this.history.present.peek();
    this.history.record({
      ...draft,
      scene: rewrite(draft.scene),
      filled: draft.filled && rewrite(draft.filled),
    });
    if (!draft.view) this.#pendingCleanup = { scene: this.scene.peek(), cause: "typed" };
  }

  /** Returns and clears the kind of edit that produced `scene`, so that undo and redo trigger no cleanup. */
  takeCleanupCause(scene: Scene): CleanupCause | undefined {
    if (this.#pendingCleanup?.scene !== scene) return undefined;
    const { cause } = this.#pendingCleanup;
    this.#pendingCleanup = undefined;
    return cause;
  }

  /** Replaces `edited` with its cleaned-up `scene` in the same undo step, unless there has been another edit since. */
  amendEdit(edited: Scene, scene: Scene, cause: CleanupCause | undefined): void {
    const draft = this.history.present.peek();
    if (draft.scene !== edited || scene === edited) return;
    this.#pendingCleanup = cause && { scene, cause };
    this.history.amend({ ...draft, scene });
  }

  reseed(): void {
    this.set({ seed: 1 + Math.floor(Math.random() * 999_999) });
  }

  /** Stores the schedule that records a temperature hold. The run reopens at sweep `openAt`. */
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

  /** Clears `revision`: an edited scene is a new run, which need not replay an earlier sampler. */
  #record({ scene, ...rest }: Pick<Draft, "scene"> & Partial<Draft>, gesture?: string): void {
    const { story, versus, fromPreset } = this.history.present.peek();
    this.history.record(
      { story, versus, fromPreset, ...rest, scene: { ...scene, revision: undefined } },
      gesture,
    );
  }
}
