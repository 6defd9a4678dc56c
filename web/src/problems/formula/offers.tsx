// The remedies for a name that the formula does not know.
import type { AnnealError } from "../../bridge";
import { isModel } from "../../model/capabilities";
import { withSliders, withUnknowns } from "../../model/edits";
import { usePlayground } from "../../playground/context";
import { addEnglish } from "../../text/language";
import { useWords } from "../../ui/appearance";
import { Button, ignoreSecondClick } from "../../ui/buttons";
import { formulaWords } from "./en-on-demand";
import { slidersFor } from "./new-sliders";
import { Suggestion } from "./suggestion";

addEnglish(formulaWords);

const MAX_OFFERS = 12;

export function Offers({ error }: { error: AnnealError }) {
  const { editor } = usePlayground();
  const { energy = "" } = editor.scene.value.problem;
  const undeclared = error.freeNames?.slice(0, MAX_OFFERS) ?? [];
  return (
    <>
      <Suggestion error={error} text={energy} onAccept={(text) => editor.type(text, "suggestion")} />
      {undeclared.map((name) => (
        <Offer key={name} names={[name]} />
      ))}
      {undeclared.length > 1 && <Offer names={undeclared} />}
    </>
  );
}

/** The buttons that declare one name, or all of several, as sliders or as unknowns. */
function Offer({ names }: { names: string[] }) {
  const { editor, engine, sceneLoader } = usePlayground();
  const { say } = useWords();
  const name = names.length === 1 && names[0];

  async function addSliders() {
    const scene = editor.scene.peek();
    const free = sceneLoader.refusal.peek()?.error.freeNames ?? names;
    const change = isModel(scene)
      ? await slidersFor(engine, scene, names, free)
      : () => withSliders(scene, names);
    if (editor.scene.peek() === scene) editor.declare(change);
  }

  return (
    <div class="offer" onClickCapture={ignoreSecondClick}>
      <span>{name ? <var>{name}</var> : say("offer.all")}</span>
      <Button
        text={say("offer.asSlider")}
        label={name ? say("offer.slider", { name }) : say("offer.allSliders")}
        onClick={addSliders}
      />
      {editor.scene.value.problem.kind === "formula" && (
        <Button
          text={say("offer.asUnknown")}
          label={name ? say("offer.unknown", { name }) : say("offer.allUnknowns")}
          onClick={() => editor.declare((scene) => withUnknowns(scene, names))}
        />
      )}
    </div>
  );
}
