// The key to the constraints on a landscape. The code that paints them arrives with it.
import { usePlayground } from "../../playground/context";
import { CONSTRAINT_COLOURS, paintConstraints } from "../../render/landscape/constraints";
import { addEnglish } from "../../text/language";
import { useWords } from "../../ui/appearance";
import { formulaWords } from "./en-on-demand";
import { constraintPainter } from "./landscape";

addEnglish(formulaWords);
constraintPainter.value = paintConstraints;

export function ConstraintCaption() {
  const { say } = useWords();
  const constraints = usePlayground().player.run.value?.description.model?.constraints ?? [];
  return (
    <span class="constraint-caption">
      <span class="swatch" style={{ color: CONSTRAINT_COLOURS.boundary }} />
      {say("legend.boundary")}
      {constraints.some(({ equality }) => !equality) && (
        <>
          <span class="swatch area" style={{ color: CONSTRAINT_COLOURS.infeasible }} />
          {say("legend.infeasible")}
        </>
      )}
    </span>
  );
}
