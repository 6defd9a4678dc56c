import type { Entrant, Proposal, Scene, Schedule } from "../../../bridge";
import { useWords } from "../../context";
import { Choice, Row, TextInput } from "../../widgets/fields";
import { Button } from "../../widgets/section";
import { methodsFor } from "../tune/choices";
import { ProposalChoice, ProposalFields } from "../tune/proposal-fields";
import { Setting } from "../tune/setting";
import { TemperatureFields } from "../tune/temperature-fields";
import { EntrantName } from "./entrant-name";
import { letterOf, settingsOf, usesOf } from "./entrants";

const WITH_ENDS: Schedule["kind"][] = ["geometric", "linear", "logarithmic", "inverse"];
/** A drawn or typed schedule is made under Settings, and added from there. */
const SCHEDULES: Schedule["kind"][] = ["auto", ...WITH_ENDS, "constant"];

interface EditorProps {
  scene: Scene;
  entrant: Entrant;
  index: number;
  onChange(entrant: Entrant): void;
  /** Left out, the race cannot spare it. */
  onRemove?: () => void;
}

export function EntrantEditor({ scene, entrant, index, onChange, onRemove }: EditorProps) {
  const { say } = useWords();
  const { method, schedule, proposal } = settingsOf(entrant);
  const { cools, moves } = usesOf(entrant);
  const set = (fields: Entrant) => onChange({ ...entrant, ...fields });
  const setProposal = (next: Proposal) => set({ proposal: next });
  const letter = letterOf(index);
  return (
    <details class="race-entrant">
      <summary>
        <EntrantName entrant={entrant} index={index} />
      </summary>
      <fieldset aria-label={say("race.entrant", { letter })}>
        <Row label={say("method.title")}>
          <Choice
            value={method}
            options={methodsFor(scene).map((each) => [each, say(`method.${each}`)])}
            onChoose={(chosen) => set({ method: chosen, rungs: undefined })}
          />
        </Row>
        {method === "tempering" && (
          <Setting label={say("method.rungs")} value={entrant.rungs} onChange={(rungs) => set({ rungs })} />
        )}
        <Setting label={say("budget.chains")} value={entrant.chains} onChange={(chains) => set({ chains })} />
        {cools && <ScheduleFields schedule={schedule} set={(next) => set({ schedule: next })} />}
        {moves && (
          <>
            <ProposalChoice scene={scene} proposal={proposal} set={setProposal} />
            <ProposalFields scene={scene} proposal={proposal} set={setProposal} />
          </>
        )}
        <div class="actions">
          {onRemove && <Button text={say("race.remove", { letter })} onClick={onRemove} />}
        </div>
      </fieldset>
    </details>
  );
}

function ScheduleFields({ schedule, set }: { schedule: Schedule; set(schedule: Schedule): void }) {
  const { say } = useWords();
  const kinds = [...new Set([...SCHEDULES, schedule.kind])];
  function choose(kind: Schedule["kind"]) {
    const { from, to } = schedule as { from?: number; to?: number };
    set((WITH_ENDS.includes(kind) ? { kind, from, to } : { kind }) as Schedule);
  }
  return (
    <>
      <Row label={say("schedule.kind")}>
        <Choice
          value={schedule.kind}
          options={kinds.map((kind) => [kind, say(`schedule.${kind}`)])}
          onChoose={choose}
        />
      </Row>
      <TemperatureFields schedule={schedule} set={set} />
      {schedule.kind === "formula" && (
        <Row label={say("schedule.formulaLabel")}>
          <TextInput value={schedule.formula} onCommit={(formula) => void set({ ...schedule, formula })} />
        </Row>
      )}
    </>
  );
}
