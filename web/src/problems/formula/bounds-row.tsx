// A row of a grid of the class `unknowns`.
import type { ComponentChildren } from "preact";
import type { Interval } from "../../bridge";
import type { Coordinate } from "../../model/edits";
import { useWords } from "../../ui/appearance";
import { NumberInput } from "../../ui/fields";

interface BoundsRowProps {
  coordinate: Coordinate;
  onChange(bounds: Interval): void;
  /** Further cells. */
  children?: ComponentChildren;
}

export function BoundsRow({ coordinate: { name, bounds, log }, onChange, children }: BoundsRowProps) {
  const { say } = useWords();
  const [low, high] = bounds;
  return (
    <div class="unknown">
      <NumberInput label={say("bounds.low", { name })} value={low} onCommit={(to) => onChange([to, high])} />
      <Between name={name} note={log && !children ? say("bounds.log") : undefined} />
      <NumberInput label={say("bounds.high", { name })} value={high} onCommit={(to) => onChange([low, to])} />
      {children}
    </div>
  );
}

/** What stands between the two fields of a range. */
export function Between({ name, note }: { name: string; note?: string }) {
  return (
    <span class="between">
      ≤ <var title={name}>{name}</var> {note && <small>({note})</small>} ≤
    </span>
  );
}
