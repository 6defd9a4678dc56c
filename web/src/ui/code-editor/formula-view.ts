// CodeMirror, kept in step with the props of a field. It has no history: the page's own Undo changes the text.
import { insertNewline, standardKeymap } from "@codemirror/commands";
import { bracketMatching, indentUnit } from "@codemirror/language";
import { type Diagnostic, linter, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { Words } from "../../text/words";
import { completion } from "./completion";
import { COMPOSES_EVERY_WORD } from "./composition";
import { highlighting } from "./highlighting";
import type { FormulaInputProps, Paste, Syntax } from "./props";
import { changeBetween, rangeOf, withLineFeeds } from "./ranges";
import { theme } from "./theme";

/** CodeMirror has no event for the end of a composition that is the same in all browsers, so it is asked this often. */
const POLL_MS = 25;
/** Where every word is composed, one that has rested for this long counts as typed. */
const REST_MS = 1000;

/** Marks a change that the field's owner has made, and so need not be told of. */
const fromOwner = Annotation.define<true>();
const pasted = Annotation.define<Paste>();

/** Indentation has a meaning in a formula, so no key adds or removes more of it than was asked for. */
const KEYS = [
  indentUnit.of(" "),
  keymap.of([{ key: "Enter", run: insertNewline, shift: insertNewline }, ...standardKeymap]),
];

/** The caret keeps clear of the fault that may be pinned to the foot of the sidebar. */
const CARET_MARGIN = EditorView.cursorScrollMargin.of({ x: 5, y: 56 });

const LINE_NUMBERS = lineNumbers();

export interface ViewProps extends FormulaInputProps {
  words: Words;
  /** Names the list of completions, for screen readers. */
  listLabel: string;
}

export class FormulaView {
  readonly #view: EditorView;
  readonly #settings = new Compartment();
  readonly #errorDetails: HTMLElement;
  #props: ViewProps;
  /** The owner's text when it was last shown or reported. */
  #text: string;
  /** What the settings and the marked error were last made from. */
  #shown = { settings: "", error: "" };
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `errorDetails` is shown while the pointer is on the error, unless it is empty. */
  constructor(parent: HTMLElement, errorDetails: HTMLElement, props: ViewProps) {
    this.#props = props;
    this.#text = props.text;
    this.#errorDetails = errorDetails;
    const current = () => ({ syntax: this.#props.syntax as Syntax, words: this.#props.words });
    this.#view = new EditorView({
      parent,
      doc: props.text,
      extensions: [
        theme,
        EditorView.lineWrapping,
        props.syntax
          ? [highlighting(props.syntax.reference), bracketMatching(), completion(current), CARET_MARGIN]
          : [],
        KEYS,
        // No tooltip is made when the filter gives null, though its type does not say so.
        linter(null, {
          tooltipFilter: (found) => (errorDetails.hasChildNodes() ? [...found] : (null as never)),
        }),
        this.#settings.of([]),
        EditorView.domEventHandlers({
          paste: (event) => this.#takePaste(event),
          // A dropped file is the page's to open, and is not inserted.
          drop: ({ dataTransfer }) => !!dataTransfer?.files.length,
        }),
        EditorView.updateListener.of(({ transactions }) => {
          const typed = transactions.findLast((one) => one.docChanged && !one.annotation(fromOwner));
          if (typed) this.#report(performance.now(), typed.annotation(pasted));
        }),
      ],
    });
    this.show(props);
  }

  /** Continues from a text area with the same text: its selection, its scrolling and its focus. */
  takeOverFrom(field: HTMLTextAreaElement): void {
    const { selectionStart: from, selectionEnd: to, selectionDirection, scrollTop } = field;
    const [anchor, head] = selectionDirection === "backward" ? [to, from] : [from, to];
    this.#view.scrollDOM.scrollTop = scrollTop;
    if ((field.getRootNode() as Document | ShadowRoot).activeElement !== field) return;
    this.#view.dispatch({ selection: { anchor, head } });
    // The focus passes from field to field, so a phone's keyboard stays up.
    this.#view.focus();
  }

  /** During a composition this waits for its end, since a change to the text or to its marks could interrupt it. */
  show(props: ViewProps): void {
    this.#props = props;
    if (this.#timer !== undefined) return;
    this.#showText();
    this.#showSettings();
    this.#showError();
  }

  focus(): void {
    this.#view.focus();
  }

  destroy(): void {
    clearTimeout(this.#timer);
    this.#view.destroy();
  }

  #showText(): void {
    const { text } = this.#props;
    if (text === this.#text) return;
    this.#text = text;
    const view = this.#view;
    const old = view.state.doc.toString();
    const changes = changeBetween(old, withLineFeeds(text));
    view.dispatch({
      changes,
      selection: { anchor: changes.from + changes.insert.length },
      scrollIntoView: view.hasFocus,
      annotations: fromOwner.of(true),
    });
    const isAnotherText = changes.to - changes.from > old.length / 2;
    if (isAnotherText && !view.hasFocus) view.scrollDOM.scrollTop = 0;
  }

  #showSettings(): void {
    const { label, error, describedBy, listLabel } = this.#props;
    const attributes = {
      "aria-label": label,
      "aria-invalid": String(error !== undefined),
      ...(describedBy && { "aria-describedby": describedBy }),
      tabindex: "0",
    };
    const phrases = { Completions: listLabel };
    const hasLines = this.#view.state.doc.lines > 1;
    const key = JSON.stringify([attributes, phrases, hasLines]);
    if (key === this.#shown.settings) return;
    this.#shown.settings = key;
    const settings: Extension = [
      EditorView.contentAttributes.of(attributes),
      EditorState.phrases.of(phrases),
      hasLines ? LINE_NUMBERS : [],
    ];
    this.#view.dispatch({ effects: this.#settings.reconfigure(settings) });
  }

  #showError(): void {
    const { error, text } = this.#props;
    const range = error && rangeOf(withLineFeeds(text), error);
    const key = range ? `${range.from} ${range.to} ${text}` : "";
    if (key === this.#shown.error) return;
    this.#shown.error = key;
    const diagnostics: Diagnostic[] = range
      ? [{ ...range, severity: "error", message: "", renderMessage: () => this.#errorDetails }]
      : [];
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  /** Tells the owner of an edit, once no input method is composing. */
  #report(editedAt: number, paste?: Paste): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const hasRested = COMPOSES_EVERY_WORD && performance.now() - editedAt > REST_MS;
    if (this.#view.compositionStarted && this.#view.hasFocus && !hasRested && !paste) {
      this.#timer = setTimeout(() => this.#report(editedAt), POLL_MS);
      return;
    }
    const text = this.#view.state.doc.toString();
    if (text !== this.#text || paste) {
      this.#text = text;
      this.#props.onType(text, paste);
    } else {
      // A composition that was abandoned may have kept the owner's changes waiting.
      queueMicrotask(() => this.show(this.#props));
    }
  }

  #takePaste({ clipboardData }: ClipboardEvent): boolean {
    const text = withLineFeeds(clipboardData?.getData("text/plain") ?? "");
    if (!text) return true;
    const { state } = this.#view;
    const { from, to } = state.selection.main;
    const paste = { before: state.sliceDoc(0, from), text, after: state.sliceDoc(to) };
    if (this.#props.divertPaste?.(paste)) return true;
    this.#view.dispatch(state.replaceSelection(text), {
      annotations: pasted.of(paste),
      userEvent: "input.paste",
      scrollIntoView: true,
    });
    return true;
  }
}
