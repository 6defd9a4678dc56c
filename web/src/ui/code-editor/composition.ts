import type { EditorView } from "@codemirror/view";

/** Android's keyboards compose every word, even in Latin letters, and the last one may never be ended. */
export const COMPOSES_EVERY_WORD = /Android/.test(globalThis.navigator?.userAgent ?? "");

/** Whether an input method holds letters that it has yet to turn into text. */
export const isComposing = (view: EditorView): boolean => view.compositionStarted && !COMPOSES_EVERY_WORD;
