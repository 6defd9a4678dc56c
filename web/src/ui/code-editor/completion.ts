// The list of words that fit what is being typed, and the help for a word under the pointer.
import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  closeCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap } from "@codemirror/view";
import type { Words } from "../../text/words";
import { isComposing } from "./composition";
import type { Syntax } from "./props";
import { type Entry, entriesStartingWith, isCalled, NAME } from "./vocabulary";

/** One letter is usually a whole name, such as x. */
const MIN_TYPED = 2;
/** A longer list is shown a page at a time. */
const PAGE_LENGTH = 5;

interface Option extends Completion {
  help: string;
}

/**
 * Nothing in the list is chosen until an arrow key is pressed, so Enter and Tab keep their usual meanings for
 * someone who types straight through. `current` gives the names and the language as they are now.
 */
export function completion(current: () => { syntax: Syntax; words: Words }): Extension {
  const helpFor = ({ help }: Entry) => current().words.lookUp(help) ?? "";

  function complete(context: CompletionContext) {
    const { state, pos, explicit, view } = context;
    const typed = context.matchBefore(NAME)?.text ?? "";
    if ((typed.length < MIN_TYPED && !explicit) || (view && isComposing(view))) return null;
    const line = state.doc.lineAt(pos);
    if (isInProse(state.sliceDoc(line.from, pos))) return null;

    const entries = entriesStartingWith(typed, current().syntax, state.doc.toString());
    // A finished word needs no list, unless it has arguments to be reminded of.
    if (!explicit && entries.some(({ usage }) => usage === typed)) return null;
    const following = state.sliceDoc(pos, pos + 1);
    const options = entries.map(
      (entry): Option => ({
        label: entry.usage,
        apply: insertionFor(entry, following),
        type: entry.kind,
        help: helpFor(entry),
      }),
    );
    return { from: pos - typed.length, options, filter: false, getMatch: () => [] };
  }

  function explain({ state }: EditorView, pos: number) {
    const word = state.wordAt(pos);
    if (!word || isInProse(state.sliceDoc(state.doc.lineAt(pos).from, pos))) return null;
    const name = state.sliceDoc(word.from, word.to);
    const entry = entriesStartingWith(name, current().syntax, state.doc.toString()).find(
      (one) => one.name === name || one.aliases.includes(name),
    );
    const isCall = state.sliceDoc(word.to, word.to + 1) === "(";
    if (!entry || entry.kind === "name" || isCalled(entry) !== isCall) return null;
    const dom = element("word-help", "");
    dom.append(element("cm-completionLabel", entry.usage), element("help", helpFor(entry)));
    return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
  }

  return [
    autocompletion({
      override: [complete],
      selectOnOpen: false,
      interactionDelay: 0,
      icons: false,
      maxRenderedOptions: PAGE_LENGTH,
      optionClass: ({ type }) => `option-${type}`,
      addToOptions: [{ position: 90, render: (option) => element("help", (option as Option).help) }],
    }),
    keymap.of([{ key: "Tab", run: acceptOrLeave }]),
    hoverTooltip(explain, { hideOnChange: true, hoverTime: 600 }),
  ];
}

/** With nothing chosen, Tab moves the focus as usual, and the list must not be where it lands. */
function acceptOrLeave(view: EditorView): boolean {
  if (acceptCompletion(view)) return true;
  closeCompletion(view);
  return false;
}

/** Whether the start of a line ends inside a comment or between quotes. */
function isInProse(start: string): boolean {
  return /["#]/.test(start.replace(/"[^"]*"/g, ""));
}

/** No closing bracket is added, just as none is for an opening one that is typed. */
function insertionFor(entry: Entry, following: string): string {
  const next = isCalled(entry) ? "(" : entry.kind === "keyword" ? " " : "";
  return entry.name + (following === next ? "" : next);
}

function element(className: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement("div"), { className, textContent });
}
