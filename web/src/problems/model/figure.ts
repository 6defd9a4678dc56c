import type { Run } from "../../model/player";
import type { Exports } from "../common/kind";
import { painterFor, wantedLarge } from "./shown";

/** The stage's picture, for a PNG or each frame of a GIF. */
export const figure: Exports["figure"] = ({ playground, palette, words, pen, surface, box, legendBox }) => {
  const { description } = playground.player.run.peek() as Run;
  const painter = painterFor(playground, description, words);
  const setting = {
    pen,
    ratio: surface.ratio,
    palette,
    words,
    camera: playground.viewport.view.peek().camera,
  };
  return async (result) => {
    const arrangement = painter.arrange(box, surface.ratio, result, wantedLarge(playground, result));
    painter.paintAll(setting, arrangement, legendBox, result);
  };
};
