import { useComputed } from "@preact/signals";
import { prefersMotion } from "../../../model/engine";
import { usePlayground } from "../../../playground/context";
import { useWords } from "../../../ui/appearance";
import { Button } from "../../../ui/buttons";
import { ANSWER_FILE, ValuesAnswer } from "../../common/answer";
import { migrateFormula } from "../migration";

/** A fit that is written as a formula has values, but no errors. */
export function FormulaAnswer({ canEdit }: { canEdit: boolean }) {
  return <ValuesAnswer file={ANSWER_FILE}>{canEdit && <Conversion />}</ValuesAnswer>;
}

/** Offers to turn the draft into a fit, if it is one that is written as a formula. */
export function Conversion() {
  const { editor, player } = usePlayground();
  const { say } = useWords();
  const problem = useComputed(() => migrateFormula(editor.scene.value)).value;
  if (!problem) return null;
  const convert = () => {
    player.playing.value = prefersMotion();
    editor.edit(({ seed }) => ({ problem, seed }));
  };
  return (
    <div class="finding with-action">
      {say("fit.convert.about")}
      <Button text={say("fit.convert")} onClick={convert} />
    </div>
  );
}
