import { batch } from "@preact/signals";
import type { FileOptions, FilePreview, Scene } from "../../bridge";
import { blamesInput } from "../../bridge/error";
import { checkFileLength } from "../../bridge/files";
import { isSceneText } from "../../bridge/scene-file";
import { outsideDraft } from "../../model/draft";
import { prefersMotion } from "../../model/engine";
import { perPlayground } from "../../model/per-playground";
import type { Playground } from "../../model/playground";
import { PRESETS, tryLoadPresets } from "../../problems/registry";
import { type Import, importOf } from "./state";

/** Counts the files given, so that a slow one cannot replace a later one. */
const turnsOf = perPlayground(() => ({ latest: 0 }));

/** Rejects if the file is faulty in a way that no option mends. The scene is then as it was. */
export async function openOrPreview(
  playground: Playground,
  source: File | string,
  preferredKind: FileOptions["kind"],
): Promise<void> {
  const turns = turnsOf(playground);
  const turn = ++turns.latest;
  const [{ file, scene }] = await Promise.all([read(playground, source, preferredKind), tryLoadPresets()]);
  if (turn !== turns.latest) return;
  if (scene) return openScene(playground, scene, file);
  batch(() => {
    playground.openError.value = undefined;
    importOf(playground).value = file && { ...file, isShown: true };
  });
}

/** `file` is what the scene was made of, if that can be read in other ways too. */
export function openScene(playground: Playground, scene: Scene, file: Import | undefined): void {
  batch(() => {
    importOf(playground).value = file && { ...file, opened: scene.problem.data, isShown: false };
    playground.open(outsideDraft(scene, PRESETS), prefersMotion());
  });
}

/** Gives a scene if the file can be opened unasked, and the file if it has a preview. */
async function read(
  { engine, editor }: Playground,
  source: File | string,
  preferredKind: FileOptions["kind"],
): Promise<{ file?: Import; scene?: Scene }> {
  // No character takes more than three bytes, so a huge file is refused unread.
  if (source instanceof File) checkFileLength(source.size / 3);
  const [name, contents] = source instanceof File ? [source.name, await source.arrayBuffer()] : ["", source];
  const fileWith = (options: FileOptions): Import => ({ name, contents, options, isShown: false });
  const previewWith: Previewer = (options) =>
    engine.previewFile(name, contents, options).catch(() => undefined);

  // Beside a fit, even a table headed x and y is likely to hold more measurements.
  if (!preferredKind && editor.scene.peek().problem.kind === "fit") {
    const asFit = await previewWith({ kind: "fit" });
    if (asFit && !asFit.fault) return { file: fileWith({ kind: "fit" }) };
  }
  const options = preferredKind && (await mayBe(preferredKind, previewWith)) ? { kind: preferredKind } : {};
  try {
    const scene = await engine.importFile(name, contents, options);
    return { scene, file: isSceneText(await startOf(source)) ? undefined : fileWith(options) };
  } catch (error) {
    if (!blamesInput(error)) throw error;
    const [proposed] = error.choices ?? [];
    if (proposed) return { file: fileWith({ ...options, sheet: proposed.sheet }) };
    const layout = (await previewWith(options))?.reading.layout;
    if (layout !== "table" && layout !== "matrix") throw error;
    return { file: fileWith(options) };
  }
}

const startOf = (source: File | string) =>
  source instanceof File ? source.slice(0, 1 << 16).text() : source;

type Previewer = (options: FileOptions) => Promise<FilePreview | undefined>;

/** A file that says what it is cannot be another kind, except that any table may hold measurements. */
async function mayBe(kind: Required<FileOptions>["kind"], previewWith: Previewer): Promise<boolean> {
  const own = await previewWith(kind === "fit" ? { kind } : {});
  if (!own?.kinds.includes(kind)) return false;
  return kind === "fit" || own.question !== undefined || own.fault !== undefined;
}
