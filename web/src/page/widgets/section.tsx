import type { ComponentChildren } from "preact";
import { usePlayground, useWords } from "../context";

interface SectionProps {
  title: string;
  /** Scene fields that are edited here. An error in one of them is shown at the section's end. */
  fields?: string[];
  children: ComponentChildren;
}

export function Section({ title, fields = [], children }: SectionProps) {
  const { explain } = useWords();
  const error = usePlayground().launcher.refusal.value?.error;
  const isHere = fields.some((field) => error?.field?.startsWith(field));
  return (
    <section class="section">
      <h2>{title}</h2>
      {children}
      {isHere && <p class="fault">{explain(error)}</p>}
    </section>
  );
}

/** Names and values in two columns. */
export function Facts({ facts }: { facts: [name: string, value: string][] }) {
  return (
    <dl class="facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface TableProps {
  head: string[];
  /** The first cell of each row names it. */
  rows: ComponentChildren[][];
}

export function Table({ head, rows }: TableProps) {
  return (
    <table class="table">
      <thead>
        <tr>
          {head.map((text) => (
            <th key={text} scope="col">
              {text}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ButtonProps {
  text: string;
  /** A fuller name, for screen readers. */
  label?: string;
  primary?: boolean;
  disabled?: boolean;
  onClick(): void;
}

export function Button({ text, label, primary, ...rest }: ButtonProps) {
  return (
    <button type="button" class={primary ? "button primary" : "button"} aria-label={label} {...rest}>
      {text}
    </button>
  );
}
