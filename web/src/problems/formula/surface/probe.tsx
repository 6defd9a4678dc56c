import type { ReadonlySignal } from "@preact/signals";
import { usePlayground } from "../../../playground/context";
import type { Point, Surface } from "../../../render/plot";
import type { Space } from "../../../render/surface/space";
import { formatNumber, formatTick } from "../../../text/numbers";
import { useWords } from "../../../ui/appearance";
import { ProbeMark } from "../../common/picture-frame";
import { useReading } from "../use-reading";
import { stateAt } from "./gestures";

interface ProbeProps {
  space: ReadonlySignal<Space | undefined>;
  pointer: ReadonlySignal<Point | undefined>;
  size: ReadonlySignal<Surface | undefined>;
}

/** The point of the surface under the pointer. */
export function SurfaceProbe({ space, pointer, size }: ProbeProps) {
  const { player } = usePlayground();
  const { say } = useWords();
  const reading = useReading(() => {
    const place = pointer.value;
    const drawn = place && space.value;
    if (!drawn) return undefined;
    return () => {
      const position = drawn.pick(place);
      const { energyGrid } = drawn.terrain;
      return position && { state: stateAt(drawn, position, player.coordinates.peek()), energyGrid };
    };
  });

  if (!pointer.value || !reading.value || !space.value || !size.value) return null;
  const { state, value } = reading.value;
  return (
    <ProbeMark box={{ ...size.value, left: 0, top: 0 }} place={pointer.value}>
      {space.value.terrain.energyGrid.axes.map(({ name, index }) => (
        <span key={name}>
          <var>{name}</var> = {formatTick(state[index] ?? Number.NaN)}
        </span>
      ))}
      {Number.isFinite(value) && (
        <strong>
          <var>{say("symbol.energy")}</var> = {formatNumber(value, 5)}
        </strong>
      )}
    </ProbeMark>
  );
}
