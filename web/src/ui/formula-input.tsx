import { signal } from "@preact/signals";
import type { FunctionComponent, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CodeEditorProps, FormulaInputProps } from "./code-editor/props";
import { VERBATIM } from "./fields";

export type { Paste } from "./code-editor/props";

/** More than fills the tallest field. */
const MAX_MEASURED = 4000;

const fetched = signal<FunctionComponent<CodeEditorProps> | undefined>(undefined);

/** After a failure the stand-ins go on working, and the next use tries again. */
function fetchEditor() {
  import("./code-editor/code-editor").then(
    ({ CodeEditor }) => {
      fetched.value = CodeEditor;
    },
    () => undefined,
  );
}

/** A field for a formula, a model or rows of data. It is a text area until CodeMirror has been fetched and takes over. */
export function FormulaInput(props: FormulaInputProps) {
  const CodeEditor = fetched.value;
  const standIn = useRef<HTMLTextAreaElement>(null);
  const isComposing = useRef(false);
  const [isReplaced, setReplaced] = useState(!!CodeEditor);
  const hasLines = props.text.includes("\n");

  // The stand-in has no line numbers, and marks no error.
  useEffect(() => {
    if (hasLines || props.error) fetchEditor();
  }, [hasLines, !props.error]);

  return (
    <div class={hasLines ? "formula-input numbered" : "formula-input"}>
      {!isReplaced && <StandIn {...props} field={standIn} isComposing={isComposing} />}
      {CodeEditor && (
        <CodeEditor
          {...props}
          standIn={standIn}
          isComposing={isComposing}
          onTakeOver={() => setReplaced(true)}
        />
      )}
    </div>
  );
}

interface StandInProps extends FormulaInputProps {
  field: RefObject<HTMLTextAreaElement | null>;
  isComposing: { current: boolean };
}

function StandIn({ label, text, error, describedBy, onType, divertPaste, field, isComposing }: StandInProps) {
  const area = () => field.current as HTMLTextAreaElement;

  // As a property it would be written at every render, which would end a composition.
  useLayoutEffect(() => {
    if (area().value !== text) area().value = text;
  }, [text]);

  function report() {
    if (!isComposing.current && area().value !== text) onType(area().value);
  }

  function takePaste(event: ClipboardEvent) {
    const { value, selectionStart: from, selectionEnd: to } = area();
    const pasted = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n");
    if (!pasted) return;
    event.preventDefault();
    const paste = { before: value.slice(0, from), text: pasted, after: value.slice(to) };
    if (divertPaste?.(paste)) return;
    area().setRangeText(pasted, from, to, "end");
    onType(area().value, paste);
  }

  return (
    <div class="stand-in" data-text={text.slice(0, MAX_MEASURED)}>
      <textarea
        ref={field}
        aria-label={label}
        aria-invalid={error !== undefined}
        aria-describedby={describedBy}
        {...VERBATIM}
        onMouseEnter={fetchEditor}
        onFocus={fetchEditor}
        onPaste={takePaste}
        onInput={report}
        onCompositionStart={() => {
          isComposing.current = true;
        }}
        onCompositionEnd={() => {
          isComposing.current = false;
          report();
        }}
      />
    </div>
  );
}
