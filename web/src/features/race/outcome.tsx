// How a race or a search ended: who won and by how much, and the button that takes over an entrant's settings.
import type { Comparison, RaceResult, Scene } from "../../bridge";
import { racedSettings } from "../../bridge/raced-settings";
import { isSame } from "../../model/edits";
import { prefersMotion } from "../../model/engine";
import { usePlayground } from "../../playground/context";
import { digitsToTellApart, formatCount, formatNumber, formatPercent } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { CompareButton } from "../versus/slots";
import type { Aim } from "./aim";
import { EntrantName } from "./entrant-name";
import { letterOf } from "./entrants";

interface OutcomeProps {
  aim: Aim;
  result: RaceResult;
}

/** `isCurrent` is false once the scene or the terms have changed. In a search, the first entrant was the scene's own. */
export function Outcome({
  aim,
  result,
  isCurrent,
  isSearch,
}: OutcomeProps & { isCurrent: boolean; isSearch?: boolean }) {
  const { say } = useWords();
  const scene = usePlayground().editor.scene.value;
  const { winner, comparisons, race } = result;
  const isBeaten = (index: number) =>
    comparisons.some(({ behind, verdict }) => behind === index && verdict !== "noise");
  const unbeaten = [...race.entrants.keys()].filter((index) => !isBeaten(index));
  const offered = unbeaten.filter((index) => !(isSearch && index === 0));
  const isExplained = isCurrent || offered.some((index) => isInUse(scene, result, index));
  // The two best, in the order of their letters.
  const best = winner ? [winner.entrant, winner.runnerUp] : [...unbeaten, ...race.entrants.keys()];
  const [one = 0, other = 1] = [...new Set(best)].slice(0, 2).sort();

  function headline() {
    if (!winner) return say("race.noWinner");
    if (isSearch) return say(winner.entrant === 0 ? "search.keep" : "search.better");
    return say("race.winner", { letter: letterOf(winner.entrant) });
  }

  return (
    <div class="race-outcome" data-clear={winner !== undefined}>
      {!isExplained && <p class="note race-earlier">{say("race.earlier")}</p>}
      <h3>{headline()}</h3>
      {winner ? <Lead aim={aim} winner={winner} /> : <p>{say("race.noWinner.explain")}</p>}
      {winner && <EntrantName entrant={race.entrants[winner.entrant] ?? {}} index={winner.entrant} />}
      <div class="actions">
        {offered.map((index) => (
          <Adoption key={index} result={result} index={index} />
        ))}
        <CompareButton first={racedSettings(result, one)} second={racedSettings(result, other)} />
      </div>
      <ul class="race-verdicts">
        {comparisons.map((comparison, index) => (
          <Verdict
            key={index}
            comparison={comparison}
            isOnFeasibility={aim.isPuzzle || !Number.isFinite(result.bestSeen)}
          />
        ))}
      </ul>
    </div>
  );
}

function Lead({ aim, winner }: { aim: Aim; winner: NonNullable<RaceResult["winner"]> }) {
  const { say } = useWords();
  const { measure, value, runnerUpValue } = winner;
  const format = {
    success: formatPercent,
    pairs: formatPercent,
    evaluations: formatCount,
    ending: (energy: number) => formatNumber(aim.sign * energy, digitsToTellApart(value, runnerUpValue, 4)),
  }[measure];
  const [one, other] = [letterOf(winner.entrant), letterOf(winner.runnerUp)];
  return (
    <p>
      {say(`race.lead.${measure}`, { one, other, value: format(value), otherValue: format(runnerUpValue) })}
    </p>
  );
}

const isInUse = (scene: Scene, result: RaceResult, index: number): boolean =>
  Object.entries(racedSettings(result, index)).every(([field, value]) =>
    isSame(scene[field as keyof Scene], value),
  );

/** One button in both states, so that it keeps the keyboard's focus, and a second press makes no second step of undo. */
function Adoption({ result, index }: { result: RaceResult; index: number }) {
  const { editor, player } = usePlayground();
  const { say } = useWords();
  const settings = racedSettings(result, index);
  const isUsed = isInUse(editor.scene.value, result, index);
  const letter = letterOf(index);
  const offer = result.winner ? say("race.use") : say("race.useEntrant", { letter });

  function adopt() {
    if (isInUse(editor.scene.peek(), result, index)) return;
    player.playing.value = prefersMotion();
    editor.set(settings);
  }

  return (
    <button
      type="button"
      class={result.winner && !isUsed ? "button primary" : "button"}
      title={say("race.useHint", { sweeps: formatCount(settings.sweeps) })}
      aria-disabled={isUsed}
      onClick={adopt}
    >
      {isUsed ? say("race.inUse", { letter }) : offer}
    </button>
  );
}

interface VerdictProps {
  comparison: Comparison;
  /** Whether ending better can only mean meeting the constraints, or coming nearer to it. */
  isOnFeasibility: boolean;
}

function Verdict({ comparison: { ahead, behind, verdict, p }, isOnFeasibility }: VerdictProps) {
  const { say } = useWords();
  // With no winner, the order must not hint at one.
  const pair = verdict === "noise" ? [ahead, behind].sort() : [ahead, behind];
  const [one, other] = pair.map(letterOf) as [string, string];
  const evidence = p < 0.001 ? "p < 0.001" : `p = ${formatNumber(p, 2)}`;
  return (
    <li>
      {say(`race.verdict.${verdict === "lower" && isOnFeasibility ? "nearer" : verdict}`, { one, other })}{" "}
      {verdict !== "noise" && <span>{evidence}</span>}
    </li>
  );
}
