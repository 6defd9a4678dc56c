import type { Entrant, Proposal, Scene, Schedule } from "../../bridge";
import { usePlayground } from "../../playground/context";
import { useWords } from "../../ui/appearance";
import { Button, ignoreSecondClick } from "../../ui/buttons";
import { AutoNumber, ChoiceRow, Row, TextInput } from "../../ui/fields";
import { MethodFields } from "../tune/method";
import { hasChoiceOfProposal, ProposalChoice, ProposalFields } from "../tune/proposal";
import { TemperatureFields } from "../tune/temperature-fields";
import { EntrantName } from "./entrant-name";
import { entrantOf, letterOf, MAX_ENTRANTS, MIN_ENTRANTS, settingsOf, settingsUsedBy } from "./entrants";

const RANGE_SCHEDULES: Schedule["kind"][] = ["geometric", "linear", "logarithmic", "inverse"];
/** A drawn or typed schedule is made under Settings, and added from there. */
const SCHEDULES: Schedule["kind"][] = ["auto", ...RANGE_SCHEDULES, "constant"];

interface EntrantsProps {
  scene: Scene;
  entrants: Entrant[];
  onChange(entrants: Entrant[]): void;
}

/** A collapsible editor for each entrant, and the buttons that add one. */
export function Entrants({ scene, entrants, onChange }: EntrantsProps) {
  const { say } = useWords();
  const canRemove = entrants.length > MIN_ENTRANTS;
  return (
    <>
      <div>
        {entrants.map((entrant, index) => (
          <EntrantEditor
            key={index}
            entrant={entrant}
            index={index}
            onChange={(edited) => onChange(entrants.with(index, edited))}
            onRemove={canRemove ? () => onChange(entrants.toSpliced(index, 1)) : undefined}
          />
        ))}
      </div>
      {entrants.length < MAX_ENTRANTS && (
        <div class="actions">
          <Button text={say("race.addPresent")} onClick={() => onChange([...entrants, entrantOf(scene)])} />
          <Button text={say("race.addAutomatic")} onClick={() => onChange([...entrants, {}])} />
        </div>
      )}
    </>
  );
}

interface EditorProps {
  entrant: Entrant;
  index: number;
  onChange(entrant: Entrant): void;
  /** Undefined when the race has its minimum number of entrants. */
  onRemove?: () => void;
}

function EntrantEditor({ entrant, index, onChange, onRemove }: EditorProps) {
  const { say } = useWords();
  const { schedule, proposal } = settingsOf(entrant);
  const { usesSchedule, usesProposal } = settingsUsedBy(entrant);
  const set = (fields: Entrant) => onChange({ ...entrant, ...fields });
  const setProposal = (next: Proposal) => set({ proposal: next });
  const hasChoice = hasChoiceOfProposal(usePlayground().capabilities.value);
  const letter = letterOf(index);
  return (
    <details class="race-entrant">
      <summary>
        <EntrantName entrant={entrant} index={index} />
      </summary>
      <fieldset aria-label={say("race.entrant", { letter })}>
        <MethodFields settings={entrant} set={set} />
        <AutoNumber
          label={say("budget.chains")}
          value={entrant.chains}
          onChange={(chains) => set({ chains })}
        />
        {usesSchedule && <ScheduleFields schedule={schedule} set={(next) => set({ schedule: next })} />}
        {usesProposal && hasChoice && (
          <>
            <ProposalChoice proposal={proposal} set={setProposal} />
            <ProposalFields proposal={proposal} set={setProposal} />
          </>
        )}
        {onRemove && (
          <div class="actions" onClickCapture={ignoreSecondClick}>
            <Button text={say("race.remove", { letter })} onClick={onRemove} />
          </div>
        )}
      </fieldset>
    </details>
  );
}

function ScheduleFields({ schedule, set }: { schedule: Schedule; set(schedule: Schedule): void }) {
  const { say } = useWords();
  const kinds = [...new Set([...SCHEDULES, schedule.kind])];
  function choose(kind: Schedule["kind"]) {
    const { from, to } = schedule as { from?: number; to?: number };
    set((RANGE_SCHEDULES.includes(kind) ? { kind, from, to } : { kind }) as Schedule);
  }
  return (
    <>
      <ChoiceRow
        label={say("schedule.kind")}
        value={schedule.kind}
        options={kinds.map((kind) => [kind, say(`schedule.${kind}`)])}
        onChoose={choose}
      />
      <TemperatureFields schedule={schedule} set={set} />
      {schedule.kind === "formula" && (
        <Row label={say("schedule.formulaLabel")}>
          <TextInput value={schedule.formula} onCommit={(formula) => void set({ ...schedule, formula })} />
        </Row>
      )}
    </>
  );
}
