import type { Race, RaceOptions, RaceResult, Scene } from "../../bridge";
import { perPlayground } from "../../model/per-playground";
import { usePlayground } from "../../playground/context";
import { Section } from "../../playground/section";
import { race as raceWords } from "../../text/en/race";
import { addEnglish } from "../../text/language";
import { useWords } from "../../ui/appearance";
import { AutoNumber, NumberInput, Row } from "../../ui/fields";
import { type Aim, aimOf } from "./aim";
import { Entrants } from "./entrant-list";
import { EntrantNames } from "./entrant-name";
import { Outcome } from "./outcome";
import { RaceError } from "./race-error";
import { RaceRunner, sceneToRace } from "./race-runner";
import { Results } from "./results";
import { Search } from "./search";
import { StartControls } from "./start-controls";
import { useDraft } from "./use-draft";

addEnglish(raceWords);

const runnerOf = perPlayground((playground) => new RaceRunner<RaceResult>(playground));

export function RaceTopic() {
  const run = usePlayground().player.run.value;
  return run ? <RaceForm scene={sceneToRace(run)} aim={aimOf(run)} /> : null;
}

function RaceForm({ scene, aim }: { scene: Scene; aim: Aim }) {
  const playground = usePlayground();
  const { say } = useWords();
  const { race, refusal, change } = useDraft(scene);
  const { entrants, ...terms } = race;
  const isRefused = refusal !== undefined;
  const runner = runnerOf(playground);
  const { outcome: result, isCurrent } = runner.outcomeFor(race) ?? {};

  function work(options: RaceOptions) {
    // A race that was never edited is not yet in the link.
    void change(race);
    return playground.engine.race(scene, race, options);
  }

  return (
    <>
      <Section title={say("race.title")}>
        <p class="note">{say("race.explain")}</p>
        <Entrants
          scene={scene}
          entrants={entrants}
          onChange={(list) => change({ ...race, entrants: list })}
        />
        <Terms aim={aim} race={race} result={isCurrent ? result : undefined} change={change} />
        {isRefused && <RaceError error={refusal} />}
        <StartControls
          runner={runner}
          terms={race}
          work={work}
          text={say("race.start")}
          primary
          disabled={isRefused}
        />
        <div role="status">{result && <Outcome aim={aim} result={result} isCurrent={!!isCurrent} />}</div>
        {result && !isCurrent && <EntrantNames entrants={result.race.entrants} />}
        {result && <Results scene={scene} aim={aim} result={result} />}
      </Section>
      <Search scene={scene} aim={aim} terms={terms} disabled={isRefused} />
    </>
  );
}

interface TermsProps {
  aim: Aim;
  race: Race;
  /** Supplies the values that the engine chose for automatic fields. */
  result: RaceResult | undefined;
  change(race: Race): void;
}

/** The budget, and what counts as success. */
function Terms({ aim: { sign, isPuzzle }, race, result, change }: TermsProps) {
  const { say } = useWords();
  // A puzzle has no use for a target, but one that came with a link must be there to clear.
  const hasTarget = !isPuzzle || race.minimum !== undefined;
  const setting = (field: "evaluations" | "runs" | "tolerance", chosen: number | undefined) => (
    <AutoNumber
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
      {hasTarget && (
        <Row label={say(sign > 0 ? "race.minimum" : "race.maximum")}>
          <NumberInput
            value={race.minimum === undefined ? undefined : sign * race.minimum}
            placeholder={say("race.unknown")}
            onCommit={(value) => change({ ...race, minimum: sign * value })}
            onClear={() => change({ ...race, minimum: undefined })}
          />
        </Row>
      )}
      {hasTarget && setting("tolerance", result?.tolerance)}
    </>
  );
}
