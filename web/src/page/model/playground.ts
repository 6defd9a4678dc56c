import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Engine, FilledScene, Inspection, Reference, Result, Scene, View } from "../../bridge";
import { topicsFor } from "../panels/topics";
import { Comparer } from "./comparer";
import { type Draft, Editor, SETTINGS } from "./editor";
import { dimensionOf, followsSchedule, withParamValues } from "./edits";
import { Launcher } from "./launcher";
import { Player } from "./player";
import { Surveyor } from "./surveyor";
import { Viewport } from "./viewport";

export interface PlaygroundOptions {
  engine: Engine;
  reference: Reference;
  first: Draft;
  autoplay: boolean;
  /** Inside an article, whose scrolling comes first. */
  isEmbedded: boolean;
}

/**
 * The whole state of one playground. Data flows one way:
 *
 *     controls → editor → launcher → player → surveyor, comparer, canvas and charts
 *
 * The engine is borrowed, so several playgrounds can share one.
 */
export class Playground {
  readonly engine: Engine;
  readonly reference: Reference;
  readonly isEmbedded: boolean;
  readonly editor: Editor;
  readonly launcher: Launcher;
  readonly player: Player;
  readonly viewport: Viewport;
  readonly surveyor: Surveyor;
  readonly comparer: Comparer;
  /** The followed chain's move, while it is being inspected, and the moment that it led to. */
  readonly inspected = signal<{ inspection: Inspection; result: Result } | undefined>(undefined);
  /** The region that a drag on the landscape will draw. */
  readonly picking = signal<number | undefined>(undefined);
  readonly panel = signal<View["panel"]>(undefined);
  readonly topic = signal<View["topic"]>(undefined);
  /** Why the latest link or file did not open. The scene is as it was. */
  readonly unopened = signal<unknown>(undefined);

  /** Whether the picture has a place for the exact distribution. */
  readonly isCompared = computed(() => {
    const scene = this.player.run.value?.scene;
    return !!scene && this.viewport.showsExact.value && followsSchedule(scene) && dimensionOf(scene) <= 2;
  });

  /** The running scene with its story and view: what a link, an embed or a file holds. */
  readonly shared = computed((): FilledScene | undefined => {
    const run = this.player.run.value;
    if (!run) return undefined;
    const { story, inherited, view: opened } = this.editor.history.present.value;
    const speed = this.player.speed.value;
    const panel = this.panel.value;
    const automatic = SETTINGS.filter((field) => inherited.includes(field) || isLeftOut(run.scene[field]));
    const view: View = {
      ...this.viewport.shared.value,
      pauseAt: run.scene === this.editor.scene.value ? opened?.pauseAt : undefined,
      speed: speed === "normal" ? undefined : speed,
      panel,
      topic: panel && topicsFor(panel, run.scene).find((topic) => topic === this.topic.value),
      automatic,
    };
    const { version, revision, ...rest } = run.live.scene;
    return {
      version,
      revision,
      title: story.title || undefined,
      caption: story.caption || undefined,
      ...rest,
      view,
    };
  });

  readonly #closing = new AbortController();
  /** Aborts on `close`, for work that outlasts the component which began it. */
  readonly closed = this.#closing.signal;

  readonly #effects: (() => void)[];
  #launched: Scene | undefined;

  constructor({ engine, reference, first, autoplay, isEmbedded }: PlaygroundOptions) {
    this.engine = engine;
    this.reference = reference;
    this.isEmbedded = isEmbedded;
    this.editor = new Editor(first);
    this.player = new Player(engine);
    this.launcher = new Launcher(engine, this.player);
    this.viewport = new Viewport(computed(() => this.player.run.value?.scene));
    this.surveyor = new Surveyor(engine, this.player, this.viewport);
    this.comparer = new Comparer(engine, this.player, this.viewport, () => this.surveyor.size.value);
    this.player.playing.value = autoplay;

    const box = computed(() => {
      const problem = this.player.run.value?.scene.problem;
      return JSON.stringify([problem?.bounds, problem?.log]);
    });
    this.#effects = [
      effect(() => {
        const draft = this.editor.history.present.value;
        if (draft.scene !== this.#launched) untracked(() => this.#launch(draft));
      }),
      effect(() => this.player.follow(this.viewport.followed.value)),
      box.subscribe(() => this.viewport.reset()),
      // A chain that no longer exists cannot be followed.
      this.player.run.subscribe((run) => {
        const followed = this.viewport.followed.peek() ?? 0;
        if (run && followed >= run.live.scene.chains) this.viewport.follow(undefined);
      }),
    ];
  }

  /** Replaces the scene. Undo brings the old one back. */
  open(draft: Draft, autoplay = true): void {
    batch(() => {
      this.player.playing.value = autoplay;
      this.editor.history.record(draft);
    });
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
    this.launcher.launch(this.editor.scene.peek());
  }

  close(): void {
    this.#closing.abort();
    for (const stop of this.#effects) stop();
    this.surveyor.close();
    this.comparer.close();
    this.player.close();
  }

  #launch({ scene, openAt, view }: Draft): void {
    this.#launched = scene;
    this.unopened.value = undefined;
    if (view) {
      // Before the run opens, so that the followed chain has a trail at the sweep it opens at.
      this.viewport.follow(view.follow);
      if (view.pauseAt !== undefined) this.player.playing.value = false;
    }
    this.launcher.launch(scene, openAt, () => view && this.#show(view));
  }

  #show(view: View): void {
    batch(() => {
      this.viewport.show(view);
      this.player.speed.value = view.speed ?? this.player.speed.peek();
      this.panel.value = view.panel ?? this.panel.peek();
      if (view.panel) this.topic.value = view.topic;
    });
  }
}

function isLeftOut(setting: unknown): boolean {
  return setting === undefined || setting === "auto" || (setting as { kind?: string }).kind === "auto";
}
