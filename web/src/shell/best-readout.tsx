import type { Description, Result } from "../bridge";
import { usePlayground, useThrottledResult } from "../playground/context";
import { kindOf } from "../problems/registry";
import { formatCount, formatNumber, formatValue } from "../text/numbers";
import type { Words } from "../text/words";
import { useWords } from "../ui/appearance";
import { CopyButton } from "../ui/copy-button";
import { Icon } from "../ui/icon";

/** More unknowns than this are left to the answer's table. */
const MAX_COORDINATES = 3;

/** The best point so far, in the user's own sign. */
export function BestReadout() {
  const words = useWords();
  const { say } = words;
  const result = useThrottledResult();
  const description = usePlayground().player.run.value?.description;
  if (!result || !description) return null;
  const { answer } = kindOf(result.scene, description);
  const { feasible, energy, constraints = [] } = result.best;
  const place = () => answer.values?.(result, description) ?? [];
  const inFull = () =>
    [
      ...(feasible ? [] : [say("best.infeasible")]),
      ...[[say("symbol.energy"), result.sign * energy], ...place()].map(
        ([name, number]) => `${name} = ${number}`,
      ),
      ...(answer.lines?.(result, description) ?? []),
    ].join("\n");
  const [label, value] = headline(result, description, words);
  const broken = constraints.reduce((count, each) => count + each.broken, 0);
  const shown = feasible && description.size <= MAX_COORDINATES ? place() : [];

  return (
    <>
      <div class="best-label">
        {feasible && <Icon name="best" />}
        {label}
        <CopyButton label={say("best.copy")} text={inFull} />
      </div>
      <div class="best">
        <strong class={feasible ? "best-value" : "best-value infeasible"}>{value}</strong>
        {!feasible && <span class="best-place">{say("best.broken", { count: formatCount(broken) })}</span>}
        {shown.map(([name, number]) => (
          <span key={name} class="best-place">
            <var>{name}</var> = {formatNumber(number)}
          </span>
        ))}
      </div>
    </>
  );
}

/** The objective of an infeasible state is not shown, since it may well be better than any answer's. */
function headline(
  { scene, sign, best }: Result,
  { model }: Description,
  { say, lookUp }: Words,
): [label: string, value: string] {
  if (!best.feasible) return [say("best.closest"), say("best.infeasible")];
  if (model && !model.hasObjective && model.constraints.length > 0)
    return [say("best.found"), say("best.feasible")];
  const label = lookUp(`best.${scene.problem.kind}`) ?? say(sign < 0 ? "best.highest" : "best.lowest");
  return [label, formatValue(sign * best.energy)];
}
