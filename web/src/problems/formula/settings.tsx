import type { Interval } from "../../bridge";
import { isModel } from "../../model/capabilities";
import {
  type Coordinate,
  coordinatesOf,
  freeCoordinates,
  withCoordinates,
  withDimension,
  withoutCoordinates,
  withProblem,
} from "../../model/edits";
import { usePlayground } from "../../playground/context";
import { Section } from "../../playground/section";
import { addEnglish } from "../../text/language";
import { useWords } from "../../ui/appearance";
import { Button } from "../../ui/buttons";
import { ChoiceRow, Count, NumbersInput, Row, Toggle } from "../../ui/fields";
import { IconButton } from "../../ui/icon";
import { between, roundestIn, type Span } from "../../util/axis";
import { BoundsHeading, BoundsRow } from "./bounds";
import { formulaWords } from "./en-on-demand";

addEnglish(formulaWords);

export function FormulaSettings() {
  const { editor, capabilities } = usePlayground();
  const scene = editor.scene.value;
  return (
    <>
      {!isModel(scene) && <Coordinates />}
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

function Coordinates() {
  const { editor, reference, viewport } = usePlayground();
  const { say } = useWords();
  const scene = editor.scene.value;
  const coordinates = coordinatesOf(scene);
  const replace = (all: Coordinate[]) => editor.edit((old) => withCoordinates(old, all));

  function adoptView() {
    const shown = viewport.axes.peek();
    replace(
      coordinates.map((coordinate, index) => {
        const axis = shown.find((candidate) => candidate.index === index);
        return axis ? { ...coordinate, bounds: roundedRange(axis) } : coordinate;
      }),
    );
  }

  function copyFirst() {
    const { bounds, log } = coordinates[0] as Coordinate;
    replace(coordinates.map(({ name }) => ({ name, bounds, log })));
  }

  return (
    <Section title={say("bounds.title")} fields={["problem.bounds", "problem.names", "problem.log"]}>
      {/* The dimension is the length of `bounds`, so its range is checked here, before that list is built. */}
      <Count
        label={say("bounds.dimension")}
        value={coordinates.length}
        range={[1, reference.limits.dimension ?? 1]}
        onCommit={(dimension) => editor.edit((old) => withDimension(old, dimension))}
      />
      <div class="bounds">
        <BoundsHeading />
        {coordinates.map((coordinate, index) => (
          <BoundsRow
            key={coordinate.name}
            coordinate={coordinate}
            onChange={(changed) => replace(coordinates.with(index, changed))}
          >
            <IconButton
              icon="close"
              label={say("bounds.remove", { name: coordinate.name })}
              disabled={coordinates.length === 1}
              onClick={() => editor.edit((old) => withoutCoordinates(old, [index]))}
            />
          </BoundsRow>
        ))}
      </div>
      <div class="actions">
        {viewport.isMoved.value && <Button text={say("bounds.fromView")} onClick={adoptView} />}
        {coordinates.length > 2 && <Button text={say("bounds.copyFirst")} onClick={copyFirst} />}
      </div>
      <Toggle
        label={say("bounds.maximise")}
        checked={scene.problem.maximize ?? false}
        onToggle={(on) => editor.edit((old) => withProblem(old, { maximize: on || undefined }))}
      />
    </Section>
  );
}

function roundedRange(span: Span): Interval {
  const near = (end: number) => roundestIn(between(span, end - 0.005), between(span, end + 0.005));
  return [near(0), near(1)];
}
