import type { ComponentChildren, RefObject } from "preact";
import type { Fault, Reference } from "../../bridge";

export type Place = Pick<Fault, "line" | "column" | "length">;

/** What was pasted, and the text on each side of it. */
export interface Paste {
  before: string;
  text: string;
  after: string;
}

/** The words that a text may use. */
export interface Syntax {
  reference: Reference;
  /** Those that the text does not itself declare. */
  names?: Partial<Record<"column" | "unknown" | "slider", string[]>>;
}

export interface FormulaInputProps {
  label: string;
  text: string;
  /** Without it the text is data, which is neither highlighted nor completed. */
  syntax?: Syntax;
  error: Place | undefined;
  /** Shown at the error while the pointer is on it: its reason and its remedies. */
  children?: ComponentChildren;
  describedBy?: string;
  /** Takes the whole text, but never in the middle of an input method's composition. */
  onType(text: string, paste?: Paste): void;
  /** Returns true if it has dealt with a paste, which is then not inserted. */
  divertPaste?(paste: Paste): boolean;
}

export interface CodeEditorProps extends FormulaInputProps {
  /** The text area to take over from, if there is one, and whether an input method is composing in it. */
  standIn: RefObject<HTMLTextAreaElement | null>;
  isComposing: { current: boolean };
  onTakeOver(): void;
}
