import { computed, signal } from "@preact/signals";
import type { AnnealError, Description, Engine, Scene } from "../bridge";
import { blamesInput } from "../bridge/error";
import { hasLongFormula } from "../bridge/stored";
import { type Cost, costOf, costOfText, exceedsBudget, parseTimeout } from "./cost";
import type { Draft } from "./draft";
import { isSame, paramValues, withParamValues } from "./edits";
import type { Player } from "./player";

/** Why the engine refused a scene. */
export interface Refusal {
  scene: Scene;
  error: AnnealError;
  /** Set if only the value of a slider that is being dragged was refused. */
  isOfPreview?: boolean;
}

/** Turns drafts into runs. While a draft is refused, the last good scene keeps running. */
export class SceneLoader {
  readonly refusal = signal<Refusal | undefined>(undefined);
  /** Set while the draft waits for the user to start it, because it is costly or they stopped it. */
  readonly idle = signal<{ cost?: Cost } | undefined>(undefined);
  /** True while the draft waits for the build of the engine that it needs. */
  readonly isDownloading = signal(false);
  /** True if there is no run and there will be none until the user acts. */
  readonly awaitsUser = computed(() => !this.#player.run.value && !!(this.idle.value ?? this.refusal.value));
  readonly #engine: Engine;
  readonly #player: Player;
  /** True from the arrival of an external scene until it, or an edit of it, has run. */
  #needsCostCheck = false;
  /** The scenes loaded while `#needsCostCheck` was set. Undo may return to one, which must be checked again. */
  readonly #unchecked = new WeakSet<Scene>();
  readonly #confirmed = new WeakSet<Scene>();
  #cancelPreload: (() => void) | undefined;

  constructor(engine: Engine, player: Player) {
    this.#engine = engine;
    this.#player = player;
  }

  /**
   * Queues a draft to be run. `onOutcome` is called when the run has opened, or with the error if the scene is
   * invalid. It resolves to true if it has replaced the draft, whose error is then not shown. Its cost is
   * that of being shown with the view `costedView`.
   */
  load(draft: Draft, onOutcome?: (error?: AnnealError) => Promise<boolean>, costedView = draft.view): void {
    const { scene, filled = scene, openAt = 0, view, isExternal = false } = draft;
    const isUnchecked = isExternal || this.#unchecked.has(scene);
    this.#needsCostCheck = isUnchecked || (this.#needsCostCheck && !view);
    if (this.#needsCostCheck) this.#unchecked.add(scene);
    this.#cancelPreload?.();
    if (this.#player.isSlow.peek() && !this.#player.failure.peek()) this.#player.stop();
    this.#player.queue.put("load", async () => {
      if (!(await this.#preload(scene))) return;
      this.#engine.allowSilence(parseTimeout(scene));
      const { cost, description } = await this.#checkCost({ ...draft, view: costedView });
      this.idle.value = cost && { cost };
      if (cost) {
        this.refusal.value = undefined;
        return this.#player.stop();
      }
      const error = await refusalOf(this.#player.open({ scene, filled, description }, openAt));
      if (!error) {
        this.#needsCostCheck = false;
        this.refusal.value = undefined;
      }
      if (await onOutcome?.(error)) return;
      this.refusal.value = error && { scene, error };
      // An invalid edit keeps the last good run, but a newly opened scene is unrelated to it.
      if (error) await (view ? this.#player.stop() : this.#keepLastGood(scene));
    });
  }

  /** Exempts a scene from the cost check. */
  confirm(scene: Scene): void {
    this.#confirmed.add(scene);
  }

  /** Cancels all queued and running work, even in the middle of a sweep. */
  stop(): void {
    this.#player.queue.clear();
    this.#player.stop();
    this.idle.value = {};
  }

  /** Shows parameter values on the live chains while a slider is dragged. */
  preview(scene: Scene): void {
    this.#player.queue.put("preview", async () => {
      const error = await refusalOf(this.#player.preview(paramValues(scene)));
      const current = this.refusal.peek();
      // An error in the formula takes priority over one in the preview.
      if (current?.error.line !== undefined && !current.isOfPreview) return;
      this.refusal.value = error && { scene, error, isOfPreview: true };
    });
  }

  /** `cost` is set if the user must confirm it first. The description, if one was needed, is reused for the run. */
  async #checkCost({
    scene,
    filled = scene,
    view,
  }: Draft): Promise<{ cost?: Cost; description?: Description }> {
    if (!this.#needsCostCheck || this.#confirmed.has(scene)) return {};
    if (hasLongFormula(filled)) return { cost: costOfText(filled) };
    // An invalid scene fails in the same way when it is opened, and is reported then.
    const description = await this.#engine.describe(filled).catch(ignoreInputError);
    const cost = description && costOf(description, view);
    return cost && exceedsBudget(cost) ? { cost } : { description };
  }

  /** Waits for the engine build that a scene needs. Resolves to false as soon as a newer draft is loaded. */
  #preload(scene: Scene): Promise<boolean> {
    // A build that has arrived is ready before any timer fires.
    const timer = setTimeout(() => {
      this.isDownloading.value = true;
    });
    return new Promise<boolean>((resolve, reject) => {
      this.#cancelPreload = () => resolve(false);
      this.#engine.preload(scene).then(() => resolve(true), reject);
    }).finally(() => {
      clearTimeout(timer);
      this.isDownloading.value = false;
    });
  }

  /** Sliders and the seed go on working for the old formula while the new one is half typed. */
  async #keepLastGood(draft: Scene): Promise<void> {
    const good = this.#player.run.peek();
    if (!good) return this.#player.stop(); // which clears a failure, now that the engine has answered
    const adjusted = { ...withParamValues(good.scene, paramValues(draft)), seed: draft.seed };
    const isChanged = !isSame(adjusted, good.scene);
    if (isChanged && !(await refusalOf(this.#player.open({ scene: adjusted, filled: adjusted }, 0)))) return;
    if (this.#player.followsScene) await this.#player.resumeSeek();
    else await this.#player.open(good, 0);
  }
}

/** Resolves to the error if the call rejects its input. Failures of the engine itself are rethrown. */
async function refusalOf(call: Promise<unknown>): Promise<AnnealError | undefined> {
  try {
    await call;
  } catch (error) {
    if (blamesInput(error)) return error;
    throw error;
  }
}

/** A rejection handler that gives undefined for invalid input, and rethrows failures of the engine itself. */
export function ignoreInputError(error: unknown): undefined {
  if (!blamesInput(error)) throw error;
}
