import { computed, effect, signal } from "@preact/signals";
import type { Engine, Reference, Scene } from "../../bridge";
import { type Draft, Editor } from "./editor";
import { withParamValues } from "./edits";
import { Launcher } from "./launcher";
import { Player } from "./player";
import { Surveyor } from "./surveyor";
import { Viewport } from "./viewport";

export interface PlaygroundOptions {
  engine: Engine;
  reference: Reference;
  first: Draft;
  autoplay: boolean;
}

/**
 * The whole state of one playground. Data flows one way:
 *
 *     controls → editor → launcher → player → surveyor, canvas and charts
 *
 * The engine is borrowed, so several playgrounds can share one.
 */
export class Playground {
  readonly engine: Engine;
  readonly reference: Reference;
  readonly editor: Editor;
  readonly launcher: Launcher;
  readonly player: Player;
  readonly viewport: Viewport;
  readonly surveyor: Surveyor;
  /** The id of the open panel. */
  readonly panel = signal<string | undefined>(undefined);

  readonly #effects: (() => void)[];

  constructor({ engine, reference, first, autoplay }: PlaygroundOptions) {
    this.engine = engine;
    this.reference = reference;
    this.editor = new Editor(first);
    this.player = new Player(engine);
    this.launcher = new Launcher(engine, this.player);
    this.viewport = new Viewport(computed(() => this.player.run.value?.scene));
    this.surveyor = new Surveyor(engine, this.player, this.viewport);
    this.player.playing.value = autoplay;

    const box = computed(() => {
      const problem = this.player.run.value?.scene.problem;
      return JSON.stringify([problem?.bounds, problem?.log]);
    });
    this.#effects = [
      effect(() => this.launcher.launch(this.editor.history.present.value)),
      effect(() => this.player.follow(this.viewport.followed.value)),
      box.subscribe(() => this.viewport.fit()),
      this.editor.preset.subscribe((preset) => {
        if (preset) this.viewport.sameScale.value = preset.sameScale ?? false;
      }),
      // A chain that no longer exists cannot be followed.
      this.player.run.subscribe((run) => {
        const followed = this.viewport.followed.peek() ?? 0;
        if (run && followed >= run.live.scene.chains) this.viewport.follow(undefined);
      }),
    ];
  }

  dragParam(name: string, value: number): void {
    this.player.gesture.value = "adjust";
    this.launcher.preview(withParamValues(this.editor.scene.peek(), { [name]: value }));
  }

  setParam(name: string, value: number): void {
    this.player.gesture.value = undefined;
    this.editor.edit((scene) => withParamValues(scene, { [name]: value }), `param ${name}`);
  }

  dragTemperature(temperature: number): void {
    this.player.gesture.value = "adjust";
    this.player.steer(temperature);
  }

  holdTemperature(temperature: number): void {
    this.player.gesture.value = undefined;
    this.player.steer(temperature, (scene: Scene, sweep) => this.editor.keepHold(scene, sweep));
  }

  /** Starts the draft afresh, which also brings a dead worker back. */
  recover(): void {
    this.launcher.launch({ scene: this.editor.scene.peek() });
  }

  close(): void {
    for (const stop of this.#effects) stop();
    this.surveyor.close();
    this.player.close();
  }
}
