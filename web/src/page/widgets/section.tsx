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

export function Button({ text, label, onClick }: { text: string; label?: string; onClick(): void }) {
  return (
    <button type="button" class="button" aria-label={label} onClick={onClick}>
      {text}
    </button>
  );
}
