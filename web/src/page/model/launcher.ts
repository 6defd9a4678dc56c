import { signal } from "@preact/signals";
import type { AnnealError, Engine, Scene } from "../../bridge";
import { blamesInput } from "../../bridge/error";
import { isDiscrete, isSame, paramValues, withParamValues, withSliders } from "./edits";
import type { Player } from "./player";

const MOST_OFFERS = 12;
const SMALLEST_DISCRETE: Scene = { problem: { kind: "bits", n: 1, energy: "x[1]" } };

/** Why the engine refused a scene. */
export interface Refusal {
  scene: Scene;
  error: AnnealError;
  /** Every name in the formula that is worth declaring. */
  undeclared: string[];
}

/** Turns drafts into runs. While a draft is refused, the last good scene keeps running. */
export class Launcher {
  readonly refusal = signal<Refusal | undefined>(undefined);
  readonly #engine: Engine;
  readonly #player: Player;
  #hasWholeEngine = false;
  #giveWay: (() => void) | undefined;

  constructor(engine: Engine, player: Player) {
    this.#engine = engine;
    this.#player = player;
  }

  launch(scene: Scene, openAt = 0, onOpen?: () => void): void {
    this.#giveWay?.();
    this.#player.queue.put("launch", async () => {
      if (isDiscrete(scene) && !(await this.#awaitWholeEngine())) return;
      const error = await refusalOf(this.#player.open(scene, openAt));
      if (!error) onOpen?.();
      const undeclared = await this.#undeclared(scene, error);
      this.refusal.value = error && { scene, error, undeclared };
      if (error) await this.#keepLastGood(scene);
    });
  }

  /** Shows parameter values on the live chains while a slider is dragged. */
  preview(scene: Scene): void {
    this.#player.queue.put("preview", async () => {
      const error = await refusalOf(this.#player.preview(paramValues(scene)));
      const standing = this.refusal.peek();
      // A formula that is half typed stays the thing to complain about.
      if (standing?.error.line !== undefined) return;
      this.refusal.value = error && { scene, error, undeclared: [] };
    });
  }

  /** The first discrete problem waits for a download. A newer draft must not, so it ends the wait with false. */
  #awaitWholeEngine(): boolean | Promise<boolean> {
    if (this.#hasWholeEngine) return true;
    return new Promise((resolve, reject) => {
      this.#giveWay = () => resolve(false);
      this.#engine.describe(SMALLEST_DISCRETE).then(() => {
        this.#hasWholeEngine = true;
        resolve(true);
      }, reject);
    });
  }

  /** Sliders and the seed go on working for the old formula while the new one is half typed. */
  async #keepLastGood(draft: Scene): Promise<void> {
    const good = this.#player.run.peek()?.scene;
    if (!good) return;
    const adjusted = { ...withParamValues(good, paramValues(draft)), seed: draft.seed };
    for (const scene of [adjusted, good]) {
      if (isSame(scene, good) && this.#player.followsScene) return this.#player.resumeSeek();
      if (!(await refusalOf(this.#player.open(scene, 0)))) return;
    }
  }

  /** The engine stops at the first unknown name, so declare each in turn and ask again. */
  async #undeclared(scene: Scene, first: AnnealError | undefined): Promise<string[]> {
    const names: string[] = [];
    let error = first;
    while (error?.code === "unknown-name" && error.field === "problem.energy") {
      const offered = String(error.args.offer ?? "").split(" ");
      const fresh = offered.filter((name) => name && !names.includes(name));
      if (fresh.length === 0 || names.length >= MOST_OFFERS) break;
      names.push(...fresh);
      error = await refusalOf(this.#engine.describe(withSliders(scene, names)));
    }
    return names;
  }
}

/** The error if the call blamed its input. Failures of the engine itself are thrown on. */
async function refusalOf(call: Promise<unknown>): Promise<AnnealError | undefined> {
  try {
    await call;
    return undefined;
  } catch (error) {
    if (blamesInput(error)) return error;
    throw error;
  }
}
