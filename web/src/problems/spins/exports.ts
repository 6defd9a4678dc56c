import type { Description, Result } from "../../bridge";
import { stateFigure } from "../common/figure";
import type { Exports } from "../common/kind";
import { ownValues } from "../common/own-values";
import { partName, solutionCsv } from "../common/solution-csv";
import { spinDrawing } from "./drawings";

export const spinExports: Exports = {
  figure: stateFigure(spinDrawing),
  stateJson: (state, _scene, description) => ({
    at: ownValues(state, description),
    names: description.labels,
  }),
  printInGo: () => "fmt.Println(result.Best.State)",
  printInJavaScript: () => "console.log(JSON.stringify(best.state));",
};

export function bitsCsv(result: Result, description: Description): string {
  const isCut = result.scene.problem.kind === "maxcut";
  const rows = ownValues(result.best.state, description).map((value, part) => [
    partName(description, part),
    value,
  ]);
  return solutionCsv(
    result,
    isCut ? ["node", "side", "cut"] : ["variable", description.spins ? "spin" : "bit", "objective"],
    rows,
  );
}
