import type { Entrant, Proposal, Schedule } from "../../../bridge";
import { usePalette, useWords } from "../../context";
import { Choice, NumbersInput, Row, TextInput, Toggle } from "../../widgets/fields";
import { Button } from "../../widgets/section";
import { METHODS } from "../tune/method";
import { Setting } from "../tune/setting";
import { describeEntrant, letterOf, lookOf, settingsOf, usesOf } from "./entrants";

/** A drawn or typed schedule is made under Settings, and added from there. */
const SCHEDULES: Schedule["kind"][] = ["auto", "geometric", "linear", "logarithmic", "inverse", "constant"];
const PROPOSALS: Proposal["kind"][] = ["auto", "mixed", "gaussian", "uniform", "cauchy"];

/** An entrant's letter, beside a piece of its line in the chart. */
export function Badge({ index }: { index: number }) {
  const { colour, style } = lookOf(index, usePalette());
  return (
    <b class="race-badge">
      <span class="swatch" data-style={style} style={{ color: colour }} />
      {letterOf(index)}
    </b>
  );
}

export function EntrantName({ entrant, index }: { entrant: Entrant; index: number }) {
  const [title, details] = describeEntrant(entrant, useWords());
  return (
    <span class="race-name">
      <Badge index={index} /> <span>{title}</span>{" "}
      <span class="note">
        {details.map((detail) => (
          <span key={detail}>{detail} </span>
        ))}
      </span>
    </span>
  );
}

interface EditorProps {
  entrant: Entrant;
  index: number;
  onChange(entrant: Entrant): void;
  /** Left out, the race cannot spare it. */
  onRemove?: () => void;
}

export function EntrantEditor({ entrant, index, onChange, onRemove }: EditorProps) {
  const { say } = useWords();
  const { method, schedule, proposal } = settingsOf(entrant);
  const { cools, moves } = usesOf(entrant);
  const set = (fields: Entrant) => onChange({ ...entrant, ...fields });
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
            options={METHODS.map((each) => [each, say(`method.${each}`)])}
            onChoose={(chosen) => set({ method: chosen, rungs: undefined })}
          />
        </Row>
        {method === "tempering" && (
          <Optional label={say("method.rungs")} value={entrant.rungs} onChange={(rungs) => set({ rungs })} />
        )}
        <Optional
          label={say("budget.chains")}
          value={entrant.chains}
          onChange={(chains) => set({ chains })}
        />
        {cools && <ScheduleFields schedule={schedule} set={(next) => set({ schedule: next })} />}
        {moves && <ProposalFields proposal={proposal} set={(next) => set({ proposal: next })} />}
        <div class="actions">
          {onRemove && <Button text={say("race.remove", { letter })} onClick={onRemove} />}
        </div>
      </fieldset>
    </details>
  );
}

function Optional(props: Omit<Parameters<typeof Setting>[0], "chosen">) {
  return <Setting {...props} chosen={undefined} />;
}

function ScheduleFields({ schedule, set }: { schedule: Schedule; set(schedule: Schedule): void }) {
  const { say } = useWords();
  const hasEnds = (kind: Schedule["kind"]) => !["auto", "constant", "points", "formula"].includes(kind);
  const { from, to } = schedule as { from?: number; to?: number };
  const change = (fields: object) => set({ ...schedule, ...fields });
  return (
    <>
      <Row label={say("schedule.kind")}>
        <Choice
          value={schedule.kind}
          options={[...new Set([...SCHEDULES, schedule.kind])].map((kind) => [kind, say(`schedule.${kind}`)])}
          onChoose={(kind) => set({ kind, ...(hasEnds(kind) && { from, to }) } as Schedule)}
        />
      </Row>
      {hasEnds(schedule.kind) && (
        <>
          <Optional label={say("schedule.from")} value={from} onChange={(value) => change({ from: value })} />
          <Optional label={say("schedule.to")} value={to} onChange={(value) => change({ to: value })} />
        </>
      )}
      {schedule.kind === "constant" && (
        <Optional
          label={say("temperature.label")}
          value={schedule.temperature}
          onChange={(temperature) => change({ temperature })}
        />
      )}
      {schedule.kind === "formula" && (
        <Row label={say("schedule.formulaLabel")}>
          <TextInput value={schedule.formula} onCommit={(formula) => void change({ formula })} />
        </Row>
      )}
    </>
  );
}

function ProposalFields({ proposal, set }: { proposal: Proposal; set(proposal: Proposal): void }) {
  const { say } = useWords();
  const { kind, scale, adapt, coordinatewise } = proposal;
  const isPlain = (each: Proposal["kind"]) => each !== "auto" && each !== "mixed";
  return (
    <>
      <Row label={say("proposal.kind")}>
        <Choice
          value={kind}
          options={[...new Set([...PROPOSALS, kind])].map((each) => [each, say(`proposal.${each}`)])}
          onChoose={(chosen) =>
            set({ kind: chosen, ...(isPlain(chosen) && { scale, adapt, coordinatewise }) })
          }
        />
      </Row>
      <Row label={say("proposal.scale")}>
        <NumbersInput
          value={scale}
          placeholder={say("field.auto")}
          onCommit={(steps) =>
            set({ ...proposal, scale: steps?.length === 1 ? steps[0] : steps, adapt: steps && adapt })
          }
        />
      </Row>
      {scale !== undefined && (
        <Toggle
          label={say("proposal.adapt")}
          checked={adapt ?? false}
          onToggle={(on) => set({ ...proposal, adapt: on })}
        />
      )}
      {isPlain(kind) && (
        <Toggle
          label={say("proposal.coordinatewise")}
          checked={coordinatewise ?? false}
          onToggle={(on) => set({ ...proposal, coordinatewise: on })}
        />
      )}
    </>
  );
}
