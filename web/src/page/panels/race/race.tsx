import type { RaceOptions, RaceResult, Scene } from "../../../bridge";
import { usePlayground, useWords } from "../../context";
import { perPlayground } from "../../per-playground";
import { Section } from "../../widgets/section";
import { Complaint } from "./complaint";
import { Contest, sceneToRace } from "./contest";
import { Entrants } from "./entrant-list";
import { EntrantNames } from "./entrant-name";
import { Results } from "./results";
import { Search } from "./search";
import { Starter } from "./starter";
import { Terms } from "./terms";
import { useDraft } from "./use-draft";
import { Verdicts } from "./verdicts";

const contestOf = perPlayground((playground) => new Contest<RaceResult>(playground));

export function Race() {
  const run = usePlayground().player.run.value;
  return run ? <RaceOn scene={sceneToRace(run)} /> : null;
}

function RaceOn({ scene }: { scene: Scene }) {
  const playground = usePlayground();
  const { say } = useWords();
  const { race, refusal, change } = useDraft(scene);
  const { entrants, ...terms } = race;
  const isRefused = refusal !== undefined;
  const contest = contestOf(playground);
  const { outcome: result, isCurrent } = contest.outcomeUnder(race) ?? {};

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
        <Terms scene={scene} race={race} result={isCurrent ? result : undefined} change={change} />
        {isRefused && <Complaint error={refusal} />}
        <Starter
          contest={contest}
          terms={race}
          work={work}
          text={say("race.start")}
          primary
          disabled={isRefused}
        />
        {result && !isCurrent && (
          <>
            <p class="note race-earlier">{say("race.earlier")}</p>
            <EntrantNames entrants={result.race.entrants} />
          </>
        )}
        <div role="status">{result && <Verdicts comparisons={result.comparisons} />}</div>
        {result && <Results scene={scene} result={result} />}
      </Section>
      <Search scene={scene} terms={terms} disabled={isRefused} />
    </>
  );
}
