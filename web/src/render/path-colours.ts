// How a chain's whole path is coloured and broken into lines, on every picture of it.
import type { Path } from "../bridge";
import { clamp, fractionOf } from "../util/axis";

/** From cold to hot. All are of middle lightness, to show on either theme's paper and on the landscape's ramp. */
const STOPS = [
  [10, 146, 255],
  [156, 108, 255],
  [255, 79, 184],
  [255, 84, 36],
] as const;
const SHADES = 31;

/** CSS colours, from the coldest to the hottest. */
export const PATH_COLOURS = Array.from({ length: SHADES }, (_, shade) => {
  const place = (shade / (SHADES - 1)) * (STOPS.length - 1);
  const [below, above] = [STOPS[Math.floor(place)], STOPS[Math.ceil(place)]] as [
    readonly number[],
    readonly number[],
  ];
  const levels = below.map((level, channel) => level + ((above[channel] as number) - level) * (place % 1));
  return `rgb(${levels.map(Math.round).join(", ")})`;
});

/** The scale is logarithmic. T = 0 has the coldest colour, and a temperature that never changes the middle one. */
export function pathColour({ coldest, hottest }: Path, temperature: number): string {
  const fraction =
    coldest < hottest ? fractionOf({ range: [coldest, hottest], log: true }, temperature) : 0.5;
  const shade = temperature > 0 ? Math.round(clamp(fraction, 0, 1) * (SHADES - 1)) : 0;
  return PATH_COLOURS[shade] as string;
}

/** The points of a path from `first` to `last`, both included, which one line of one colour joins. */
export interface Stretch {
  first: number;
  last: number;
  colour: string;
}

/** Oldest first. A line has the colour of the point that it leads to, and none leads to a jump. */
export function stretchesOf(path: Path): Stretch[] {
  const jumps = new Set(path.jumps);
  const stretches: Stretch[] = [];
  for (let point = 1; point < path.temperatures.length; point++) {
    if (jumps.has(point)) continue;
    const colour = pathColour(path, path.temperatures[point] as number);
    const latest = stretches.at(-1);
    if (latest?.last === point - 1 && latest.colour === colour) latest.last = point;
    else stretches.push({ first: point - 1, last: point, colour });
  }
  return stretches;
}
