import type { Interval } from "../../../bridge";
import { usePlayground, useWords } from "../../context";
import {
  type Coordinate,
  coordinatesOf,
  withCoordinates,
  withDimension,
  withoutCoordinate,
  withProblem,
} from "../../model/edits";
import { between, roundestIn, type Span } from "../../picture/axis";
import { BoundsHeading } from "../../widgets/bounds-heading";
import { NumberInput, Row, TextInput, Toggle } from "../../widgets/fields";
import { IconButton } from "../../widgets/icon";
import { Button, Section } from "../../widgets/section";

export function Coordinates() {
  const { editor, reference, viewport } = usePlayground();
  const { say } = useWords();
  const scene = editor.scene.value;
  const coordinates = coordinatesOf(scene);
  const replace = (all: Coordinate[]) => editor.edit((old) => withCoordinates(old, all));

  // The dimension is no field of a scene but the length of a list, which must be built first.
  function setDimension(text: string): string | undefined {
    const most = reference.limits.dimension ?? 1;
    const dimension = Number(text);
    if (!Number.isInteger(dimension) || dimension < 1 || dimension > most)
      return say("bounds.badDimension", { most });
    editor.edit((old) => withDimension(old, dimension));
    return undefined;
  }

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
      <Row label={say("bounds.dimension")}>
        <TextInput
          label={say("bounds.dimension")}
          value={String(coordinates.length)}
          onCommit={setDimension}
        />
      </Row>
      <div class="bounds">
        <BoundsHeading />
        {coordinates.map((coordinate, index) => (
          <BoundsRow
            key={coordinate.name}
            coordinate={coordinate}
            onChange={(changed) => replace(coordinates.with(index, changed))}
            onRemove={
              coordinates.length > 1 ? () => editor.edit((old) => withoutCoordinate(old, index)) : undefined
            }
          />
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

interface BoundsRowProps {
  coordinate: Coordinate;
  onChange(coordinate: Coordinate): void;
  onRemove: (() => void) | undefined;
}

function BoundsRow({ coordinate, onChange, onRemove }: BoundsRowProps) {
  const { say } = useWords();
  const { name, log } = coordinate;
  const [low, high] = coordinate.bounds;
  const setBounds = (bounds: Interval) => onChange({ ...coordinate, bounds });
  return (
    <div class="bounds-row">
      <var title={name}>{name}</var>
      <NumberInput label={say("bounds.low", { name })} value={low} onCommit={(to) => setBounds([to, high])} />
      <NumberInput
        label={say("bounds.high", { name })}
        value={high}
        onCommit={(to) => setBounds([low, to])}
      />
      <input
        type="checkbox"
        aria-label={say("bounds.logOf", { name })}
        checked={log}
        onChange={() => onChange({ ...coordinate, log: !log })}
      />
      <IconButton
        icon="close"
        label={say("bounds.remove", { name })}
        disabled={!onRemove}
        onClick={onRemove}
      />
    </div>
  );
}

function roundedRange(span: Span): Interval {
  const near = (end: number) => roundestIn(between(span, end - 0.005), between(span, end + 0.005));
  return [near(0), near(1)];
}
