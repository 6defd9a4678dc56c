import type { ComponentChildren } from "preact";
import { useWords } from "../ui/appearance";
import { usePlayground } from "./context";

interface SectionProps {
  /** A section that answers the question above it needs none. */
  title?: string;
  /** Scene fields that are edited here. An error in one of them is shown at the section's end. */
  fields?: string[];
  children: ComponentChildren;
}

export function Section({ title, fields = [], children }: SectionProps) {
  const { explain } = useWords();
  const error = usePlayground().sceneLoader.refusal.value?.error;
  const isHere = fields.some((field) => error?.field?.startsWith(field));
  return (
    <section class="section">
      {title && <h2>{title}</h2>}
      {children}
      {isHere && <p class="fault">{explain(error)}</p>}
    </section>
  );
}
