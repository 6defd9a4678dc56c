import { useWords } from "../context";

/** The column titles above rows of bounds. Each input has its own label, so screen readers skip these. */
export function BoundsHeading() {
  const { say } = useWords();
  return (
    <div class="bounds-row note" aria-hidden="true">
      <span />
      <span>{say("params.from")}</span>
      <span>{say("params.to")}</span>
      <span>{say("bounds.log")}</span>
    </div>
  );
}
