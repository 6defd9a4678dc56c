import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Versus } from "../../bridge";
import { followsSchedule } from "../capabilities";
import type { Draft } from "../draft";
import type { Editor } from "../editor";
import { freeCoordinates, isSame } from "../edits";
import type { Run } from "../player";
import type { Playground } from "../playground";
import { SecondEditor, setBoth, setVersus, trusted } from "./edits";
import { differingSettings, secondScenes, storedVersus, withoutChoices, withShared } from "./settings";
import { SharedTimeline } from "./timeline";

/**
 * Two runs of one problem. The second has a playground of its own, so that every picture and panel can show it, and
 * data flows one way:
 *
 *     the first's run and its draft's `versus` → the second's draft → the second's run
 *
 * It follows the first's run and not its draft, so it never sees a problem that the engine has refused.
 */
export class Pair {
  readonly first: Playground;
  readonly second: Playground;
  readonly sides: [Playground, Playground];
  readonly timeline: SharedTimeline;
  /** Whether the panels are about the second run. */
  readonly showsSecond = signal(false);
  readonly isStretched = computed(() => this.first.versus.value?.stretch ?? false);

  /** True until the second's draft has run, been refused, or been left for the user to start. */
  readonly isLoading = computed(() => {
    const { editor, player, sceneLoader } = this.second;
    const scene = editor.scene.value;
    if (player.run.value?.scene === scene || sceneLoader.refusal.value?.scene === scene) return false;
    return !sceneLoader.idle.value && !player.failure.value;
  });

  /** Both runs, if they are of one problem. */
  readonly runs = computed((): [Run, Run] | undefined => {
    const [first, second] = [this.first.player.run.value, this.second.player.run.value];
    return first && second && first.scene.problem === second.scene.problem && !this.isLoading.value
      ? [first, second]
      : undefined;
  });

  /** What a link holds. A second run that the engine refuses is left out, since it would spoil the link. */
  readonly stored = computed((): Versus | undefined => {
    const [versus, runs] = [this.first.versus.value, this.runs.value];
    if (versus && runs) return storedVersus(...runs, versus);
    return this.second.sceneLoader.refusal.value ? undefined : versus;
  });

  /** Whether the sides can be swapped, and the second kept. */
  readonly isComplete = computed(() => this.runs.value?.[0].scene === this.first.editor.scene.value);

  readonly #stops: (() => void)[];
  /** What the second's draft was made from. */
  #source: { run: Run; versus: Versus } | undefined;

