import { useMemo } from "preact/hooks";
import type { Description, Result } from "../../../bridge";
import { usePlayground, useThrottledResult } from "../../../playground/context";
import { formatValue } from "../../../text/numbers";
import { useWords } from "../../../ui/appearance";
import { Facts } from "../../../ui/tables";
import type { AnswerProps } from "../kind";
import { ownValues } from "../own-values";
import { answerCells, constraintsOf } from "./cells";
import { Constraints } from "./constraints";
import { AnswerFrame } from "./frame";
import { Numbers } from "./numbers";
import { definedIn, unknownsOf } from "./unknowns";

/** The best state: its objective, every unknown and defined value, and how it stands with each constraint. */
export function ValuesAnswer(props: AnswerProps) {
  const result = useThrottledResult();
  const description = usePlayground().player.run.value?.description;
  return result && description ? <Values {...props} result={result} description={description} /> : null;
}

function Values({
  file,
  children,
  result,
  description,
}: AnswerProps & { result: Result; description: Description }) {
  const { say, lookUp } = useWords();
  const hasEnded = usePlayground().player.ended.value;
  const { scene, best, sign } = result;
  const unknowns = useMemo(() => unknownsOf(scene, description), [description]);
  const constraints = constraintsOf(result, description);
  const finished = best.feasible ? "answer.title" : "answer.closest";
  const infeasible = hasEnded ? "answer.infeasible" : "answer.notYet";
  const objective = say(sign < 0 ? "answer.maximised" : "answer.minimised");
  return (
    <AnswerFrame
      title={say(hasEnded ? finished : "answer.soFar")}
      file={file}
      copyLabel={say("answer.copy")}
      cells={() => answerCells(result, description)}
    >
      {children}
      {constraints.length > 0 && (
        <p class="verdict" data-good={best.feasible}>
          {say(best.feasible ? "answer.feasible" : infeasible)}
        </p>
      )}
      {description.model?.hasObjective !== false && (
        <Facts facts={[[objective, formatValue(sign * best.energy)]]} />
      )}
      <Numbers
        heading={lookUp(`answer.part.${scene.problem.kind}`) ?? say("answer.unknown")}
        names={unknowns}
        numbers={() => (description.spins ? ownValues(best.state, description) : best.state)}
      />
      <Numbers heading={say("answer.defined")} {...definedIn(result, description)} />
      {constraints.length > 0 && <Constraints constraints={constraints} />}
    </AnswerFrame>
  );
}
