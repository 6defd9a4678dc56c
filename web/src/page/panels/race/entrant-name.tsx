import type { Entrant } from "../../../bridge";
import { usePalette, useWords } from "../../context";
import { describeEntrant, letterOf, lookOf } from "./entrants";

/** An entrant's letter, beside a piece of its line in the chart. */
export function Badge({ index }: { index: number }) {
  const { colour, style } = lookOf(index, usePalette());
  return (
    <b class="race-badge">
      <span class="swatch" data-style={style} style={{ color: colour }} />
      {letterOf(index)}
    </b>
  );
}

export function EntrantName({ entrant, index }: { entrant: Entrant; index: number }) {
  const [title, details] = describeEntrant(entrant, useWords());
  return (
    <span class="race-name">
      <Badge index={index} /> <span>{title}</span>{" "}
      <span class="note">
        {details.map((detail) => (
          <span key={detail}>{detail} </span>
        ))}
      </span>
    </span>
  );
}
