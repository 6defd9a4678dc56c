import { type ReadonlySignal, useSignal, useSignalEffect } from "@preact/signals";
import { usePlayground, useTaskQueue } from "../../playground/context";
import type { Backdrop } from "../../render/landscape/painter";
import { acrossBox, type Point, upBox } from "../../render/plot";
import { formatNumber, formatTick } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { ProbeMark } from "../common/picture-frame";
import { stateAt } from "./gestures";

interface ProbeProps {
  backdrop: ReadonlySignal<Backdrop | undefined>;
  pointer: ReadonlySignal<Point | undefined>;
}

/** The formula's value under the pointer. The engine evaluates it: it is not read off the grid. */
export function Probe({ backdrop, pointer }: ProbeProps) {
  const { engine, player } = usePlayground();
  const { say } = useWords();
  const reading = useSignal<{ state: number[]; value: number } | undefined>(undefined);
  const queue = useTaskQueue(() => {
    reading.value = undefined;
  });

  useSignalEffect(() => {
    const at = pointer.value;
    const current = at && backdrop.value;
    queue.put("read", async () => {
      if (!current) {
        reading.value = undefined;
        return;
      }
      const { scene, sign } = current.energyGrid;
      const state = stateAt(current, at, player.coordinates.peek());
      reading.value = { state, value: sign * (await engine.evaluate(scene, state)) };
    });
  });

  if (!pointer.value || !backdrop.value || !reading.value) return null;
  const { box, axes, energyName } = backdrop.value;
  const { state, value } = reading.value;
  const [across, up] = pointer.value;
  return (
    <ProbeMark box={box} place={[acrossBox(box, across), upBox(box, up)]}>
      {axes.map(({ name, index }) => (
        <span key={name}>
          <var>{name}</var> = {formatTick(state[index] ?? Number.NaN)}
        </span>
      ))}
      <strong>
        {Number.isFinite(value) ? (
          <>
            <var>{energyName}</var> = {formatNumber(value, 5)}
          </>
        ) : (
          say("landscape.undefined")
        )}
      </strong>
    </ProbeMark>
  );
}
