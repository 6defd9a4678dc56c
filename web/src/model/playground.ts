import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import {
  AnnealError,
  type Description,
  type Engine,
  type FilledScene,
  type Inspection,
  type Reference,
  type Result,
  type Scene,
  type View,
} from "../bridge";
import { automaticFields } from "./automatic";
import { followsSchedule, kindCapabilities } from "./capabilities";
import type { Draft, Preset } from "./draft";
import { Editor } from "./editor";
import { type Coordinate, withParamValues } from "./edits";
import { ExactDistribution } from "./exact-distribution";
import { withErrorRepaired, withoutPresetSliders, withoutUnused, withSizeOfLists } from "./formula-cleanup";
import { LandscapeSampler } from "./landscape-sampler";
import { withModelRepaired } from "./model-cleanup";
import { Player, type Run } from "./player";
import { SceneLoader } from "./scene-loader";
import { topicsFor } from "./topics";
import type { Pair } from "./versus/pair";
import { Viewport } from "./viewport";

/** How many times a draft is restarted automatically after its worker crashes. */
const MAX_RESTARTS = 3;

interface PlaygroundOptions {
  engine: Engine;
  reference: Reference;
  presets: Preset[];
  first: Draft;
  autoplay: boolean;
  /** In an embed, gestures leave scrolling to the host page. */
  isEmbedded: boolean;
  /** Makes it the second of two runs, which shares the first's view, panel and landscape, and is loaded by their `Pair`. */
  beside?: { main: Playground; editor: Editor };
}

/**
 * The whole state of one playground. Data flows one way:
 *
 *     controls → editor → scene loader → player → landscape sampler, exact distribution, canvas and charts
 *
 * The engine is borrowed, so several playgrounds can share one.
 */
export class Playground {
  readonly engine: Engine;
  readonly reference: Reference;
  readonly isEmbedded: boolean;
  /** The playground itself, or for the second of two runs the first's. */
  readonly main: Playground;
  readonly editor: Editor;
  readonly sceneLoader: SceneLoader;
  readonly player: Player;
  readonly viewport: Viewport;
  readonly landscapeSampler: LandscapeSampler;
  readonly exactDistribution: ExactDistribution;
  /** The followed chain's move, while it is being inspected, and the moment that it led to. */
  readonly inspected = signal<{ inspection: Inspection; result: Result } | undefined>(undefined);
  /** The index of the region that a drag on the landscape will define. */
  readonly picking = signal<number | undefined>(undefined);
  readonly panel: Signal<View["panel"]>;
  readonly topic: Signal<View["topic"]>;
  /** Why the latest link or file failed to open. The scene is unchanged. */
  readonly openError = signal<unknown>(undefined);

  /** The number of files that are being read. */
  readonly filesOpening = signal(0);

  /** True from a crash until the run is back where it was. */
  readonly isRestarting = signal(false);

  /** The second run's settings, if two are shown side by side. */
  readonly versus = computed(() => this.editor.history.present.value.versus);
  /** The two runs, once there is a second and the code for it has arrived. */
  readonly pair = signal<Pair | undefined>(undefined);

  /** What the running problem can do. Until one runs, the draft's kind stands in. */
  readonly capabilities = computed(
    () => this.player.run.value?.description.capabilities ?? kindCapabilities(this.editor.scene.value),
  );

  /** Whether the picture has room for the exact distribution. Of two, both have if either draws it. */
  readonly isCompared = computed((): boolean => {
    if (!this.viewport.showsExact.value || this.player.dimension.value > 2) return false;
    const runs = [this.main, this.main.pair.value?.second].map((side) => side?.player.run.value);
    return runs.some((run) => run && followsSchedule(run.scene));
  });

