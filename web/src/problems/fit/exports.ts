import type { Result } from "../../bridge";
import type { Run } from "../../model/player";
import { penFor } from "../../render/plot";
import { addEnglish } from "../../text/language";
import type { Exports, FigureCanvas } from "../common/kind";
import { formulaExports } from "../formula/exports";
import { fitWords } from "./en-on-demand";
import { landscapeFigure } from "./picture/figure";
import { DataPainter } from "./picture/painter";
import { shownFitPicture } from "./picture/view";
import { formulaSnapshot, type Snapshot, snapshotOf } from "./snapshot";

addEnglish(fitWords);

export { residualsCsv, unknownsCsv } from "./answer/tables";

export const fitExports: Exports = {
  figure(canvas) {
    const shown = shownFitPicture(canvas.playground);
    if (shown !== "drawing") return landscapeFigure(canvas, shown === "surface");
    const { description } = canvas.playground.player.run.peek() as Run;
    const draw = dataFigure(canvas);
    return async (result) => draw(snapshotOf(result, description) as Snapshot);
  },
  stateJson: (state, _, { coordinates }) => ({
    at: Object.fromEntries(coordinates.map((name, index) => [name, state[index]])),
  }),
  printInGo: () => `if fit := result.Fit; fit != nil {
		fmt.Println("values:", fit.Values)
		fmt.Println("errors:", fit.Errors)
	}`,
  printInJavaScript: () => `const { coordinates } = await engine.describe(scene);
for (const [i, name] of coordinates.entries()) console.log(name, "=", best.state[i]);`,
};

export const formulaFitExports: Exports = {
  ...formulaExports,
  figure(canvas) {
    const { playground } = canvas;
    const [drawData, drawLandscape] = [dataFigure(canvas), formulaExports.figure(canvas)];
    const showsData = shownFitPicture(playground) === "drawing";
    return async (result: Result) => {
      const snapshot = showsData && (await formulaSnapshot(playground.engine, result));
      return snapshot ? drawData(snapshot) : drawLandscape(result);
    };
  },
};

/** The picture has its own legend, so it takes that room too. */
function dataFigure({ playground, palette, words, pen, surface, box, legendBox }: FigureCanvas) {
  const canvas = penFor(pen).canvas;
  const painter = new DataPainter(canvas);
  const size = { ...surface, height: box.height + legendBox.height };
  const followed = playground.viewport.followed.peek();
  return (snapshot: Snapshot) => {
    painter.paint(snapshot, { surface: size, palette, words, followed });
    pen.drawImage(canvas, 0, box.top, size.width, size.height);
  };
}
