import { formatCount } from "../../text/numbers";
import { drawBits } from "./raster";
import { type Picture, squareIn, stateOf } from "./view";

export const lattice: Picture = {
  draw: (view) => drawBits(view, squareIn(view.box), stateOf(view), Math.sqrt(view.description.size)),
  caption: ({ chain, description }, { say }) =>
    say("ising.caption", { chain: formatCount(chain + 1), size: Math.sqrt(description.size) }),
};
