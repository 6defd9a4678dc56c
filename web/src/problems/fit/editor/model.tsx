import { useId } from "preact/hooks";
import type { AnnealError, FitDescription, FitProblem } from "../../../bridge";
import { usePlayground } from "../../../playground/context";
import { Readings } from "../../../playground/readings";
import { Section } from "../../../playground/section";
import { useWords } from "../../../ui/appearance";
import { Button, ignoreSecondClick } from "../../../ui/buttons";
import { FormulaInput } from "../../../ui/formula-input";
import { Suggestion } from "../../formula/suggestion";
import { Typeset } from "../../formula/typeset";
import { omittedLines, setOmitted, tableOfDraft } from "../edits";

/** The faults at one row that leaving it out would mend. */
const ROW_FAULTS = ["model-undefined", "bad-sigma", "table-number"];

export function ModelFields({ problem: { model, params } }: { problem: FitProblem }) {
  const playground = usePlayground();
  const { editor, sceneLoader, player } = playground;
  const { say, explain } = useWords();
  const faultId = useId();
  const table = tableOfDraft(playground);
  const refusal = sceneLoader.refusal.value;
  const error = refusal?.error.field === "problem.model" ? refusal.error : undefined;
  const isCurrent = refusal?.scene.problem.model === model;
  const run = player.run.value;
  const names = {
    column: table?.columns.map(({ name }) => name),
    unknown: run?.description.fit && run.description.coordinates,
    slider: Object.keys(params ?? {}),
  };
  const fault = error && <p class="fault">{explain(error)}</p>;
  const remedies = error && isCurrent && (
    <>
      {run && <Readings error={error} />}
      <Suggestion error={error} text={model} onAccept={(text) => editor.editProblem({ model: text })} />
    </>
  );
  return (
    <Section title={say("fit.model")}>
      <FormulaInput
        label={say("fit.model")}
        text={model}
        error={isCurrent ? error : undefined}
        describedBy={faultId}
        syntax={{ reference: playground.reference, names }}
        onType={(text) => editor.editProblem({ model: text }, "model")}
      >
        {fault}
        {remedies}
      </FormulaInput>
      <div id={faultId} role="status">
        {fault}
        {refusal?.error.field === "problem.data" && <TableFault error={refusal.error} />}
      </div>
      {remedies}
      {table && <ColumnNames table={table} />}
      {run?.description.fit && <Typeset label={say("formula.typeset")} lines={run.description.typeset} />}
    </Section>
  );
}

/** It is shown with the model, since the model decides which cells are read. */
function TableFault({ error }: { error: AnnealError }) {
  const playground = usePlayground();
  const { say, locate } = useWords();
  const { line, code } = error;
  const canOmit = ROW_FAULTS.includes(code) && omittedLines(playground) !== undefined;
  return (
    <div class="fault with-action" onClickCapture={ignoreSecondClick}>
      {locate(error)}
      {canOmit && line && (
        <Button text={say("fit.omitLine", { line })} onClick={() => setOmitted(playground, line, true)} />
      )}
    </div>
  );
}

function ColumnNames({ table: { columns } }: { table: FitDescription }) {
  const { say } = useWords();
  return (
    <div class="note fit-columns">
      <span>{say("fit.columns")}</span>
      {columns.map(({ name, heading }) => (
        <span key={name}>
          <code>{name}</code> {heading && heading !== name && <bdi>{say("fit.heading", { heading })}</bdi>}
        </span>
      ))}
      <span>{say("fit.unknowns")}</span>
    </div>
  );
}
