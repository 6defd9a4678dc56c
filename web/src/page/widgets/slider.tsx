import { useSignal } from "@preact/signals";
import { clamp } from "../picture/axis";

interface SliderProps {
  label: string;
  /** What a screen reader says for the value. */
  valueText?: string;
  kind?: "temperature";
  disabled?: boolean;
  min: number;
  max: number;
  step: number;
  value: number;
  onDrag(value: number): void;
  /** Called exactly once after each run of `onDrag` calls. */
  onRelease(value: number): void;
}

/** A range input that stays under the pointer while it is dragged, whatever `value` does. */
export function Slider(props: SliderProps) {
  const { label, valueText, kind, disabled, min, max, step, value, onDrag, onRelease } = props;
  const dragged = useSignal<number | undefined>(undefined);
  const shown = clamp(dragged.value ?? value, min, max);

  // A drag that ends where it began fires no change event, hence the other three.
  function release() {
    const last = dragged.peek();
    if (last === undefined) return;
    dragged.value = undefined;
    onRelease(last);
  }

  return (
    <input
      type="range"
      class={kind}
      aria-label={label}
      aria-valuetext={valueText}
      style={{ "--filled": max > min ? (shown - min) / (max - min) : 0 }}
      disabled={disabled}
      min={min}
      max={max}
      step={step}
      value={shown}
      onInput={({ currentTarget }) => {
        dragged.value = currentTarget.valueAsNumber;
        onDrag(currentTarget.valueAsNumber);
      }}
      onChange={release}
      onPointerUp={release}
      onPointerCancel={release}
      onBlur={release}
    />
  );
}
