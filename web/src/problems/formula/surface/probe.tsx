import { type ReadonlySignal, useSignal, useSignalEffect } from "@preact/signals";
import { usePlayground, useTaskQueue } from "../../../playground/context";
import type { Point, Surface } from "../../../render/plot";
import type { Space } from "../../../render/surface/space";
import { formatNumber, formatTick } from "../../../text/numbers";
import { useWords } from "../../../ui/appearance";
import { ProbeMark } from "../../common/picture-frame";
import { stateAt } from "./gestures";

interface ProbeProps {
  space: ReadonlySignal<Space | undefined>;
  pointer: ReadonlySignal<Point | undefined>;
  size: ReadonlySignal<Surface | undefined>;
}

/** The point of the surface under the pointer. The engine evaluates the formula there: it is not read off the mesh. */
export function SurfaceProbe({ space, pointer, size }: ProbeProps) {
  const { engine, player } = usePlayground();
  const { say } = useWords();
  const reading = useSignal<{ state: number[]; value: number } | undefined>(undefined);
  const queue = useTaskQueue(() => {
    reading.value = undefined;
  });

  useSignalEffect(() => {
    const place = pointer.value;
    const drawn = place && space.value;
    queue.put("read", async () => {
      const position = drawn?.pick(place as Point);
      if (!drawn || !position) {
        reading.value = undefined;
        return;
      }
      const { scene, sign } = drawn.terrain.energyGrid;
      const state = stateAt(drawn, position, player.coordinates.peek());
      reading.value = { state, value: sign * (await engine.evaluate(scene, state)) };
    });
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
