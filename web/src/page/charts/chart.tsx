import { type Signal, useSignal } from "@preact/signals";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { usePalette, useWords } from "../context";
import { summariseChart } from "../text/chart-summary";
import { formatNumber, formatPercent } from "../text/numbers";
import { useSize } from "../widgets/use-size";
import { type Content, Plotter } from "./plotter";
import { readingAt } from "./series";

export interface ChartProps extends Content {
  title: string;
  /** Names the horizontal axis. Left out, that has no numbers either, as for all but the last of a stack. */
  acrossName?: string;
  /** Of the plot, in CSS pixels. */
  height?: number;
  /** Where the legend's readings are taken while nothing is pointed at. Left out, there are none. */
  now?: number;
  /** Charts that are given the same one share a cursor. */
  cursor?: Cursor;
}

interface Cursor {
  group: string;
  pointed: Signal<number | undefined>;
}

export function useSharedCursor(): Cursor {
  return { group: useId(), pointed: useSignal<number | undefined>(undefined) };
}

const AXIS_HEIGHT = 24;

export function Chart({ title, acrossName, height = 96, now, cursor, ...content }: ChartProps) {
  const palette = usePalette();
  const words = useWords();
  const holder = useRef<HTMLDivElement>(null);
  const plotter = useRef<Plotter>(null);
  const ownPointed = useSignal<number | undefined>(undefined);
  const pointed = cursor?.pointed ?? ownPointed;
  const width = useSize(holder).value?.width;
  const { series, across, up } = content;
  const axisHeight = acrossName ? AXIS_HEIGHT : 0;
  // All that a plotter is made for. When any of it changes, a new one is needed.
  const look = [
    width,
    height,
    palette.paper,
    across.scale,
    up.scale,
    series.map((each) => [each.colour, each.style]),
  ].join();

  useLayoutEffect(() => {
    if (!width) return undefined;
    const onPoint = (at: number | undefined) => {
      pointed.value = at;
    };
    const frame = { width, height, axisHeight, palette, group: cursor?.group, onPoint };
    plotter.current = new Plotter(holder.current as HTMLElement, frame, content);
    return () => plotter.current?.close();
  }, [look]);

  useLayoutEffect(() => plotter.current?.show(content), [look, series, content.marks]);

  const at = now === undefined ? undefined : (pointed.value ?? now);
  const format = up.scale === "share" ? formatPercent : formatNumber;
  return (
    <figure class="chart">
      <figcaption>
        <span class="chart-title">{title}</span>
        <span class="chart-legend">
          {series.map((each) => (
            <span key={each.name} class="chart-reading">
              {each.name && <span class="swatch" data-style={each.style} style={{ color: each.colour }} />}
              {each.name} {at !== undefined && <b>{format(readingAt(each, at))}</b>}
            </span>
          ))}
        </span>
      </figcaption>
      <div
        class="chart-plot"
        role="img"
        aria-label={summariseChart(title, series, format, words)}
        ref={holder}
        style={{ height: `${height + axisHeight}px` }}
      />
      {acrossName && (
        <p class="note chart-across">
          {acrossName}
          {at !== undefined && ` = ${formatNumber(at, 3)}`}
        </p>
      )}
    </figure>
  );
}
