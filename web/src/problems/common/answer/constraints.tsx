import type { Constraint, ConstraintText } from "../../../bridge";
import { formatCount, formatNumber } from "../../../text/numbers";
import { useWords } from "../../../ui/appearance";
import { Table } from "../../../ui/tables";
import { instanceName } from "./cells";
import { Fold, Pages } from "./parts";

const PER_PAGE = 25;

type Standing = ConstraintText & Constraint;

export function Constraints({ constraints }: { constraints: Standing[] }) {
  const { say } = useWords();
  function table(shown: number[]) {
    const rows = shown.map((at) => {
      const constraint = constraints[at] as Standing;
      return [
        <Statement key="text" {...constraint} />,
        <Slack key="slack" slack={constraint.slack} isBroken={constraint.broken > 0} />,
      ];
    });
    return <Table head={[say("answer.constraint"), say("answer.slack")]} rows={rows} />;
  }
  return (
    <Pages count={constraints.length} perPage={PER_PAGE}>
      {table}
    </Pages>
  );
}

function Slack({ slack, isBroken }: { slack: number; isBroken: boolean }) {
  const { say } = useWords();
  if (!isBroken) return formatNumber(slack, 3);
  const text = Number.isFinite(slack)
    ? say("answer.missedBy", { violation: formatNumber(-slack, 3) })
    : say("answer.undefined");
  return <span class="broken">{text}</span>;
}

/** A constraint as it was typed, over its instances if it has a "for". */
function Statement(constraint: Standing) {
  const { say } = useWords();
  const { text, count, broken, instances } = constraint;
  const counts = { broken: formatCount(broken), count: formatCount(count) };
  const summary = (
    <span class={broken > 0 ? "note broken" : "note"}>
      {broken > 0 ? say("answer.someBroken", counts) : say("answer.allHold", counts)}
    </span>
  );
  return (
    <>
      <code>{text}</code>
      {instances && (
        <Fold summary={summary}>
          {() => (
            <>
              <Table
                head={[say("answer.instance"), say("answer.slack")]}
                rows={instances.map((instance, at) => [
                  instanceName(constraint, instance),
                  <Slack key="slack" slack={instance.slack} isBroken={at < broken} />,
                ])}
              />
              {instances.length < count && (
                <p class="note">{say("answer.more", { count: formatCount(count - instances.length) })}</p>
              )}
            </>
          )}
        </Fold>
      )}
    </>
  );
}
