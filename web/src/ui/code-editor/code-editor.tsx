import { createPortal } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { reference } from "../../text/en/reference";
import { addEnglish } from "../../text/language";
import { useWords } from "../appearance";
import { FormulaView } from "./formula-view";
import type { CodeEditorProps } from "./props";

addEnglish(reference);

const POLL_MS = 50;

/** The field once CodeMirror has arrived. It leaves the stand-in alone until the user is between gestures. */
export function CodeEditor({ standIn, isComposing, onTakeOver, ...rest }: CodeEditorProps) {
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<FormulaView | undefined>(undefined);
  const errorDetails = useMemo(
    () => Object.assign(document.createElement("div"), { className: "error-details" }),
    [],
  );
  const words = useWords();
  const latest = { ...rest, words, listLabel: words.say("editor.completions") };
  const props = useRef(latest);
  props.current = latest;

  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function takeOver() {
      const field = standIn.current;
      // It is active while a selection is being dragged in it.
      if (field && (isComposing.current || field.matches(":active"))) {
        timer = setTimeout(takeOver, POLL_MS);
        return;
      }
      view.current = new FormulaView(holder.current as HTMLElement, errorDetails, props.current);
      if (field) view.current.takeOverFrom(field);
      onTakeOver();
    }
    takeOver();
    // A remedy's button goes away with the error, and would take the focus with it.
    errorDetails.addEventListener("click", () => view.current?.focus());
    return () => {
      clearTimeout(timer);
      view.current?.destroy();
    };
  }, []);

  useLayoutEffect(() => view.current?.show(props.current));

  return (
    <>
      <div ref={holder} />
      {rest.error && createPortal(rest.children, errorDetails)}
    </>
  );
}
