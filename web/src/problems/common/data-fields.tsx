// The sidebar's fields for a problem that is the text of a file.
import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import type { Problem } from "../../bridge";
import { usePlayground } from "../../playground/context";
import { formatCount } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { Button, FileButton } from "../../ui/buttons";
import { Count, setterOf } from "../../ui/fields";
import { FormulaInput, type Paste } from "../../ui/formula-input";
import type { FieldsProps } from "./kind";

/** A longer file is not shown for editing, since a text area would be slow. */
const MAX_SHOWN = 40_000;
const MAX_GENERATED = 10_000;

interface GenerateProps extends FieldsProps {
  /** For each button, its text and a function that writes a random problem file of a given size. */
  generators: [text: string, write: (count: number, seed: number) => string][];
  /** The problem's other fields that change when a new file is generated. */
  resetByGenerating?: Partial<Problem>;
}

interface DataFieldsProps extends GenerateProps {
  data: string;
  /** The problem's other fields that change when this text is typed. */
  resetByTyping?(text: string): Partial<Problem>;
}

export function DataFields({ data, resetByTyping, ...rest }: DataFieldsProps) {
  const { editor, sceneLoader } = usePlayground();
  const { say, locate } = useWords();
  const faultId = useId();
  const refusal = sceneLoader.refusal.value;
  const error = refusal?.error.field === "problem.data" ? refusal.error : undefined;
  const line = refusal?.scene.problem.data === data ? error?.line : undefined;

  /** Rows pasted in place of all the text are a new file, which may have to be asked about. */
  function openIfWhole({ before, text, after }: Paste): boolean {
    const isWhole = (before + after).trim() === "" && /[\n[{]/.test(text.trim());
    if (isWhole) rest.onOpenText(text);
    return isWhole;
  }

  return (
    <>
      {data.length <= MAX_SHOWN ? (
        <div class="data-input">
          <FormulaInput
            label={say("discrete.data")}
            text={data}
            error={error && { line, column: 1, length: MAX_SHOWN }}
            describedBy={faultId}
            divertPaste={openIfWhole}
            onType={(text) =>
              editor.editProblem({ ...resetByTyping?.(text), data: text } as Partial<Problem>, "data")
            }
          />
        </div>
      ) : (
        <p class="note">{say("discrete.long", { count: formatCount(data.length) })}</p>
      )}
      <div id={faultId} role="status">
        {error && <p class="fault">{locate(error)}</p>}
      </div>
      <Generate {...rest} />
    </>
  );
}

function Generate({ generators, resetByGenerating, onOpenFile }: GenerateProps) {
  const { editor, player } = usePlayground();
  const { say } = useWords();
  const typed = useSignal<number | undefined>(undefined);
  const count = typed.value ?? Math.max(3, Math.min(MAX_GENERATED, player.run.value?.description.size ?? 50));
  return (
    <>
      <Count
        label={say("generate.count")}
        value={count}
        range={[3, MAX_GENERATED]}
        onCommit={setterOf(typed)}
      />
      <div class="actions">
        {generators.map(([text, write], index) => (
          <Button
            key={index}
            text={text}
            onClick={() =>
              editor.editProblem({
                ...resetByGenerating,
                data: write(count, Math.floor(Math.random() * 1e6)),
              } as Partial<Problem>)
            }
          />
        ))}
        <FileButton text={say("files.open")} onPick={onOpenFile} />
      </div>
    </>
  );
}
