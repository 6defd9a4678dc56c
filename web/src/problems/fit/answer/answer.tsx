import type { Description, Fit, Result } from "../../../bridge";
import { usePlayground, useThrottledResult } from "../../../playground/context";
import { formatCount, formatNumber } from "../../../text/numbers";
import { useWords } from "../../../ui/appearance";
import { type Entry, Facts, Table } from "../../../ui/tables";
import type { StagePartProps } from "../../common/kind";
import { formatEstimate, formatRSquared } from "./estimate";
import { FormulaAnswer } from "./formula-answer";
import { Progress } from "./progress";
import { entryOf } from "./tables";
import { TakeAway } from "./take-away";

/** The unknowns as they stand, and at the end all that is known of them. */
export function Answer({ controls }: StagePartProps) {
  const { player, sceneLoader } = usePlayground();
  const { say } = useWords();
  const result = useThrottledResult();
  const description = player.run.value?.description;
  if (result && description && !description.fit) {
    return <FormulaAnswer canEdit={controls.includes("formula")} />;
  }
  const fit = result?.fit;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class="stage-aside section" tabIndex={0}>
      <h2>{say(fit ? "fit.answer" : "fit.soFar")}</h2>
      <Progress />
      {result && sceneLoader.refusal.value && <p class="fault">{say("fit.stale")}</p>}
      {result && description && <Unknowns result={result} description={description} />}
      {fit && description && (
        <>
          <Quality result={result} fit={fit} description={description} />
          <Correlations fit={fit} />
          <TakeAway result={result} fit={fit} description={description} />
        </>
      )}
    </div>
  );
}

interface AnswerProps {
  result: Result;
  description: Description;
}

function Unknowns({ result: { best, fit }, description }: AnswerProps) {
  const { say } = useWords();
  const rows = description.coordinates.map((name, at) => [
    <var key={name}>{name}</var>,
    ...formatEstimate(best.state[at] as number, entryOf(fit?.errors, name)),
  ]);
  return <Table head={[say("fit.unknown"), say("fit.value"), say("fit.error")]} rows={rows} />;
}

function Quality({ result, fit, description }: AnswerProps & { fit: Fit }) {
  const { say } = useWords();
  const { sigma, loss = "squared" } = result.scene.problem;
  const { lines = [], linear = [] } = description.fit ?? {};
  const isSearched = linear.length < description.size;
  const facts: (Entry | false)[] = [
    fit.rSquared !== undefined && ["R²", formatRSquared(fit.rSquared)],
    [say(sigma ? `fit.weighted.${loss}` : `fit.residual.${loss}`), formatNumber(result.best.energy)],
    !!sigma && fit.dof > 0 && [say("fit.chiSquare"), formatNumber(fit.rss / fit.dof, 3)],
    [say("fit.rows"), formatCount(lines.length)],
    [
      say("fit.agreeing"),
      isSearched ? say("fit.ofStarts", { agreeing: fit.agreeing, starts: fit.starts }) : say("fit.solved"),
    ],
  ];
  return <Facts facts={facts.filter((fact) => fact !== false)} />;
}

const MAX_UNFOLDED = 4;

/** The lower triangle of the matrix. */
function Correlations({ fit: { correlation } }: { fit: Fit }) {
  const { say } = useWords();
  const names = Object.keys(correlation).sort();
  if (names.length < 2) return null;
  const columns = names.slice(0, -1);
  const cell = (one: string, other: string) => correlation[one]?.[other]?.toFixed(3).replace("-", "−");
  const rows = names
    .slice(1)
    .map((name, row) => [name, ...columns.map((other, column) => (column <= row ? cell(name, other) : ""))]);
  return (
    <details class="fit-correlations" open={names.length <= MAX_UNFOLDED}>
      <summary class="note">{say("fit.correlations")}</summary>
      <Table head={[say("fit.unknown"), ...columns]} rows={rows} />
    </details>
  );
}
