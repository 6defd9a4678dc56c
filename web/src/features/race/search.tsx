import type { RaceTerms, Scene, Tuning } from "../../bridge";
import { isSame } from "../../model/edits";
import { perPlayground } from "../../model/per-playground";
import { usePlayground } from "../../playground/context";
import { Section } from "../../playground/section";
import { formatCount } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { Button } from "../../ui/buttons";
import type { Aim } from "./aim";
import { EntrantNames } from "./entrant-name";
import { RaceRunner } from "./race-runner";
import { isOnFeasibility, Results } from "./results";
import { StartControls } from "./start-controls";

const runnerOf = perPlayground((playground) => new RaceRunner<Tuning>(playground));

interface SearchProps {
  scene: Scene;
  aim: Aim;
  terms: RaceTerms;
  disabled: boolean;
}

export function Search({ scene, aim, terms, disabled }: SearchProps) {
  const playground = usePlayground();
  const { engine, editor } = playground;
  const { say } = useWords();
  const runner = runnerOf(playground);
  const { outcome: tuning, isCurrent } = runner.outcomeFor(terms) ?? {};
  const isAdopted = tuning && isSame({ ...scene, ...tuning.settings }, scene);
  const wordsFor = ({ verdict, confirmation }: Tuning) =>
    verdict === "lower" && isOnFeasibility(aim, confirmation) ? "nearer" : verdict;
  return (
    <Section title={say("search.title")}>
      <p class="note">{say("search.explain")}</p>
      <StartControls
        runner={runner}
        terms={terms}
        work={(options) => engine.tune(scene, terms, options)}
        text={say("search.start")}
        disabled={disabled}
      />
      <div role="status" class="search-verdict">
        {tuning && !isCurrent && (
          <p class="note race-earlier">{say(isAdopted ? "search.adopted" : "race.earlier")}</p>
        )}
        {tuning && <p class="finding">{say(`search.verdict.${wordsFor(tuning)}`)}</p>}
      </div>
      {tuning && (
        <>
          <EntrantNames entrants={tuning.confirmation.race.entrants} />
          {tuning.verdict !== "worse" && !isAdopted && (
            <div class="actions">
              <Button
                text={say("search.adopt", { sweeps: formatCount(tuning.settings.sweeps) })}
                primary={tuning.verdict !== "noise"}
                onClick={() => editor.set(tuning.settings)}
              />
            </div>
          )}
          <Results scene={scene} aim={aim} result={tuning.confirmation} />
        </>
      )}
    </Section>
  );
}
