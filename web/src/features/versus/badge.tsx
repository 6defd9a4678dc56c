import { usePalette } from "../../render/palette";
import { letterOf, lineOf, type Side } from "./sides";

/** A run's letter, in the colour of its lines in the charts. */
export function Badge({ side }: { side: Side }) {
  return (
    <b class="versus-badge" style={{ background: lineOf(side, usePalette()).colour }}>
      {letterOf(side)}
    </b>
  );
}