  constructor(first: Playground, createSecond: (editor: Editor) => Playground) {
    const second = createSecond(new SecondEditor(first.editor));
    this.first = first;
    this.second = second;
    this.sides = [first, second];
    const [leader, follower] = [first.player, second.player];
    this.timeline = new SharedTimeline([leader, follower], {
      isStretched: () => this.isStretched.value,
      mayGoAlone: () => second.sceneLoader.refusal.value !== undefined,
    });
    this.#stops = [
      effect(() => {
        follower.playing.value = leader.playing.value;
        follower.speed.value = leader.speed.value;
        follower.gesture.value = leader.gesture.value;
        follower.isOnScreen.value = leader.isOnScreen.value;
      }),
      follower.playing.subscribe((isPlaying) => {
        leader.playing.value = isPlaying;
      }),
      effect(() => {
        const [run, draft] = [leader.run.value, first.editor.history.present.value];
        // While a half-typed formula is refused, the last good run is the one to follow.
        const isSettled =
          run?.scene === draft.scene || first.sceneLoader.refusal.value?.scene === draft.scene;
        untracked(() => (run ? isSettled && this.#follow(run, draft) : this.#stopSecond()));
      }),
      leader.previewScene.subscribe((scene) => {
        if (scene && scene !== leader.run.peek()?.scene) second.sceneLoader.preview(scene);
      }),
      second.sceneLoader.refusal.subscribe((refusal) => {
        // Its last good run goes on only if that is of the same problem.
        const isOld = follower.run.peek()?.scene.problem !== leader.run.peek()?.scene.problem;
        if (refusal && isOld) follower.stop();
      }),
      follower.run.subscribe((run) => {
        if (run?.scene === second.editor.scene.peek() && this.#source) trusted.add(this.#source.versus);
      }),
      effect(() => {
        // The second may have more chains, but a link's followed chain is one of the first's.
        const { followed } = first.viewport;
        const chains = leader.run.value?.live.scene.chains ?? Number.POSITIVE_INFINITY;
        if ((followed.value ?? 0) >= chains && this.isComplete.value) first.viewport.follow(undefined);
      }),
      ...[leader.run, follower.run, second.sceneLoader.idle, this.isStretched].map((source) =>
        source.subscribe(() => this.timeline.realign()),
      ),
    ];
  }

  /** Makes the panels about the first run (0) or the second (1). */
  show(side: 0 | 1): void {
    this.showsSecond.value = side === 1;
  }

  swap(): void {
    const runs = this.runs.peek();
    if (!runs || !this.isComplete.peek()) return;
    const versus = storedVersus(runs[1], runs[0], { stretch: this.first.versus.peek()?.stretch });
    trusted.add(versus);
    this.#promote(runs, versus, Math.min(this.timeline.sweep.peek(), this.timeline.sweeps.peek()));
  }

  keepFirst(): void {
    if (this.first.versus.peek()) setVersus(this.first.editor, undefined);
  }

  keepSecond(): void {
    const runs = this.runs.peek();
    if (runs && this.isComplete.peek()) this.#promote(runs, undefined, this.second.player.sweep.peek());
  }

  /** Holds both runs at a temperature from now on, or the one whose method has a schedule to follow. */
  hold(temperature: number): void {
    const { editor, player } = this.first;
    const held = async ({ scene, live }: Run) => {
      const { schedule, sweeps, chains } = followsSchedule(scene)
        ? await live.steer(temperature)
        : live.scene;
      return { schedule, sweeps, chains };
    };
    player.playing.value = true;
    this.timeline.whenAligned(async () => {
      const [run, other] = [player.run.peek(), this.runs.peek()?.[1]];
      if (!run) return;
      const [first, second] = await Promise.all([held(run), other && held(other)]);
      const versus = this.first.versus.peek();
      if (!versus) return;
      const own = second && { ...withShared(versus, ["schedule", "sweeps", "chains"]), ...second };
      setBoth(editor, first, own ?? versus, this.timeline.sweep.peek());
    });
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.timeline.close();
    this.second.close();
  }

  /** Makes the second run the first, with the engine's choices, so that it replays to the same bits. */
  #promote([first, second]: [Run, Run], versus: Versus | undefined, openAt: number): void {
    const { history } = this.first.editor;
    const { story, fromPreset: old } = history.present.peek();
    const differing: string[] = differingSettings(first.scene, second.scene);
    const fromPreset = old.filter((setting) => !differing.includes(setting));
    history.record({
      scene: { ...second.scene },
      filled: second.live.scene,
      story,
      fromPreset,
      versus,
      openAt,
    });
  }

  /** Starts both runs again if the problem or a setting of either has changed. */
  #follow(run: Run, { scene, versus, filled, openAt = 0, view }: Draft): void {
    if (!versus) return;
    const old = this.#source;
    this.#source = { run, versus };
    const settingsOf = (each: Versus) => ({ ...each, stretch: undefined });
    if (old?.run.scene === run.scene && isSame(settingsOf(old.versus), settingsOf(versus))) return;

    // An edit of the first run drops its stored choices, and with them the second's.
    const scenes = secondScenes(run, filled ? versus : withoutChoices(versus));
    const draft = { ...scenes, story: {}, fromPreset: [], isExternal: !trusted.has(versus) };
    const { editor, player, sceneLoader } = this.second;
    const shown = player.run.peek();
    batch(() => {
      // The two pictures have one backdrop, on which the old chains would make no sense.
      if (shown && !isSame(shapeOf(shown), shapeOf(run))) player.stop();
      editor.history.amend(draft);
      sceneLoader.load(draft, undefined, view);
      this.timeline.seek(run.scene === scene ? openAt : 0);
    });
  }

  #stopSecond(): void {
    this.#source = undefined;
    this.second.player.queue.clear();
    this.second.player.stop();
  }
}

function shapeOf({ scene, description, coordinates }: Run): unknown {
  return [scene.problem.kind, !description.model, freeCoordinates(coordinates), coordinates.length];
}
