import { effect, signal } from "@preact/signals";
import type { RaceOptions, RaceProgress, Scene } from "../../../bridge";
import type { Run } from "../../model/player";
import type { Playground } from "../../model/playground";

type Status<Outcome> =
  | { kind: "idle" }
  | { kind: "running"; progress: RaceProgress }
  /** What was asked changed before there was an answer. */
  | { kind: "overtaken" }
  | { kind: "failed"; error: unknown }
  | { kind: "done"; outcome: Outcome };

/** What was left automatic stays so, and pays for its pilot. The size is pinned, as it is in a link. */
export function sceneToRace({ scene, live }: Run): Scene {
  return { ...scene, chains: live.scene.chains, sweeps: live.scene.sweeps };
}

/**
 * A race or a search on a playground's scene. It carries on while other panels are shown, and its outcome is
 * only ever given beside the scene and the terms that it answers.
 */
export class Contest<Outcome> {
  readonly #playground: Playground;
  readonly #status = signal<Status<Outcome>>({ kind: "idle" });
  #asked = { scene: "", terms: "" };
  #running: AbortController | undefined;

  constructor(playground: Playground) {
    this.#playground = playground;
    const stopWatching = effect(() => {
      if (this.#sceneKey() !== this.#asked.scene) this.#stop("overtaken");
    });
    playground.closed.addEventListener("abort", () => {
      stopWatching();
      this.cancel();
    });
  }

  statusUnder(terms: object): Status<Outcome> {
    const status = this.#status.value;
    const isAsked = this.#sceneKey() === this.#asked.scene && JSON.stringify(terms) === this.#asked.terms;
    return isAsked || status.kind === "overtaken" ? status : { kind: "idle" };
  }

  /** Stops work that was begun on other terms. */
  holdTo(terms: object): void {
    if (JSON.stringify(terms) !== this.#asked.terms) this.#stop("overtaken");
  }

  /** `terms` are all that the outcome depends on, besides the scene. */
  async start(terms: object, work: (options: RaceOptions) => Promise<Outcome>): Promise<void> {
    this.cancel();
    this.#asked = { scene: this.#sceneKey(), terms: JSON.stringify(terms) };
    this.#running = new AbortController();
    const { signal: stopped } = this.#running;
    const report = (status: Status<Outcome>) => {
      if (!stopped.aborted) this.#status.value = status;
    };
    const onProgress = (progress: RaceProgress) => report({ kind: "running", progress });
    onProgress({ done: 0, runs: 0 });
    try {
      report({ kind: "done", outcome: await work({ signal: stopped, onProgress }) });
    } catch (error) {
      report({ kind: "failed", error });
    }
  }

  cancel(): void {
    this.#stop("idle");
  }

  #stop(kind: "idle" | "overtaken"): void {
    if (this.#status.peek().kind !== "running") return;
    this.#running?.abort();
    this.#status.value = { kind };
  }

  #sceneKey(): string {
    const run = this.#playground.player.run.value;
    return run ? JSON.stringify(sceneToRace(run)) : "";
  }
}
