// The settings of the view and of the start. The bounds are beside the formula, if that is shown.
import { freeCoordinates } from "../../model/edits";
import { usePlayground } from "../../playground/context";
import { Section } from "../../playground/section";
import { addEnglish } from "../../text/language";
import { useWords } from "../../ui/appearance";
import { ChoiceRow, NumbersInput, Row, Toggle } from "../../ui/fields";
import { Bounds } from "./bounds";
import { formulaWords } from "./en-on-demand";

addEnglish(formulaWords);

export function FormulaSettings({ hasEditor }: { hasEditor: boolean }) {
  const { editor, capabilities } = usePlayground();
  const scene = editor.scene.value;
  return (
    <>
      {!hasEditor && <Bounds startsOpen />}
      <Axes />
      {(capabilities.value.coordinates || scene.start) && <Start />}
    </>
  );
}

/** The map's axes: their scale and, above 2-D, the pair of coordinates that they show. */
function Axes() {
  const { player, viewport } = usePlayground();
  const { say } = useWords();
  const run = player.run.value;
  const free = freeCoordinates(player.coordinates.value);
  const axes = viewport.axes.value;
  const isSlice = free.length > 2;
  const canMatch = axes.length === 2 && !axes.some(({ log }) => log);
  if (!isSlice && !canMatch) return null;
  return (
    <Section title={say(isSlice ? "slice.title" : "axes.title")}>
      {isSlice &&
        axes.map(({ index }, side) => (
          <ChoiceRow
            key={side}
            label={say(side === 0 ? "slice.across" : "slice.up")}
            value={index}
            options={free.map((index) => [index, run?.description.coordinates[index] ?? ""])}
            onChoose={(to) => viewport.showAxis(side, to)}
          />
        ))}
      {canMatch && (
        <Toggle
          label={say("axes.sameScale")}
          checked={viewport.sameScale.value}
          onToggle={(on) => viewport.setSameScale(on)}
        />
      )}
    </Section>
  );
}

function Start() {
  const { editor } = usePlayground();
  const { say } = useWords();
  return (
    <Section title={say("start.title")} fields={["start"]}>
      <Row label={say("start.label")}>
        <NumbersInput
          value={editor.scene.value.start}
          placeholder={say("start.random")}
          onCommit={(start) => editor.set({ start })}
        />
      </Row>
    </Section>
  );
}
