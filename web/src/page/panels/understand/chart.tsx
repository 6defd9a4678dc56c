import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import type { Interval } from "../../../bridge";
import { usePalette } from "../../context";
import { ticksOf } from "../../picture/axis";
import { FONT_FAMILY, type Palette } from "../../picture/palette";
import { formatPercent, formatTick } from "../../text/numbers";
import { useSize } from "../../widgets/use-size";

const PLOT_HEIGHT = 96;
const TIME_AXIS_HEIGHT = 22;

/** uPlot's codes for scales. */
const LINEAR = 1;
const LOGARITHMIC = 3;

export interface Line {
  name?: string;
  values: number[];
  colour: string;
  dashed?: boolean;
}

export interface ChartProps {
  title: string;
  lines: Line[];
  scale: "linear" | "log" | "share";
  /** Left out, it fits the values. */
  range?: Interval;
  format(value: number): string;
  sweeps: number[];
  lastSweep: number;
  /** The entry whose values are written out. */
  at: number;
  /** Charts of one group share a cursor. */
  group: string;
  showsTime: boolean;
  onPoint(entry: number | undefined): void;
}

export function Chart(props: ChartProps) {
  const { title, lines, scale, range, format, sweeps, lastSweep, at } = props;
  const palette = usePalette();
  const holder = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(null);
  const width = useSize(holder).value?.width;
  const look = [width, palette.paper, scale, range].join();

  useLayoutEffect(() => {
    if (!width) return undefined;
    plot.current = new uPlot(optionsFor(props, width, palette), [[]], holder.current as HTMLElement);
    return () => plot.current?.destroy();
  }, [look]);

  useLayoutEffect(() => {
    plot.current?.setData([sweeps, ...lines.map(({ values }) => values)], false);
    plot.current?.setScale("x", { min: 0, max: lastSweep });
  }, [look, sweeps, lastSweep]);

  return (
    <figure class="chart">
      <figcaption>
        <span class="chart-title">{title}</span>
        {lines.map(({ name, values, colour, dashed }) => (
          <span key={name} class="chart-reading">
            {name && (
              <span
                class="swatch"
                style={{ borderColor: colour, borderTopStyle: dashed ? "dashed" : "solid" }}
              />
            )}
            {name} <b>{format(values[at] ?? Number.NaN)}</b>
          </span>
        ))}
      </figcaption>
      <div ref={holder} style={{ height: `${heightOf(props)}px` }} />
    </figure>
  );
}

function heightOf({ showsTime }: ChartProps): number {
  return PLOT_HEIGHT + (showsTime ? TIME_AXIS_HEIGHT : 0);
}

function optionsFor(props: ChartProps, width: number, palette: Palette): uPlot.Options {
  const { lines, scale, range, group, showsTime, onPoint } = props;
  const axis = (count: number, log: boolean, format: (value: number) => string): uPlot.Axis => ({
    stroke: palette.faintInk,
    font: `11px ${FONT_FAMILY}`,
    gap: 4,
    grid: { stroke: palette.grid, width: 1 },
    ticks: { show: false },
    splits: (_plot, _axis, low, high) => ticksOf({ range: [low, high], log }, count),
    filter: (_plot, splits) => splits,
    values: (_plot, splits) => splits.map(format),
  });
  return {
    width,
    height: heightOf(props),
    padding: [8, 16, showsTime ? 0 : 8, 0],
    legend: { show: false },
    cursor: { y: false, sync: { key: group }, drag: { x: false, y: false }, bind: { dblclick: () => null } },
    scales: {
      x: { time: false },
      y: { distr: scale === "log" ? LOGARITHMIC : LINEAR, ...(range && { range }) },
    },
    axes: [
      { ...axis(4, false, showsTime ? formatTick : () => ""), size: showsTime ? TIME_AXIS_HEIGHT + 8 : 0 },
      {
        ...axis(scale === "share" ? 2 : 3, scale === "log", scale === "share" ? formatPercent : formatTick),
        size: 52,
      },
    ],
    series: [
      {},
      ...lines.map(({ colour, dashed }) => ({
        stroke: colour,
        width: dashed ? 1.25 : 2,
        dash: dashed ? [4 * devicePixelRatio, 3 * devicePixelRatio] : undefined,
        points: { show: false },
      })),
    ],
    hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? undefined)] },
  };
}
