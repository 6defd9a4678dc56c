import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Interval } from "../bridge";
import {
  formatCount,
  formatNumber,
  parseCandidates,
  parseNumber,
  splitNumbers,
  withShortNumbers,
} from "../text/numbers";
import type { Words } from "../text/words";
import { useWords } from "./appearance";

/** A control's handler that writes the new value to a signal. */
export const setterOf =
  <Value,>(target: Signal<Value>) =>
  (value: Value) => {
    target.value = value;
  };

/** A control with its label beside it. */
export function Row({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child.
    <label class="row">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface TextInputProps {
  value: string;
  /** Needed unless the input is inside a `Row`. */
  label?: string;
  placeholder?: string;
  /** The id of a `datalist` of suggestions. */
  list?: string;
  /** Long decimals are then rounded until the field has the focus, so editing and copying keep every digit. */
  hasNumbers?: boolean;
  /** Called with the uncommitted text on each keystroke. */
  onType?(text: string): void;
  /** May return an error message, which is shown while the rejected text stays in the field. */
  onCommit(text: string): string | undefined;
}

/** Commits its text on Enter or on blur. Escape discards the edit. */
export function TextInput({ value, label, placeholder, list, hasNumbers, onType, onCommit }: TextInputProps) {
  const edit = useSignal<{ text: string; baseValue: string; error?: string } | undefined>(undefined);
  const typed = edit.value?.baseValue === value ? edit.value : undefined;
  const isFocused = useSignal(false);
  const shown = hasNumbers && !isFocused.value ? withShortNumbers(value) : value;

  function focus({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    isFocused.value = true;
    if (typed || shown === value) return;
    // A later render would put the digits in too, but would lose the selection.
    input.value = value;
    input.select();
  }

  function commit({ currentTarget: { value: text } }: { currentTarget: HTMLInputElement }) {
    const error = text === value ? undefined : onCommit(text);
    edit.value = error ? { text, baseValue: value, error } : undefined;
  }

  return (
    <span class="input">
      <input
        type="text"
        {...VERBATIM}
        aria-label={label}
        aria-invalid={typed?.error !== undefined}
        placeholder={placeholder}
        list={list}
        value={typed?.text ?? shown}
        onFocus={focus}
        onBlur={() => {
          isFocused.value = false;
        }}
        onInput={({ currentTarget }) => {
          edit.value = { text: currentTarget.value, baseValue: value };
          onType?.(currentTarget.value);
        }}
        onChange={commit}
        onKeyDown={({ key }) => {
          if (key !== "Escape") return;
          edit.value = undefined;
          onType?.(value);
        }}
      />
      {typed?.error && (
        <span class="complaint" role="alert">
          {typed.error}
        </span>
      )}
    </span>
  );
}

/** Names both meanings of a text such as 1,500. Undefined unless it has two. */
export function ambiguityIn(text: string, { say }: Words): string | undefined {
  const [one, other] = parseCandidates(text);
  if (one === undefined || other === undefined) return undefined;
  return say("field.ambiguous", { text: text.trim(), one: String(one), other: String(other) });
}

interface NumberInputProps {
  value: number | undefined;
  label?: string;
  placeholder?: string;
  onCommit(value: number): void;
  /** Makes the field optional: called when it is emptied. */
  onClear?(): void;
}

export function NumberInput({ value, onCommit, onClear, ...rest }: NumberInputProps) {
  const words = useWords();
  function commit(text: string): string | undefined {
    const number = parseNumber(text);
    if (onClear && text.trim() === "") onClear();
    else if (Number.isNaN(number)) return ambiguityIn(text, words) ?? words.say("field.notNumber");
    else onCommit(number);
    return undefined;
  }
  return <TextInput hasNumbers value={String(value ?? "")} onCommit={commit} {...rest} />;
}

interface NumbersInputProps {
  value: number | number[] | undefined;
  placeholder: string;
  onCommit(values: number[] | undefined): void;
}

/** An optional list of numbers, separated by commas, semicolons or spaces. */
export function NumbersInput({ value, placeholder, onCommit }: NumbersInputProps) {
  const { say } = useWords();
  function commit(text: string): string | undefined {
    const { parts, ambiguous } = splitNumbers(text);
    if (ambiguous) return say("field.ambiguousList", { text: ambiguous });
    const numbers = parts.map(parseNumber);
    if (numbers.some(Number.isNaN)) return say("field.notNumbers");
    onCommit(numbers.length > 0 ? numbers : undefined);
    return undefined;
  }
  return (
    <TextInput
      hasNumbers
      value={[value ?? []].flat().join(", ")}
      placeholder={placeholder}
      onCommit={commit}
    />
  );
}

interface ChoiceProps<Value> {
  value: Value;
  options: [value: Value, text: string][];
  label?: string;
  onChoose(value: NoInfer<Value>): void;
}

export function Choice<Value extends string | number>({
  value,
  options,
  label,
  onChoose,
}: ChoiceProps<Value>) {
  return (
    <select
      aria-label={label}
      value={String(value)}
      onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex]?.[0] ?? value)}
    >
      {options.map(([option, text]) => (
        <option key={option} value={String(option)}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function ChoiceRow<Value extends string | number>({ label, ...choice }: Required<ChoiceProps<Value>>) {
  return (
    <Row label={label}>
      <Choice {...choice} />
    </Row>
  );
}

interface ToggleProps {
  label: string;
  checked: boolean;
  onToggle(checked: boolean): void;
}

export function Toggle({ label, checked, onToggle }: ToggleProps) {
  return (
    <Row label={label}>
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onToggle(currentTarget.checked)}
      />
    </Row>
  );
}

/**
 * Attributes that keep a browser from changing what is typed into a field. `autoCorrect` has a capital so that Preact
 * sets the attribute. The property `autocorrect` is a boolean, for which "off" would count as true.
 */
export const VERBATIM = {
  autocomplete: "off",
  autocapitalize: "off",
  autoCorrect: "off",
  spellcheck: false,
} as const;

interface CountProps {
  label: string;
  value: number;
  range: Interval;
  onCommit(value: number): void;
}

/** An integer field that checks its own range, for values that the engine does not validate. */
export function Count({ label, value, range: [least, most], onCommit }: CountProps) {
  const words = useWords();
  function commit(text: string): string | undefined {
    const number = parseNumber(text);
    if (!Number.isInteger(number) || number < least || number > most) {
      return ambiguityIn(text, words) ?? words.say("field.notCount", { least, most: formatCount(most) });
    }
    onCommit(number);
    return undefined;
  }
  return (
    <Row label={label}>
      <TextInput label={label} value={String(value)} onCommit={commit} />
    </Row>
  );
}

interface AutoNumberProps {
  label: string;
  value: number | undefined;
  /** What the engine uses while the field is empty. */
  chosen?: number;
  onChange(value: number | undefined): void;
}

/** A number that may be left to the engine. */
export function AutoNumber({ label, value, chosen, onChange }: AutoNumberProps) {
  const { say } = useWords();
  const digits = Number.isInteger(chosen) ? 6 : 3;
  const placeholder =
    chosen === undefined
      ? say("field.auto")
      : say("field.autoValue", { value: formatNumber(chosen, digits) });
  return (
    <Row label={label}>
      <NumberInput
        value={value}
        placeholder={placeholder}
        onCommit={onChange}
        onClear={() => onChange(undefined)}
      />
    </Row>
  );
}
