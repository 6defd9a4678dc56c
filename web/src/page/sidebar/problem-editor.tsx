import { usePlayground } from "../context";
import { lazy } from "../widgets/lazy";
import { FormulaEditor } from "./formula-editor";

const DiscreteEditor = lazy(async () => (await import("../discrete/editor")).DiscreteEditor);

/** The formula, or whatever else states the problem. */
export function ProblemEditor() {
  const { kind, energy } = usePlayground().editor.scene.value.problem;
  return (
    <>
      {energy !== undefined && <FormulaEditor />}
      {kind !== "formula" && <DiscreteEditor />}
    </>
  );
}
