import type { Schedule } from "../../bridge";
import { scheduleOf } from "../../model/edits";
import { asKind } from "../../model/schedule-edits";
import { usePlayground } from "../../playground/context";
import { Section } from "../../playground/section";
import { useWords } from "../../ui/appearance";
import { AutoNumber, ChoiceRow } from "../../ui/fields";
import { FormulaInput } from "../../ui/formula-input";
import { hasTouchScreen } from "../../ui/press";
import { ScheduleCurve } from "./schedule-curve";
import { TemperatureFields } from "./temperature-fields";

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
      <p class="note">{say(hasTouchScreen() ? "schedule.touch" : "schedule.drag")}</p>
      <ChoiceRow
        label={say("schedule.kind")}
        value={schedule.kind}
        options={KINDS.map((kind) => [kind, say(`schedule.${kind}`)])}
        onChoose={choose}
      />
      <TemperatureFields
        schedule={schedule}
        curve={live.curve}
        set={(next) => editor.set({ schedule: next })}
      />
      {schedule.kind === "formula" && <FormulaField schedule={schedule} />}
      <AutoNumber
        label={say("schedule.hold")}
        value={schedule.hold}
        chosen={live.scene.schedule.hold ?? 1}
        onChange={(hold) => editor.set({ schedule: { ...schedule, hold } })}
      />
    </Section>
  );
}

function FormulaField({ schedule }: { schedule: Extract<Schedule, { kind: "formula" }> }) {
  const { editor, sceneLoader, reference } = usePlayground();
  const { say } = useWords();
  const error = sceneLoader.refusal.value?.error;
  return (
    <>
      <FormulaInput
        label={say("schedule.formulaLabel")}
        text={schedule.formula}
        syntax={{ reference }}
        error={error?.field === "schedule.formula" ? error : undefined}
        onType={(formula) => editor.set({ schedule: { ...schedule, formula } }, "schedule formula")}
      />
      <p class="note">{say("schedule.formulaHint")}</p>
    </>
  );
}
