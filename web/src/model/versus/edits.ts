// Edits of the second run. Each is a step in the first playground's history, which is the only one.
import { batch } from "@preact/signals";
import type { Problem, Scene, Versus } from "../../bridge";
import { Editor } from "../editor";
import type { Playground } from "../playground";
import { type RunSettings, withEdit } from "./settings";

/**
 * The second runs that have been started, and the user's edits of them. Any other may have come from a stranger, so
 * it is asked about if it is costly.
 */
export const trusted = new WeakSet<Versus>();

/** Sets or removes the second run. The first is left as it is, with its stored automatic choices. */
export function setVersus(editor: Editor, versus: Versus | undefined, gesture?: string): void {
  const { scene, filled, story, fromPreset, beforeHold, versus: old } = editor.history.present.peek();
  if (versus && (!old || trusted.has(old))) trusted.add(versus);
  editor.history.record({ scene, filled, story, fromPreset, beforeHold, versus }, gesture);
}

/** Edits the first run and sets the second, in one step of undo. */
export function setBoth(editor: Editor, first: RunSettings, versus: Versus, openAt?: number): void {
  trusted.add(versus);
  batch(() => {
    editor.set(first);
    editor.history.amend({ ...editor.history.present.peek(), versus, openAt });
  });
}

/** Plays two settings side by side. One that is left out of both stays as the scene has it. */
export function compareSettings(
  { editor, player }: Playground,
  first: RunSettings,
  second: RunSettings,
): void {
  const old = editor.scene.peek();
  const scene = { ...old, ...first };
  player.playing.value = true;
  setBoth(editor, first, withEdit({}, scene, scene, { ...old, ...second }));
}

/**
 * The editor that the second run's controls and picture use. It passes an edit of the problem to the first run's,
 * and turns an edit of the settings into a difference from that run.
 */
export class SecondEditor extends Editor {
  readonly #main: Editor;

  constructor(main: Editor) {
    super({ scene: main.scene.peek(), story: {}, fromPreset: [] }, main.presets);
    this.#main = main;
  }

  override edit(change: (scene: Scene) => Scene, gesture?: string): void {
    const before = this.scene.peek();
    const after = change(before);
    const { scene, versus = {} } = this.#main.history.present.peek();
    if (after.problem !== before.problem) this.#main.edit(change, gesture);
    else setVersus(this.#main, withEdit(versus, scene, before, after), gesture && `second ${gesture}`);
  }

  override editProblem(change: Partial<Problem>, gesture?: string): void {
    this.#main.editProblem(change, gesture);
  }
}
