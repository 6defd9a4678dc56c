import { useId, useState } from "preact/hooks";
import type { AnnealError } from "../../bridge";
import { isModel } from "../../model/capabilities";
import { withoutCoordinates, withSliders, withUnknowns } from "../../model/edits";
import { withSize } from "../../model/formula-cleanup";
import type { Run } from "../../model/player";
import { usePlayground } from "../../playground/context";
import { Readings } from "../../playground/readings";
import { formatCount } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { Button, ignoreSecondClick, LinkButton } from "../../ui/buttons";
import { FormulaInput } from "../../ui/formula-input";
import { lazy } from "../../ui/lazy";
import type { Paste } from "./definitions";
import { slidersFor } from "./new-sliders";
import { Typeset } from "./typeset";

/** A longer formula is mostly a table of data, which would crowd the sidebar and is slow to lay out. */
const MAX_UNFOLDED = 1000;
const MAX_UNFOLDED_MODEL = 20_000;
const MAX_OFFERS = 12;

const PastedText = lazy(() => import("./pasted-text"), "PastedText");

export function FormulaEditor() {
  const { editor, sceneLoader, player } = usePlayground();
  const { say, explain } = useWords();
  const faultId = useId();
  const [isUnfolded, setUnfolded] = useState(false);
  const [paste, setPaste] = useState<Paste>();
  const [untranslated, setUntranslated] = useState<{ energy: string; error: AnnealError }>();
  const { energy = "", maximize } = editor.scene.value.problem;
  const run = player.run.value;
  const description = run?.scene.problem.energy === undefined ? undefined : run.description;
  const refusal =
    sceneLoader.refusal.value?.error.field === "problem.energy" ? sceneLoader.refusal.value : undefined;
  const hasOwnUnknowns = isModel(editor.scene.value);
  const maxUnfolded = hasOwnUnknowns ? MAX_UNFOLDED_MODEL : MAX_UNFOLDED;
  // The text itself may say which way it is optimised.
  const isMaximised = run?.scene === editor.scene.value ? run.description.sign < 0 : maximize;
  const direction = isMaximised ? "formula.maximise" : "formula.minimise";
  // The reason why a paste has no translation says more than the engine's complaint about it.
  const pasteError = untranslated?.energy === energy ? untranslated.error : undefined;
  const error = pasteError ?? refusal?.error;
  const line = energy.includes("\n") && hasOwnUnknowns && error?.line;
  const undeclared = error?.freeNames?.slice(0, MAX_OFFERS) ?? [];

  /** The text is inserted as it is, in a step of undo of its own, and then looked at again. */
  function takePaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n") ?? "";
    if (!text) return;
    event.preventDefault();
    const field = event.currentTarget as HTMLTextAreaElement;
    const { value, selectionStart, selectionEnd } = field;
    field.setRangeText(text, selectionStart, selectionEnd, "end");
    setUnfolded(true);
    editor.type(field.value, "paste");
    setPaste({ before: value.slice(0, selectionStart), text, after: value.slice(selectionEnd) });
  }

  return (
    <section class={hasOwnUnknowns ? "section model-editor" : "section"}>
      <h2>{say(hasOwnUnknowns ? "formula.model" : direction)}</h2>
      {energy.length > maxUnfolded && !isUnfolded && !refusal ? (
        <p class="note">
          {say("formula.long", { count: formatCount(energy.length) })}{" "}
          <LinkButton text={say("formula.unfold")} onClick={() => setUnfolded(true)} />
        </p>
      ) : (
        <FormulaInput
          label={say("formula.label")}
          text={energy}
          error={pasteError || refusal?.scene.problem.energy === energy ? error : undefined}
          describedBy={faultId}
          onType={(text) => {
            setUnfolded(text.length > maxUnfolded);
            editor.type(text);
          }}
          onPaste={takePaste}
        />
      )}
      {paste && (
        <PastedText
          paste={paste}
          onFault={(error) => setUntranslated({ energy: paste.before + paste.text + paste.after, error })}
          onClose={() => setPaste(undefined)}
        />
      )}
      <div id={faultId} class="formula-fault" role="status">
        {error && (
          <p class="fault">
            {line
              ? say("notice.inField", { place: say("notice.line", { line }), reason: explain(error) })
              : explain(error)}
          </p>
        )}
      </div>
      {run && error && (pasteError || refusal?.scene === editor.scene.value) && <Readings error={error} />}
      {undeclared.length > 0 && (
        <div class="offers">
          {undeclared.map((name) => (
            <Offer key={name} names={[name]} />
          ))}
          {undeclared.length > 1 && <Offer names={undeclared} />}
        </div>
      )}
      {refusal && description && <p class="note">{say("formula.stillRunning")}</p>}
      {description && <Typeset label={say("formula.typeset")} lines={description.typeset} />}
      {maximize && !editor.preset.value && (
        <p class="note">
          <LinkButton
            text={say("formula.minimiseInstead")}
            onClick={() => editor.editProblem({ maximize: undefined })}
          />
        </p>
      )}
      {run?.scene === editor.scene.value && !hasOwnUnknowns && <UnusedParts run={run} />}
    </section>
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

const MAX_NAMED = 4;

/** Says which unknowns and which entries of a list take no part in the running formula. */
function UnusedParts({ run: { description } }: { run: Run }) {
  const { editor } = usePlayground();
  const { say } = useWords();
  const { size, coordinates, removableCoordinates: unused, listsReadToN } = description;
  const longer = listsReadToN.find(({ length }) => length > size);
  const canGrow = longer && listsReadToN.every(({ length }) => length >= longer.length);
  const names = unused.slice(0, MAX_NAMED).map((index) => coordinates[index]);
  if (unused.length > MAX_NAMED) names.push("…");
  return (
    <>
      {unused.length > 0 && unused.length < coordinates.length && (
        <p class="note">
          {say("formula.unusedUnknowns", { names: names.join(", ") })}{" "}
          <LinkButton
            text={say("formula.removeUnused")}
            onClick={() => editor.edit((scene) => withoutCoordinates(scene, unused))}
          />
        </p>
      )}
      {longer && (
        <p class="note">
          {say("formula.unreadEntries", {
            name: longer.name,
            length: formatCount(longer.length),
            size: formatCount(size),
          })}{" "}
          {canGrow && (
            <LinkButton
              text={say("formula.readAll")}
              onClick={() => editor.edit((scene) => withSize(scene, longer.length))}
            />
          )}
        </p>
      )}
    </>
  );
}
