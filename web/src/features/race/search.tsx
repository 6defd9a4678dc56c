import type { RaceTerms, Scene, Tuning } from "../../bridge";
import { perPlayground } from "../../model/per-playground";
import { usePlayground } from "../../playground/context";
import { Section } from "../../playground/section";
import { useWords } from "../../ui/appearance";
import type { Aim } from "./aim";
import { EntrantNames } from "./entrant-name";
import { Outcome } from "./outcome";
import { RaceRunner } from "./race-runner";
import { Results } from "./results";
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
  const { engine } = playground;
  const { say } = useWords();
  const runner = runnerOf(playground);
  const { outcome: tuning, isCurrent } = runner.outcomeFor(terms) ?? {};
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
      <div role="status">
        {tuning && <Outcome isSearch aim={aim} result={tuning.confirmation} isCurrent={!!isCurrent} />}
      </div>
      {tuning && (
        <>
          <EntrantNames entrants={tuning.confirmation.race.entrants} />
          <Results scene={scene} aim={aim} result={tuning.confirmation} />
        </>
      )}
    </Section>
  );
}
