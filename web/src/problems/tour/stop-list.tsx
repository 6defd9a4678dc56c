// The stops of the shortest tour. Only the rows in view are in the document, so its length costs nothing.
import { useState } from "preact/hooks";
import { usePlayground, useThrottledResult } from "../../playground/context";
import { addEnglish } from "../../text/language";
import { formatValue } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { AnswerFrame } from "../common/answer/frame";
import type { AnswerProps } from "../common/kind";
import { tourWords } from "./en-on-demand";
import { stopHeadings, stopsAsCells, stopsOf, totalHeading } from "./stops";

addEnglish(tourWords);

/** In CSS pixels. */
const ROW_HEIGHT = 26;
const ROWS_IN_VIEW = 10;
/** Rows kept on each side of the view, so that scrolling shows no gap. */
const SPARE_ROWS = 10;

const heightOf = (rows: number): string => `${rows * ROW_HEIGHT}px`;

export function StopList({ file }: AnswerProps) {
  const words = useWords();
  const { say } = words;
  const result = useThrottledResult();
  const description = usePlayground().player.run.value?.description;
  const [topRow, setTopRow] = useState(0);
  if (result?.scene.problem.kind !== "tsp" || !description) return null;

  const { size, lengthUnit = "" } = description;
  const from = Math.max(0, Math.min(topRow, size - ROWS_IN_VIEW) - SPARE_ROWS);
  const to = Math.min(size, from + ROWS_IN_VIEW + 2 * SPARE_ROWS);
  return (
    <AnswerFrame
      title={say("stops.title")}
      file={file}
      copyLabel={say("stops.copy")}
      cells={() => stopsAsCells(result, description, words)}
    >
      <section
        class="stops"
        style={{ maxHeight: heightOf(ROWS_IN_VIEW + 1.5), lineHeight: heightOf(1) }}
        aria-label={say("stops.title")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it.
        tabIndex={0}
        onScroll={({ currentTarget }) => setTopRow(Math.floor(currentTarget.scrollTop / ROW_HEIGHT))}
      >
        <table aria-rowcount={size + 1}>
          <thead>
            <tr aria-rowindex={1}>
              {stopHeadings(description, words).map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <Gap rows={from} />
            {stopsOf(result, description, from, to).map(([stop, city, leg]) => (
              <tr key={stop} aria-rowindex={stop + 1}>
                <td>{stop}</td>
                <td title={city}>{city}</td>
                <td>{leg === undefined ? "" : formatValue(leg)}</td>
              </tr>
            ))}
            <Gap rows={size - to} />
          </tbody>
        </table>
      </section>
      <p class="row stops-total">
        <span>{totalHeading(result, description, words)}</span>
        <strong>{`${formatValue(result.best.energy)} ${lengthUnit}`.trim()}</strong>
      </p>
    </AnswerFrame>
  );
}

/** Takes the place of rows that are out of view. */
function Gap({ rows }: { rows: number }) {
  return rows > 0 ? <tr aria-hidden style={{ height: heightOf(rows) }} /> : null;
}
