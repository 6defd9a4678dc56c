// What the page and the exported figures say of a chain's whole path.
import type { Path } from "../../bridge";
import { PATH_COLOURS, pathColour } from "../../render/path-colours";
import { pathKey } from "../../text/en/path-key";
import { addEnglish } from "../../text/language";
import { formatCount, formatNumber } from "../../text/numbers";
import { joinSentences, type Words } from "../../text/words";

addEnglish(pathKey);

/** Whose path it is, and all that it leaves out. */
export function describePath({ chain, stride, moves, sweeps, jumps }: Path, { say }: Words): string {
  const blanks = { chain: formatCount(chain + 1), stride: formatCount(stride), moves: formatCount(moves) };
  const detail = stride > 1 ? "path.thinned" : moves > 1 ? "path.eachSweep" : "path.everyMove";
  return joinSentences(
    say(detail, blanks),
    !!sweeps[0] && say("path.since", { sweep: formatCount(sweeps[0]) }),
    jumps.length > 0 && say("path.jumps"),
  );
}

export interface PathScale {
  /** At least two, from hot to cold. */
  colours: string[];
  /** The labels of its ends. One temperature has only the first. */
  hot: string;
  cold: string;
}

export function pathScale(path: Path): PathScale {
  const { coldest, hottest, temperatures } = path;
  const hot = `T = ${formatNumber(hottest, 3)}`;
  const reachesZero = hottest > 0 && temperatures.includes(0);
  if (coldest === hottest) {
    const colours = [hottest, reachesZero ? 0 : hottest].map((temperature) => pathColour(path, temperature));
    return { colours, hot, cold: reachesZero ? "0" : "" };
  }
  const cold = `${reachesZero ? "≤ " : ""}${formatNumber(coldest, 3)}`;
  return { colours: PATH_COLOURS.toReversed(), hot, cold };
}
