import type { Fault } from "../bridge";
import { VERBATIM } from "./fields";

type Place = Pick<Fault, "line" | "column" | "length">;

interface FormulaInputProps {
  label: string;
  text: string;
  error: Place | undefined;
  describedBy?: string;
  onType(text: string): void;
  onPaste?(event: ClipboardEvent): void;
}

/** A text area over a copy of its text. The copy gives it its height and carries the underline. */
export function FormulaInput({ label, text, error, describedBy, onType, onPaste }: FormulaInputProps) {
  const [before, marked, after] = splitAt(text, error ?? {});
  return (
    <div class="formula-input">
      <div>
        <pre aria-hidden="true">
          {before}
          {marked && <mark>{marked}</mark>}
          {`${after} `}
        </pre>
        <textarea
          rows={1}
          aria-label={label}
          aria-invalid={error !== undefined}
          aria-describedby={describedBy}
          {...VERBATIM}
          value={text}
          onPaste={onPaste}
          onInput={({ currentTarget }) => onType(currentTarget.value)}
        />
      </div>
    </div>
  );
}

/** The text before, at and after an error. One at the end of a line marks a space added there. */
export function splitAt(text: string, { line, column, length }: Place): [string, string, string] {
  const lines = text.split("\n");
  if (line === undefined || column === undefined || line > lines.length) return [text, "", ""];
  const above = lines.slice(0, line - 1).map((earlier) => `${earlier}\n`);
  const below = lines.slice(line).map((later) => `\n${later}`);
  const characters = [...(lines[line - 1] as string)];
  const end = column - 1 + Math.max(1, length ?? 1);
  return [
    [...above, ...characters.slice(0, column - 1)].join(""),
    characters.slice(column - 1, end).join("") || " ",
    [...characters.slice(end), ...below].join(""),
  ];
}
