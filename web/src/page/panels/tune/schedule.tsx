import type { Schedule } from "../../../bridge";
import { usePlayground, useWords } from "../../context";
import { scheduleOf } from "../../model/edits";
import { asKind } from "../../model/schedule-edits";
import { Choice, Row } from "../../widgets/fields";
import { FormulaInput } from "../../widgets/formula-input";
import { Section } from "../../widgets/section";
import { ScheduleCurve } from "./schedule-curve";
import { Setting } from "./setting";

const KINDS = [
  "auto",
  "geometric",
  "linear",
  "logarithmic",
  "inverse",
  "constant",
  "points",
  "formula",
] as const;

export function ScheduleSettings() {
  const { editor, player } = usePlayground();
  const { say } = useWords();
  const schedule = scheduleOf(editor.scene.value);
  const live = player.run.value?.live;
  if (!live) return null;
  const choose = (kind: Schedule["kind"]) =>
    editor.set({ schedule: { ...asKind(kind, live.curve), hold: schedule.hold } });
  return (
    <Section title={say("schedule.title")} fields={["schedule"]}>
      <ScheduleCurve live={live} />
      <p class="note">{say("schedule.drag")}</p>
      <Row label={say("schedule.kind")}>
        <Choice
          value={schedule.kind}
          options={KINDS.map((kind) => [kind, say(`schedule.${kind}`)])}
          onChoose={choose}
        />
      </Row>
      <KindFields schedule={schedule} curve={live.curve} />
      <Setting
        label={say("schedule.hold")}
        value={schedule.hold}
        chosen={live.scene.schedule.hold ?? 1}
        onChange={(hold) => editor.set({ schedule: { ...schedule, hold } })}
      />
    </Section>
  );
}

function KindFields({ schedule, curve }: { schedule: Schedule; curve: number[] }) {
  const { editor, launcher } = usePlayground();
  const { say } = useWords();
  const set = (next: Schedule, gesture?: string) => editor.set({ schedule: next }, gesture);
  switch (schedule.kind) {
    case "auto":
    case "points":
      return null;
    case "constant":
      return (
        <Setting
          label={say("temperature.label")}
          value={schedule.temperature}
          chosen={curve[0]}
          onChange={(temperature) => set({ ...schedule, temperature })}
        />
      );
    case "formula": {
      const error = launcher.refusal.value?.error;
      return (
        <>
          <FormulaInput
            label={say("schedule.formulaLabel")}
            text={schedule.formula}
            error={error?.field === "schedule.formula" ? error : undefined}
            onType={(formula) => set({ ...schedule, formula }, "schedule formula")}
          />
          <p class="note">{say("schedule.formulaHint")}</p>
        </>
      );
    }
    default:
      return (
        <>
          <Setting
            label={say("schedule.from")}
            value={schedule.from}
            chosen={curve[0]}
            onChange={(from) => set({ ...schedule, from })}
          />
          <Setting
            label={say("schedule.to")}
            value={schedule.to}
            chosen={curve.at(-1)}
            onChange={(to) => set({ ...schedule, to })}
          />
        </>
      );
  }
}
