import type { ReadonlySignal } from "@preact/signals";
import { usePlayground } from "../../playground/context";
import type { Backdrop } from "../../render/landscape/painter";
import { acrossBox, type Point, upBox } from "../../render/plot";
import { formatNumber, formatTick } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { ProbeMark } from "../common/picture-frame";
import { stateAt } from "./gestures";
import { useReading } from "./use-reading";

interface ProbeProps {
  backdrop: ReadonlySignal<Backdrop | undefined>;
  pointer: ReadonlySignal<Point | undefined>;
}

/** The formula's value under the pointer. */
export function Probe({ backdrop, pointer }: ProbeProps) {
  const { player } = usePlayground();
  const { say } = useWords();
  const reading = useReading(() => {
    const at = pointer.value;
    const drawn = at && backdrop.value;
    if (!drawn) return undefined;
    return () => ({ state: stateAt(drawn, at, player.coordinates.peek()), energyGrid: drawn.energyGrid });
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
