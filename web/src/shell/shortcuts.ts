import type { Playground } from "../model/playground";

const PLAIN_KEYS: Record<string, (playground: Playground) => void> = {
  " ": ({ player }) => player.toggle(),
  ".": ({ player }) => player.step(),
  r: ({ player }) => player.restart(),
  n: ({ editor }) => editor.reseed(),
};

/** Acts on keys pressed anywhere inside `area`, unless the focused control has a use for them. */
export function listenForShortcuts(area: HTMLElement, playground: Playground, until?: AbortSignal): void {
  function act(event: KeyboardEvent) {
    if (event.defaultPrevented || event.altKey || event.isComposing) return;
    const action = actionFor(event, event.composedPath()[0] as Element);
    if (!action) return;
    event.preventDefault();
    action(playground);
  }
  /** Undo and Redo in the browser's menus, or a shake of a phone, while a formula has the focus. */
  function actOnMenu(event: InputEvent) {
    const { history } = playground.editor;
    const isInFormula = (event.composedPath()[0] as Element).closest(".formula-input");
    if (!isInFormula || !event.inputType.startsWith("history")) return;
    event.preventDefault();
    if (event.inputType === "historyUndo") history.undo();
    else history.redo();
  }
  area.addEventListener("keydown", act, { signal: until });
  area.addEventListener("beforeinput", actOnMenu, { signal: until });
}

function actionFor(event: KeyboardEvent, target: Element): ((playground: Playground) => void) | undefined {
  const key = event.key.toLowerCase();
  // A one-line field keeps the browser's undo, since its text is not in the scene until it is left.
  if (target.matches("input[type=text]") || target.closest("dialog")) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key === "y" || (key === "z" && event.shiftKey)) return ({ editor }) => editor.history.redo();
    return key === "z" ? ({ editor }) => editor.history.undo() : undefined;
  }
  if (target.matches("textarea, select, [contenteditable]")) return undefined;
  if (key === " " && target.matches("button, summary, input[type=checkbox]")) return undefined;
  return PLAIN_KEYS[key];
}
