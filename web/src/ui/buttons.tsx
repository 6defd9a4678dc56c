import type { ButtonHTMLAttributes } from "preact";
import { useRef } from "preact/hooks";

interface ButtonProps {
  text: string;
  /** A fuller name, for screen readers. */
  label?: string;
  primary?: boolean;
  disabled?: boolean;
  onClick(event: { currentTarget: Element }): void;
}

export function Button({ text, label, primary, ...rest }: ButtonProps) {
  return (
    <button type="button" class={primary ? "button primary" : "button"} aria-label={label} {...rest}>
      {text}
    </button>
  );
}

/** An action within a sentence, which looks like a link. */
export function LinkButton({
  text,
  ...rest
}: { text: string } & Pick<ButtonHTMLAttributes, "title" | "aria-pressed" | "onClick">) {
  return (
    <button type="button" class="link" {...rest}>
      {text}
    </button>
  );
}

/** Asks for a file from the user's disk. */
export function FileButton({ text, onPick }: { text: string; onPick(file: File): void }) {
  const picker = useRef<HTMLInputElement>(null);

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    // Otherwise the same file, once mended, could not be picked again.
    input.value = "";
    if (file) onPick(file);
  }

  return (
    <>
      <Button text={text} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={pick} />
    </>
  );
}

interface SegmentsProps<Id> {
  value: Id;
  options: [id: Id, text: string][];
  /** Whether the options may yet change. */
  isBusy?: boolean;
  onChoose(id: NoInfer<Id>): void;
}

/** A row of buttons, of which one is pressed. */
export function Segments<Id extends string>({ value, options, isBusy, onChoose }: SegmentsProps<Id>) {
  return (
    <div class="segments" aria-busy={isBusy}>
      {options.map(([id, text]) => (
        <button key={id} type="button" aria-pressed={id === value} onClick={() => onChoose(id)}>
          {text}
        </button>
      ))}
    </div>
  );
}

/**
 * An `onClickCapture` handler that keeps the second click of a double click from the controls inside. It suits
 * places where the first click puts another action under the pointer, as when Start turns into Cancel.
 */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}
