import type { RaceTerms, Scene, Tuning } from "../../../bridge";
import { usePlayground, useWords } from "../../context";
import { formatCount } from "../../text/numbers";
import { Button, Section } from "../../widgets/section";
import { type Answers, Starter, useContest } from "./contest";
import { EntrantName } from "./entrant-editor";
import { Results } from "./results";

const TUNINGS: Answers<Tuning> = new WeakMap();

interface SearchProps {
  scene: Scene;
  terms: RaceTerms;
  disabled: boolean;
}

export function Search({ scene, terms, disabled }: SearchProps) {
  const { engine, editor } = usePlayground();
  const { say } = useWords();
  const contest = useContest(TUNINGS, [scene, terms], (options) => engine.tune(scene, terms, options));
  const tuning = contest.outcome;
  return (
    <Section title={say("search.title")}>
      <p class="note">{say("search.explain")}</p>
      <Starter contest={contest} text={say("search.start")} disabled={disabled} />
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
