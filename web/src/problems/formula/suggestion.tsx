import type { AnnealError } from "../../bridge";
import { reference } from "../../text/en/reference";
import { addEnglish } from "../../text/language";
import { useWords } from "../../ui/appearance";
import { Button, ignoreSecondClick } from "../../ui/buttons";
import { rangeOf, withLineFeeds } from "../../ui/code-editor/ranges";

addEnglish(reference);

interface SuggestionProps {
  error: AnnealError;
  text: string;
  onAccept(text: string): void;
}

/** The button that puts the name which the engine suggests in the place of a misspelt one. */
export function Suggestion({ error, text: typed, onAccept }: SuggestionProps) {
  const { say } = useWords();
  const { name, suggestion } = error.args;
  const text = withLineFeeds(typed);
  const range = rangeOf(text, error);
  // The error may be of an earlier text.
  if (typeof suggestion !== "string" || !range || text.slice(range.from, range.to) !== name) return null;
  return (
    <div class="actions" onClickCapture={ignoreSecondClick}>
      <Button
        text={say("editor.suggestion", { name: suggestion })}
        onClick={() => onAccept(text.slice(0, range.from) + suggestion + text.slice(range.to))}
      />
    </div>
  );
}
