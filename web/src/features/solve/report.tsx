import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Description, Solution } from "../../bridge";
import { perPlayground } from "../../model/per-playground";
import { usePlayground, useThrottledResult } from "../../playground/context";
import { solve as solveWords } from "../../text/en/solve";
import { addEnglish } from "../../text/language";
import { formatCount, formatValue } from "../../text/numbers";
import { joinSentences, type Words } from "../../text/words";
import { useWords } from "../../ui/appearance";
import { Button, ignoreSecondClick } from "../../ui/buttons";
import { IconButton } from "../../ui/icon";
import { isBetter, SECONDS, type Search, Searcher } from "./searcher";

addEnglish(solveWords);

const searcherOf = perPlayground((playground) => new Searcher(playground));

/** The findings that say that the best value is not the problem's answer. The others are about one run's settings. */
const DOUBTS = ["unbounded", "best-on-boundary"];

export function Report({ presses }: { presses: number }) {
  const playground = usePlayground();
  const { say, locate } = useWords();
  const searcher = searcherOf(playground);
  useLayoutEffect(() => searcher.notePresses(presses), [searcher, presses]);
  const search = searcher.search.value;
  const description = playground.player.run.value?.description;
  if (!search || !description) return null;
  const { isRunning, solution, error } = search;
  const isSettled = solution?.best.feasible && description.model?.hasObjective === false;
  return (
    <section class="search-report" aria-label={say("solve.start")}>
      {/* A screen reader is told the verdict, and not every run before it. */}
      <div class="search-words" role="status" aria-busy={isRunning}>
        {solution && <Verdict solution={solution} description={description} isRunning={isRunning} />}
        {!solution && !error && <p>{say(isRunning ? "solve.starting" : "solve.noRun")}</p>}
        {error !== undefined && <p class="fault">{locate(error)}</p>}
      </div>
      <div class="actions" onClickCapture={ignoreSecondClick}>
        <Button text={say("solve.show")} primary disabled={!solution} onClick={() => searcher.showWinner()} />
        {/* One button, so that the keyboard's focus stays on it. */}
        {!isSettled && (
          <Button
            text={isRunning ? say("solve.stop") : say("solve.longer", { minutes: SECONDS.longer / 60 })}
            onClick={() => (isRunning ? searcher.stop() : searcher.start(SECONDS.longer))}
          />
        )}
        <IconButton icon="close" label={say("solve.close")} onClick={() => searcher.dismiss()} />
      </div>
      {isRunning && <TimeSpent search={search} />}
    </section>
  );
}

interface VerdictProps {
  solution: Solution;
  description: Description;
  isRunning: boolean;
}

function Verdict({ solution, description, isRunning }: VerdictProps) {
  const words = useWords();
  const { say, report } = words;
  const own = useThrottledResult();
  const { best, sign, findings } = solution;
  if (best.feasible && description.model?.hasObjective === false) return <p>{say("solve.feasible")}</p>;
  const value = formatValue(sign * best.energy);
  const doubts = findings.filter(({ code }) => DOUBTS.includes(code)).map(report);
  const isBeaten = own && isBetter(own, solution);
  const caveat = isBeaten ? say("solve.beaten") : caveatOf(solution, words);
  return (
    <>
      <p>
        {best.feasible && <b>{say(isRunning ? "solve.soFar" : "solve.best", { value })} · </b>}
        {agreementOf(solution, words)}
      </p>
      {!isRunning && <p class="note">{joinSentences(...doubts) || caveat}</p>}
    </>
  );
}

function agreementOf({ best, runs, agreeing }: Solution, { say }: Words): string {
  const counts = { runs: formatCount(runs), agreeing: formatCount(agreeing) };
  if (runs === 1) return say(best.feasible ? "solve.oneRun" : "solve.oneInfeasible");
  if (!best.feasible) return say("solve.infeasible", counts);
  return say(agreeing === 1 ? "solve.alone" : "solve.agree", counts);
}

function caveatOf({ best, agreeing }: Solution, { say }: Words): string {
  if (!best.feasible) return say("solve.mayBeFeasible");
  return say(agreeing === 1 ? "solve.unconfirmed" : "solve.noProof");
}

function TimeSpent({ search: { began, seconds } }: { search: Search }) {
  const TICK_MS = 250;
  const { say } = useWords();
  const now = useSignal(performance.now());
  useEffect(() => {
    const timer = setInterval(() => {
      now.value = performance.now();
    }, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <progress aria-label={say("solve.time")} value={Math.max(0, now.value - began)} max={1000 * seconds} />
  );
}
