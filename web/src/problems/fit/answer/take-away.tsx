import type { Description, Fit, Result } from "../../../bridge";
import { useWords } from "../../../ui/appearance";
import { Button, ignoreSecondClick } from "../../../ui/buttons";
import { CopyButton } from "../../../ui/copy-button";
import { download } from "../../../util/download";
import { unknownsCsv, unknownsTsv } from "./tables";

const LANGUAGES = ["python", "javascript", "spreadsheet"] as const;

interface TakeAwayProps {
  result: Result;
  fit: Fit;
  description: Description;
}

export function TakeAway({ result, fit: { code }, description }: TakeAwayProps) {
  const { say } = useWords();
  const save = () => download("fit.csv", new Blob([unknownsCsv(result, description)], { type: "text/csv" }));
  return (
    <>
      <div class="actions take-away" onClickCapture={ignoreSecondClick}>
        <CopyButton isWorded label={say("fit.copyTable")} text={() => unknownsTsv(result, description)} />
        <Button text={say("fit.saveCsv")} onClick={save} />
      </div>
      <p class="note">{say("fit.copyCode")}</p>
      <div class="actions take-away">
        {LANGUAGES.filter((language) => code[language]).map((language) => (
          <CopyButton
            key={language}
            isWorded
            label={say(`fit.code.${language}`)}
            text={() => code[language] as string}
          />
        ))}
      </div>
    </>
  );
}
