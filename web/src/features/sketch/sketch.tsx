import { useId, useMemo } from "preact/hooks";
import { usePlayground } from "../../playground/context";
import { sketch } from "../../text/en/sketch";
import { addEnglish } from "../../text/language";
import { useWords } from "../../ui/appearance";
import { Button } from "../../ui/buttons";
import { Pad } from "./pad";
import { LEVEL } from "./points";
import { pointsOf, setPoints } from "./scene";

export { FIRST_SKETCH } from "./scene";

addEnglish(sketch);

/** The pad, with its words. It keeps no curve of its own, but reads and writes the formula. */
export function Sketch() {
  const { editor } = usePlayground();
  const { say } = useWords();
  const hintId = useId();
  const { problem } = editor.scene.value;
  const points = useMemo(() => pointsOf(problem), [problem]);
  return (
    <div class="sketch">
      <h2>{say("sketch.title")}</h2>
      <Button text={say("sketch.clear")} onClick={() => setPoints(editor, LEVEL)} />
      <Pad points={points} describedBy={hintId} onChange={(to, gesture) => setPoints(editor, to, gesture)} />
      <p class="note" id={hintId}>
        <span class="sketch-hint">{say(points ? "sketch.hint" : "sketch.edited")}</span>{" "}
        <span class="sketch-keys">{say("sketch.keys")}</span>
      </p>
    </div>
  );
}
