// The topic `fit`: the rows that fit worst.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { usePlayground, useThrottledResult } from "../../playground/context";
import { Section } from "../../playground/section";
import { formatNumber } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { ignoreSecondClick, LinkButton } from "../../ui/buttons";
import { Table } from "../../ui/tables";
import { Conversion } from "./answer/formula-answer";
import { setOmitted } from "./edits";
import { residualsOf, type Snapshot, snapshotOf } from "./snapshot";

const WORST_ROWS = 8;

/** `children` is the problem's editor, where nothing else shows it. A formula has no rows until it is converted. */
export function Topic({ children }: { children: ComponentChildren }) {
  if (usePlayground().editor.scene.value.problem.kind !== "fit") {
    return (
      <Section>
        <Conversion />
      </Section>
    );
  }
  return (
    <>
      {children}
      <WorstRows />
    </>
  );
}

function WorstRows() {
  const playground = usePlayground();
  const { say } = useWords();
  const result = useThrottledResult();
  const description = playground.player.run.value?.description;
  const snapshot = result?.fit && description && snapshotOf(result, description);
  const worst = useMemo(() => (snapshot ? worstRowsOf(snapshot) : []), [result?.fit]);
  const rows = worst.map(({ line, measured, residual }) => [
    line,
    formatNumber(measured),
    formatNumber(residual, 3),
    <LinkButton key={line} text={say("fit.leaveOut")} onClick={() => setOmitted(playground, line, true)} />,
  ]);
  return (
    <Section title={say("fit.worst")}>
      <div onClickCapture={ignoreSecondClick}>
        {snapshot ? (
          <Table
            head={[say("fit.lineNumber"), say("fit.measured"), say("fit.residual"), say("fit.action")]}
            rows={rows}
          />
        ) : (
          <p class="note">{say("fit.worst.later")}</p>
        )}
      </div>
    </Section>
  );
}

/** The rows with the largest residuals, in standard deviations if they have those. */
function worstRowsOf(snapshot: Snapshot) {
  const { lines, y, sigma } = snapshot.table;
  const rows = Array.from(residualsOf(snapshot), (residual, row) => ({
    line: lines[row] as number,
    measured: y[row] as number,
    residual,
    size: Math.abs(residual) / (sigma?.[row] ?? 1),
  }));
  return rows.sort((one, other) => other.size - one.size).slice(0, WORST_ROWS);
}
