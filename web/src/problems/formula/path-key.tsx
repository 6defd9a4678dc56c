// The key to a chain's whole path. The code that paints it arrives with it.
import { useThrottledResult } from "../../playground/context";
import { paintPath } from "../../render/landscape/path";
import { useWords } from "../../ui/appearance";
import { pathPainter } from "./landscape";
import { describePath, pathScale } from "./path-words";

pathPainter.value = paintPath;

export function PathKey() {
  const words = useWords();
  const path = useThrottledResult()?.path;
  if (!path) return <span class="path-caption">{words.say("load.waiting")}</span>;
  const { colours, hot, cold } = pathScale(path);
  return (
    <span class="path-caption">
      <span class="path-scale">
        {hot}
        <span class="path-ramp" style={{ background: `linear-gradient(to right, ${colours.join()})` }} />
        {cold}
      </span>{" "}
      {describePath(path, words)}
    </span>
  );
}