  /** The running scene with its story and view: what a link, an embed or a file holds. */
  readonly shared = computed((): FilledScene | undefined => {
    const run = this.player.run.value;
    if (!run) return undefined;
    const { story, fromPreset, view: opened } = this.editor.history.present.value;
    const speed = this.player.speed.value;
    const panel = this.panel.value;
    const view: View = {
      ...this.viewport.shared.value,
      pauseAt: run.scene === this.editor.scene.value ? opened?.pauseAt : undefined,
      speed: speed === "normal" ? undefined : speed,
      panel,
      topic:
        panel &&
        topicsFor(panel, run.description.capabilities, run.description).find(
          (topic) => topic === this.topic.value,
        ),
      versus: this.pair.value ? this.pair.value.stored.value : this.versus.value,
      automatic: automaticFields(run.scene, run.live.scene, fromPreset),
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

  #loadedScene: Scene | undefined;
  /** The coordinates of the latest formula that had bounds. They come back if a model stops being one. */
  #lastBounds: Coordinate[] = [];
  /** The description of the latest run that was not typed over while it opened. One that was got no cleanup. */
  #cleanedUp: Description | undefined;
  #restarts = 0;

  constructor({ engine, reference, presets, first, autoplay, isEmbedded, beside }: PlaygroundOptions) {
    this.engine = engine;
    this.reference = reference;
    this.isEmbedded = isEmbedded;
    this.main = beside?.main ?? this;
    this.panel = beside?.main.panel ?? signal(undefined);
    this.topic = beside?.main.topic ?? signal(undefined);
    this.editor = beside?.editor ?? new Editor(first, presets);
    this.player = new Player(engine);
    this.sceneLoader = new SceneLoader(engine, this.player);
    this.viewport = new Viewport(this.player.run, beside?.main.viewport);
    this.landscapeSampler = beside?.main.landscapeSampler ?? new LandscapeSampler(this);
    this.exactDistribution = new ExactDistribution(this);
    this.player.playing.value = autoplay;

    this.onClose(
      effect(() => this.player.follow(this.viewport.followed.value, this.viewport.showsPath.value)),
      this.player.failure.subscribe((failure) => this.#restartAfter(failure)),
    );
    if (beside) return;

    let box: string | undefined;
    this.onClose(
      () => this.#closePair(),
      effect(() => {
        const draft = this.editor.history.present.value;
        untracked(() => {
          if (draft.versus) this.openPair();
          else this.#closePair();
          if (draft.scene !== this.#loadedScene) this.#loadDraft(draft);
        });
      }),
      this.player.run.subscribe((run) => {
        const latest = run ? JSON.stringify(run.coordinates.map(({ bounds, log }) => [bounds, log])) : box;
        if (latest !== box) this.viewport.reset();
        box = latest;
        // A chain that no longer exists cannot be followed.
        const followed = this.viewport.followed.peek() ?? 0;
        if (run && followed >= run.live.scene.chains) this.viewport.follow(undefined);
      }),
    );
  }

  /** Replaces the scene. Undo brings the old one back. */
  open(draft: Draft, autoplay = true): void {
    batch(() => {
      this.player.playing.value = autoplay;
      this.editor.history.record(draft);
    });
  }

  /** Fetches the code for two runs, before any draft that is loaded later. If that fails, the stage says so. */
  openPair(): void {
    if (this.pair.peek()) return;
    this.player.queue.put("pair", async () => {
      const code = await import("./versus/pair").catch(() => undefined);
      if (!code || this.pair.peek() || !this.versus.peek() || this.closed.aborted) return;
      const { engine, reference, isEmbedded, editor, player } = this;
      const options = {
        engine,
        reference,
        isEmbedded,
        presets: editor.presets,
        autoplay: player.playing.peek(),
      };
      const first = editor.history.present.peek();
      this.pair.value = new code.Pair(
        this,
        (own) => new Playground({ ...options, first, beside: { main: this, editor: own } }),
      );
    });
  }

  dragParam(name: string, value: number): void {
    this.player.gesture.value = "adjust";
    this.sceneLoader.preview(withParamValues(this.editor.scene.peek(), { [name]: value }));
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
    const pair = this.pair.peek();
    if (pair) pair.hold(temperature);
    else this.player.steer(temperature, (scene: Scene, sweep) => this.editor.keepHold(scene, sweep));
  }

  /** Reloads the draft, on a new worker if the old one died. If it was running, it resumes at the same sweep. */
  recover(): void {
    const draft = this.editor.history.present.peek();
    if (this.player.run.peek()?.scene !== draft.scene) this.#open(draft);
    else this.sceneLoader.load({ ...draft, openAt: this.player.sweep.peek() });
  }

  /** Runs a draft that is waiting for confirmation, whatever it costs. */
  confirmAndRun(): void {
    const { view } = this.main.editor.history.present.peek();
    this.sceneLoader.confirm(this.editor.scene.peek());
    this.player.playing.value = view?.pauseAt === undefined;
    this.recover();
  }

  /** Registers functions for `close` to call. */
  onClose(...disposers: (() => void)[]): void {
    for (const dispose of disposers) this.closed.addEventListener("abort", dispose);
  }

  close(): void {
    this.#closing.abort();
    this.player.close();
  }

  #closePair(): void {
    this.pair.peek()?.close();
    this.pair.value = undefined;
  }

  #loadDraft(draft: Draft): void {
    this.#loadedScene = draft.scene;
    this.#restarts = 0;
    this.openError.value = undefined;
    if (draft.view) {
      if (draft.hasCompleteView && !this.viewport.hasShown(draft.scene)) this.#resetOmitted(draft.view);
      // Before the run opens, so that the followed chain has a trail at the sweep it opens at.
      this.viewport.follow(draft.view.follow);
      this.viewport.setPath(draft.view.path ?? false);
      if (draft.view.pauseAt !== undefined) this.player.playing.value = false;
    }
    this.#open(draft);
  }

  #open(draft: Draft): void {
    const before = this.player.run.peek();
    if (before?.scene.problem.bounds) this.#lastBounds = before.coordinates;
    this.sceneLoader.load(draft, async (error) => {
      if (!error && draft.view) this.#applyView(draft.scene, draft.view);
      return this.#cleanUpFormula(draft, error, before);
    });
  }

  /** Resolves to true if the draft has been replaced, by its repair or by a later edit. */
  async #cleanUpFormula({ scene, view }: Draft, error: AnnealError | undefined, before: Run | undefined) {
    const cause = this.editor.takeCleanupCause(scene);
    const now = this.player.run.peek()?.description;
    const earlier = this.#cleanedUp;
    if (!error && (view || scene === this.editor.scene.peek())) this.#cleanedUp = now;
    let cleaned = scene;
    // Undo and a reload may bring back an edit that was never repaired, so this needs no cause.
    if (error && !view) {
      const coordinates = [this.#lastBounds, before?.coordinates ?? []];
      cleaned = await withModelRepaired(this.engine, scene, error, { scene: before?.scene, coordinates });
    }
    if (cause && error && cleaned === scene) {
      cleaned = await withErrorRepaired(this.engine, scene, error, this.reference.limits.bits as number);
    } else if (cause && !error && now) {
      if (cause === "declared")
        cleaned = withoutUnused(scene, now, earlier?.coordinates ?? [], this.editor.presets);
      if (earlier) cleaned = withoutPresetSliders(cleaned, now, earlier, this.editor.presets);
      cleaned = withSizeOfLists(cleaned, now, earlier);
    }
    this.editor.amendEdit(scene, cleaned, cause);
    return cleaned !== scene;
  }

  /** Resets the fields that a view omits. Doing so before the run opens keeps what the user chooses meanwhile. */
  #resetOmitted({ exact, speed, panel }: View): void {
    batch(() => {
      if (exact !== false) this.viewport.setExact(true);
      if (!speed) this.player.speed.value = "normal";
      if (!panel) this.panel.value = undefined;
    });
  }

  /** When undo returns to a scene, the speed and the panel stay as they are. */
  #applyView(scene: Scene, view: View): void {
    const isReturn = this.viewport.hasShown(scene);
    batch(() => {
      this.viewport.show(view);
      if (isReturn) return;
      if (view.speed) this.player.speed.value = view.speed;
      if (!view.panel) return;
      this.panel.value = view.panel;
      this.topic.value = view.topic;
    });
  }

  #restartAfter(failure: unknown): void {
    const hasCrashed = failure instanceof AnnealError && failure.code === "crashed";
    this.isRestarting.value = hasCrashed && this.#restarts++ < MAX_RESTARTS;
    if (this.isRestarting.peek()) this.recover();
  }
}
