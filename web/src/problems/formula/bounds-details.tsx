// Every unknown in a row of its own, with its scale, and what concerns them all.
import type { Interval } from "../../bridge";
import {
  type Coordinate,
  coordinatesOf,
  withCoordinates,
  withDimension,
  withoutCoordinates,
  withProblem,
} from "../../model/edits";
import { usePlayground } from "../../playground/context";
import { addEnglish } from "../../text/language";
import { useWords } from "../../ui/appearance";
import { Button, ignoreSecondClick } from "../../ui/buttons";
import { Count, Toggle } from "../../ui/fields";
import { IconButton } from "../../ui/icon";
import { between, roundestIn, type Span } from "../../util/axis";
import { BoundsRow } from "./bounds-row";
import { formulaWords } from "./en-on-demand";

addEnglish(formulaWords);

export function BoundsDetails() {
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
    <>
      <div class="unknowns detailed" onClickCapture={ignoreSecondClick}>
        {coordinates.map((coordinate, index) => (
          <BoundsRow
            key={coordinate.name}
            coordinate={coordinate}
            onChange={(bounds) => replace(coordinates.with(index, { ...coordinate, bounds }))}
          >
            <button
              type="button"
              class="button log-switch"
              aria-label={say("bounds.logOf", { name: coordinate.name })}
              title={say("bounds.logOf", { name: coordinate.name })}
              aria-pressed={coordinate.log}
              onClick={() => replace(coordinates.with(index, withOtherScale(coordinate)))}
            >
              {say("bounds.log")}
            </button>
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
      {/* The dimension is the length of `bounds`, so its range is checked here, before that list is built. */}
      <Count
        label={say("bounds.dimension")}
        value={coordinates.length}
        range={[1, reference.limits.dimension ?? 1]}
        onCommit={(dimension) => editor.edit((old) => withDimension(old, dimension))}
      />
      <Toggle
        label={say("bounds.maximise")}
        checked={scene.problem.maximize ?? false}
        onToggle={(on) => editor.edit((old) => withProblem(old, { maximize: on || undefined }))}
      />
    </>
  );
}

/** A logarithmic range cannot reach zero, so one that does is cut to its top four decades. */
function withOtherScale({ name, log, bounds: [low, high] }: Coordinate): Coordinate {
  const isCut = !log && low <= 0 && high > 0;
  return { name, log: !log, bounds: [isCut ? Number((high / 1e4).toPrecision(12)) : low, high] };
}

function roundedRange(span: Span): Interval {
  const near = (end: number) => roundestIn(between(span, end - 0.005), between(span, end + 0.005));
  return [near(0), near(1)];
}
