import { useId, useState } from "preact/hooks";
import type { AnnealError, Description } from "../../bridge";
import { isModel } from "../../model/capabilities";
import { coordinatesOf } from "../../model/edits";
import { usePlayground } from "../../playground/context";
import { Readings } from "../../playground/readings";
import { formatCount } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { LinkButton } from "../../ui/buttons";
import { FormulaInput, type Paste } from "../../ui/formula-input";
import { lazy } from "../../ui/lazy";
import { Bounds } from "./bounds";
import { Typeset } from "./typeset";

/** A longer formula is mostly a table of data, which would crowd the sidebar. */
const MAX_UNFOLDED = 1000;
const MAX_UNFOLDED_MODEL = 20_000;

const PastedText = lazy(() => import("./pasted-text"), "PastedText");
const Offers = lazy(() => import("./offers"), "Offers");
const UnusedParts = lazy(() => import("./unused-parts"), "UnusedParts");

export function FormulaEditor() {
  return (
    <>
      <Formula />
      <Bounds />
    </>
  );
}

function Formula() {
  const { editor, sceneLoader, player, reference } = usePlayground();
  const { say, explain } = useWords();
  const faultId = useId();
  const [isUnfolded, setUnfolded] = useState(false);
  const [paste, setPaste] = useState<Paste>();
  const [untranslated, setUntranslated] = useState<{ energy: string; error: AnnealError }>();
  const scene = editor.scene.value;
  const { energy = "", maximize, params = {} } = scene.problem;
  const run = player.run.value;
  const description = run?.scene.problem.energy === undefined ? undefined : run.description;
  const refusal =
    sceneLoader.refusal.value?.error.field === "problem.energy" ? sceneLoader.refusal.value : undefined;
  const hasOwnUnknowns = isModel(scene);
  const maxUnfolded = hasOwnUnknowns ? MAX_UNFOLDED_MODEL : MAX_UNFOLDED;
  // The text itself may say which way it is optimised.
  const isMaximised = run?.scene === scene ? run.description.sign < 0 : maximize;
  const direction = isMaximised ? "formula.maximise" : "formula.minimise";
  // The reason why a paste has no translation says more than the engine's complaint about it.
  const pasteError = untranslated?.energy === energy ? untranslated.error : undefined;
  const error = pasteError ?? refusal?.error;
  const line = energy.includes("\n") && error?.line;
  const names = { unknown: coordinatesOf(scene).map(({ name }) => name), slider: Object.keys(params) };

  /** A paste is inserted as it is, in a step of undo of its own, and then looked at again. */
  function type(text: string, pasted?: Paste) {
    setUnfolded(!!pasted || text.length > maxUnfolded);
    editor.type(text, pasted && "paste");
    if (pasted) setPaste(pasted);
  }

  const remedies = error && (
    <>
      {run && (pasteError || refusal?.scene === scene) && <Readings error={error} />}
      {(error.freeNames || error.args.suggestion) && <Offers error={error} />}
    </>
  );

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
          syntax={{ reference, names }}
          error={pasteError || refusal?.scene.problem.energy === energy ? error : undefined}
          describedBy={faultId}
          onType={type}
        >
          <p class="fault">{error && explain(error)}</p>
          {remedies}
        </FormulaInput>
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
      {remedies}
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
      {run?.scene === scene && !hasOwnUnknowns && hasUnusedParts(run.description) && (
        <UnusedParts run={run} />
      )}
    </section>
  );
}

function hasUnusedParts({ removableCoordinates, listsReadToN, size }: Description): boolean {
  return removableCoordinates.length > 0 || listsReadToN.some(({ length }) => length > size);
}
