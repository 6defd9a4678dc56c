import { batch, computed, effect, signal } from "@preact/signals";
import { render } from "preact";
import { AnnealError, type FilledScene, type LoadOptions, type Result, type Scene } from "../../bridge";
import { engineError, faultOf } from "../../bridge/error";
import { DEFAULT_OPTIONS, readOptions } from "../../features/share/embed-options";
import { prefersMotion, sharedEngine } from "../../model/engine";
import { Playground } from "../../model/playground";
import { PRESETS, VOCABULARIES } from "../../problems/registry";
import { listenForShortcuts } from "../../shell/shortcuts";
import { Language, languageAmong } from "../../text/language";
import { AppearanceContext } from "../../ui/appearance";
import { partStyles } from "../../ui/part-styles";
import { Theme } from "../../ui/theme";
import { commandsFor } from "./commands";
import type { Commands, Emit, Moment } from "./events";
import { draftFor } from "./source";
import { type EmbedState, EmbedView } from "./view";

/** The page's style sheet and the embed's, from the build. */
declare const EMBED_CSS: string;

const LOOP_DELAY_MS = 1500;

// A sheet made by script needs no exception in a content security policy.
const styles = new CSSStyleSheet();
styles.replaceSync(EMBED_CSS);

interface Setup {
  host: HTMLElement;
  root: ShadowRoot;
  emit: Emit;
  engineOptions: LoadOptions;
  site: string;
}

function momentOf({ sweep, scene, temperature, best }: Result): Moment {
  return { sweep, sweeps: scene.sweeps, temperature, best: structuredClone(best) };
}

function presentMoment({ player, pair }: Playground): Moment {
  const first = momentOf(player.result.peek() as Result);
  const second = pair.peek()?.second.player.result.peek();
  if (!second) return first;
  const { sweep, sweeps } = player.timeline;
  return { ...first, sweep: sweep.peek(), sweeps: sweeps.peek(), versus: momentOf(second) };
}

/** One element's playground: it opens the scene, draws it in the shadow root and reports what happens. */
export class Embed {
  /** Defined once the latest scene has opened. */
  commands: Commands | undefined;

