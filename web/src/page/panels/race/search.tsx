import type { RaceTerms, Scene, Tuning } from "../../../bridge";
import { usePlayground, useWords } from "../../context";
import { perPlayground } from "../../per-playground";
import { formatCount } from "../../text/numbers";
import { Button } from "../../widgets/button";
import { Section } from "../../widgets/section";
import { Contest } from "./contest";
import { EntrantName } from "./entrant-name";
import { Results } from "./results";
import { Starter } from "./starter";

const contestOf = perPlayground((playground) => new Contest<Tuning>(playground));

interface SearchProps {
  scene: Scene;
  terms: RaceTerms;
  disabled: boolean;
}

export function Search({ scene, terms, disabled }: SearchProps) {
  const playground = usePlayground();
  const { engine, editor } = playground;
  const { say } = useWords();
  const contest = contestOf(playground);
  const status = contest.statusUnder(terms);
  const tuning = status.kind === "done" ? status.outcome : undefined;
  return (
    <Section title={say("search.title")}>
      <p class="note">{say("search.explain")}</p>
      <Starter
        contest={contest}
        terms={terms}
        work={(options) => engine.tune(scene, terms, options)}
        text={say("search.start")}
        disabled={disabled}
      />
      <div role="status">{tuning && <p class="finding">{say(`search.verdict.${tuning.verdict}`)}</p>}</div>
      {tuning && (
        <>
          {tuning.confirmation.race.entrants.map((entrant, index) => (
            <EntrantName key={index} entrant={entrant} index={index} />
          ))}
          {tuning.verdict !== "worse" && (
            <div class="actions">
              <Button
                text={say("search.adopt", { sweeps: formatCount(tuning.settings.sweeps) })}
                primary={tuning.verdict !== "noise"}
                onClick={() => editor.set(tuning.settings)}
              />
            </div>
          )}
          <Results scene={scene} result={tuning.confirmation} />
        </>
      )}
    </Section>
  );
}
