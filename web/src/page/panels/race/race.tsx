import type { Race as Description, Entrant, RaceResult, Scene } from "../../../bridge";
import { usePlayground, useWords } from "../../context";
import { signOf } from "../../model/edits";
import { NumberInput, Row } from "../../widgets/fields";
import { Button, Section } from "../../widgets/section";
import { Setting } from "../tune/setting";
import { type Answers, Complaint, Starter, useContest } from "./contest";
import { EntrantEditor } from "./entrant-editor";
import { entrantOf, LEAST_ENTRANTS, MOST_ENTRANTS } from "./entrants";
import { Results, Verdict } from "./results";
import { Search } from "./search";
import { useDraft } from "./use-draft";

const RACES: Answers<RaceResult> = new WeakMap();

export function Race() {
  const run = usePlayground().player.run.value;
  if (!run) return null;
  // What was left automatic stays so, and pays for its pilot. The size is pinned, as it is in a link.
  const { chains, sweeps } = run.live.scene;
  return <RaceOn scene={{ ...run.scene, chains, sweeps }} />;
}

function RaceOn({ scene }: { scene: Scene }) {
  const { engine } = usePlayground();
  const { say } = useWords();
  const { race, refusal, change } = useDraft(scene);
  const { entrants, ...terms } = race;
  const contest = useContest(RACES, [scene, race], (options) => {
    change(race);
    return engine.race(scene, race, options);
  });
  const result = contest.outcome;
  const enter = (list: Entrant[]) => change({ ...race, entrants: list });
  return (
    <>
      <Section title={say("race.title")}>
        <p class="note">{say("race.explain")}</p>
        <div>
          {entrants.map((entrant, index) => (
            <EntrantEditor
              key={index}
              entrant={entrant}
              index={index}
              onChange={(edited) => enter(entrants.with(index, edited))}
              onRemove={
                entrants.length > LEAST_ENTRANTS ? () => enter(entrants.toSpliced(index, 1)) : undefined
              }
            />
          ))}
        </div>
        {entrants.length < MOST_ENTRANTS && (
          <div class="actions">
            <Button text={say("race.addPresent")} onClick={() => enter([...entrants, entrantOf(scene)])} />
            <Button text={say("race.addAutomatic")} onClick={() => enter([...entrants, {}])} />
          </div>
        )}
        <Terms scene={scene} race={race} result={result} change={change} />
        <Complaint error={refusal} />
        <Starter contest={contest} text={say("race.start")} primary disabled={refusal !== undefined} />
        <div role="status">
          {result && (
            <ul class="finding race-verdicts">
              {result.comparisons.map((comparison, index) => (
                <Verdict key={index} comparison={comparison} />
              ))}
            </ul>
          )}
        </div>
        {result && <Results scene={scene} result={result} />}
      </Section>
      <Search scene={scene} terms={terms} disabled={refusal !== undefined} />
    </>
  );
}

interface TermsProps {
  scene: Scene;
  race: Description;
  /** Tells what the engine chose. */
  result: RaceResult | undefined;
  change(race: Description): void;
}

function Terms({ scene, race, result, change }: TermsProps) {
  const { say } = useWords();
  const sign = signOf(scene);
  const setting = (field: "evaluations" | "runs" | "tolerance", chosen: number | undefined) => (
    <Setting
      label={say(`race.${field}`)}
      value={race[field]}
      chosen={chosen}
      onChange={(value) => change({ ...race, [field]: value })}
    />
  );
  return (
    <>
      {setting("evaluations", result?.race.evaluations)}
      {setting("runs", result?.race.runs)}
      <Row label={say(sign > 0 ? "race.minimum" : "race.maximum")}>
        <NumberInput
          value={race.minimum === undefined ? undefined : sign * race.minimum}
          placeholder={say("race.unknown")}
          onCommit={(value) => change({ ...race, minimum: sign * value })}
          onClear={() => change({ ...race, minimum: undefined })}
        />
      </Row>
      {setting("tolerance", result?.tolerance)}
    </>
  );
}