  readonly #setup: Setup;
  readonly #theme = new Theme();
  readonly #language = new Language(VOCABULARIES);
  readonly #isSeen = signal(false);
  readonly #state: EmbedState = {
    playground: signal(undefined),
    options: signal(DEFAULT_OPTIONS),
    badOptions: signal(undefined),
    error: signal(undefined),
  };
  #loading = new AbortController();

  constructor(setup: Setup) {
    this.#setup = setup;
    this.configure();
    setup.root.adoptedStyleSheets = [styles, partStyles()];
    setup.root.replaceChildren();
  }

  get scene(): FilledScene | undefined {
    return this.commands && structuredClone(this.#state.playground.peek()?.shared.peek());
  }

  get playing(): boolean {
    const player = this.#state.playground.peek()?.player;
    return !!player && player.playing.peek() && !player.timeline.ended.peek();
  }

  setSeen(isSeen: boolean): void {
    this.#isSeen.value = isSeen;
  }

  /** Reads the attributes again. */
  configure(): void {
    const { host } = this.#setup;
    void this.#language.choose(languageAmong([host.getAttribute("lang")]));
    try {
      this.#state.options.value = readOptions((name) => host.getAttribute(name));
      this.#state.badOptions.value = undefined;
      this.#theme.choose(this.#state.options.peek().theme);
    } catch (error) {
      this.#state.badOptions.value = error;
      this.#reportError(error);
    }
  }

  async load(given?: Scene): Promise<void> {
    this.#unload();
    this.#draw(() => this.load(given));
    const { signal: unloaded } = this.#loading;
    try {
      const loaded = await sharedEngine(this.#setup.engineOptions);
      const first = await draftFor(loaded.engine, this.#setup.host, given);
      if (unloaded.aborted || !first) return;
      const autoplay = this.#state.options.peek().autoplay && prefersMotion();
      this.#run(new Playground({ ...loaded, presets: PRESETS, first, autoplay, isEmbedded: true }), unloaded);
    } catch (error) {
      if (unloaded.aborted) return;
      this.#state.error.value = error;
      this.#reportError(error);
    }
  }

  close(): void {
    this.#unload();
    render(null, this.#setup.root);
  }

  #unload(): void {
    this.#loading.abort();
    this.#loading = new AbortController();
    this.commands = undefined;
    batch(() => {
      this.#state.playground.value = undefined;
      this.#state.error.value = undefined;
    });
  }

  #draw(retry: () => void): void {
    const { root, emit, site } = this.#setup;
    render(
      <AppearanceContext value={{ language: this.#language, theme: this.#theme }}>
        <EmbedView
          state={this.#state}
          site={site}
          retry={retry}
          onResize={(height) => emit("anneal-resize", { height })}
        />
      </AppearanceContext>,
      root,
    );
  }

  #run(playground: Playground, unloaded: AbortSignal): void {
    const { player, editor } = playground;
    const { host, emit } = this.#setup;
    const second = computed(() => playground.pair.value?.second);
    const ended = computed(() => player.timeline.ended.value);
    // Two runs are reported only when they are at one moment.
    const results = computed(() =>
      (playground.pair.value?.timeline.isAligned.value ?? true)
        ? player.result.value && [player.result.value, second.value?.player.result.value]
        : undefined,
    );
    const announce = () => queueMicrotask(() => unloaded.aborted || this.#emitScene(playground));
    const awaitsLoop = computed(
      () => this.#state.options.value.loop && ended.value && player.playing.value && !player.gesture.value,
    );
    this.#state.playground.value = playground;
    listenForShortcuts(host, playground, unloaded);
    // Callbacks of `subscribe` are not tracked, so an article's listener cannot create signal dependencies.
    const stops = [
      effect(() => {
        player.isOnScreen.value = this.#isSeen.value;
      }),
      player.run.subscribe((run) => run && announce()),
      playground.versus.subscribe(() => player.run.peek()?.scene === editor.scene.peek() && announce()),
      results.subscribe((latest) => latest && emit("anneal-progress", presentMoment(playground))),
      ended.subscribe((hasEnded) => hasEnded && emit("anneal-ended", presentMoment(playground))),
      this.#reportFaults(playground),
      effect(() => second.value && this.#reportFaults(second.value)),
      effect(() => {
        if (!awaitsLoop.value || !this.#isSeen.value) return undefined;
        const timer = setTimeout(() => player.restart(), LOOP_DELAY_MS);
        return () => clearTimeout(timer);
      }),
    ];
    unloaded.addEventListener("abort", () => {
      for (const stop of stops) stop();
      playground.close();
    });
  }

  /** Returns a function that stops it. */
  #reportFaults({ player, sceneLoader, isRestarting, main }: Playground): () => void {
    const stops = [
      player.failure.subscribe((failure) => failure && !isRestarting.peek() && this.#reportError(failure)),
      // Errors in the reader's own edits are shown in the embed, and not reported to the article.
      sceneLoader.refusal.subscribe(
        (refusal) => refusal && !main.editor.history.canUndo.peek() && this.#reportError(refusal.error),
      ),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /**
   * Emits `anneal-ready` or `anneal-change`, or both if the reader edited the scene before it had opened. It is queued
   * after the start of each run, so that the scene has its view and its automatic choices.
   */
  #emitScene(playground: Playground): void {
    const announce = async () => {
      if (playground !== this.#state.playground.peek() || !playground.shared.peek()) return;
      const isFirst = !this.commands;
      const isChanged = !isFirst || playground.editor.history.canUndo.peek();
      this.commands ??= commandsFor(playground, (error) => this.#reportError(error));
      const scene = this.scene as FilledScene;
      if (isFirst) this.#setup.emit("anneal-ready", { scene });
      if (isChanged) this.#setup.emit("anneal-change", { scene });
    };
    playground.player.queue.put("announce", async () => {
      const timeline = playground.pair.peek()?.timeline;
      await (timeline ? timeline.whenAligned(announce) : announce());
    });
  }

  #reportError(cause: unknown): void {
    const error = cause instanceof AnnealError ? cause : engineError("crashed", cause);
    this.#setup.emit("anneal-error", { error: faultOf(error) });
  }
}
