import type { ComponentChildren } from "preact";
import { usePlayground } from "../context";
import { lazy } from "../widgets/lazy";
import { FormulaEditor } from "./formula-editor";

const DiscreteEditor = lazy(() => import("../discrete/editor"), "DiscreteEditor");

/** The formula, or whatever else states the problem. Its sliders, if given, stay next to the formula. */
export function ProblemEditor({ children }: { children?: ComponentChildren }) {
  const { kind, energy } = usePlayground().editor.scene.value.problem;
  return (
    <>
      {energy !== undefined && <FormulaEditor />}
      {children}
      {kind !== "formula" && <DiscreteEditor />}
    </>
  );
}
