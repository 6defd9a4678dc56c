import { usePlayground } from "../../playground/context";
import { Section } from "../../playground/section";
import { useWords } from "../../ui/appearance";
import { FileButton } from "../../ui/buttons";
import { openFile } from "../import";
import { FormulaReference, Keys } from "./glossaries";

/** What can be typed, pressed and opened. */
export function Help() {
  const playground = usePlayground();
  const { say } = useWords();
  const { energy, model } = playground.editor.scene.value.problem;
  return (
    <>
      <h2 class="question">
        <span>{say("panel.help")}</span>
      </h2>
      {(energy ?? model) !== undefined && <FormulaReference />}
      <Keys />
      <Section title={say("discrete.files")}>
        <p class="note">{say("discrete.filesAbout")}</p>
        <div class="actions">
          <FileButton text={say("files.open")} onPick={(file) => void openFile(playground, file)} />
        </div>
      </Section>
    </>
  );
}
