// The colours of a model's picture. Each is written as #rrggbb.

import type { ColourScale, Layer } from "../../../bridge";
import { PALETTES, type Palette } from "../../../render/palette";
import { clamp } from "../../../util/axis";

/** In the light theme, and in the dark one. */
type Pair = [light: string, dark: string];

const NAMED: Record<string, Pair> = {
  red: ["#d62839", "#ff6670"],
  orange: ["#f08a1d", "#ffa347"],
  yellow: ["#f2c81f", "#f5d754"],
  green: ["#2e9e4f", "#54c777"],
  teal: ["#1fa5a8", "#36b8b8"],
  blue: ["#2d6fd1", "#64a5f5"],
  purple: ["#8347c9", "#b58af0"],
  pink: ["#ec6fae", "#ff94c8"],
  brown: ["#96603a", "#bd875e"],
  grey: ["#9aa3b2", "#6b7689"],
  black: ["#1b2433", "#05070b"],
  white: ["#ffffff", "#f4f6fa"],
};

/**
 * For the whole numbers 0, 1, 2 and so on, repeating. From 1 to 7 they are Okabe and Ito's colours, and then two of
 * Paul Tol's, all chosen to stay distinct with any kind of colour blindness.
 */
const CATEGORIES: Pair[] = [
  ["#d5dae3", "#465063"],
  ["#0072b2", "#1f86c9"],
  ["#e69f00", "#e69f00"],
  ["#009e73", "#009e73"],
  ["#cc79a7", "#cc79a7"],
  ["#56b4e9", "#8fd0f5"],
  ["#f0e442", "#f0e442"],
  ["#d55e00", "#d55e00"],
  ["#332288", "#6252c4"],
  ["#882255", "#a03068"],
];

/** For layers that never move and have no colour. Each is a step further from the paper than the one before. */
const QUIET_FILLS: Pair[] = [
  ["#e9edf3", "#222a38"],
  ["#d0d8e5", "#343f53"],
  ["#bcc6d7", "#47546c"],
];

/** Its lightness rises steadily, and both ends show on either paper. */
const RAMP_STOPS = ["#4550c4", "#a555c2", "#e0607a", "#f59a3c", "#f0d23c"];
const RAMP_STEPS = 64;

const inTheme = (pair: Pair, palette: Palette) => pair[palette === PALETTES.dark ? 1 : 0];
const channelsOf = (colour: string) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** The colour that is `share` of the way from one to the other. */
export function mix(one: string, other: string, share: number): string {
  const to = channelsOf(other);
  const levels = channelsOf(one).map((from, at) => Math.round(from + share * ((to[at] as number) - from)));
  return `#${levels.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
}

export const RAMP = Array.from({ length: RAMP_STEPS }, (_, step) => {
  const place = (step / (RAMP_STEPS - 1)) * (RAMP_STOPS.length - 1);
  const stop = Math.min(Math.floor(place), RAMP_STOPS.length - 2);
  return mix(RAMP_STOPS[stop] as string, RAMP_STOPS[stop + 1] as string, place - stop);
});

/** Relative luminance, as WCAG defines it. */
function luminanceOf(colour: string): number {
  const [red, green, blue] = channelsOf(colour).map((level) =>
    level <= 10 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4,
  ) as [number, number, number];
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

const READABLE = 4.5;

/** A colour for text on a ground: the wanted one, darkened or lightened only as far as it must be. */
export function readableOn(ground: string, wanted: string): string {
  if (contrast(wanted, ground) >= READABLE) return wanted;
  const extreme = contrast("#000000", ground) > contrast("#ffffff", ground) ? "#000000" : "#ffffff";
  const channels = channelsOf(wanted);
  const hasHue = Math.max(...channels) - Math.min(...channels) > 48;
  const shades = hasHue ? [0.15, 0.3, 0.45, 0.6, 0.8].map((share) => mix(wanted, extreme, share)) : [];
  return shades.find((shade) => contrast(shade, ground) >= READABLE) ?? extreme;
}

/** Remembers a function of one colour, since a layer asks about the same few again and again. */
export function byColour<Value>(compute: (colour: string) => Value): (colour: string) => Value {
  const known = new Map<string, Value>();
  return (colour) => {
    const value = known.get(colour) ?? compute(colour);
    known.set(colour, value);
    return value;
  };
}

/** A colour in quotes. A black line or text takes the theme's ink, or it would vanish on dark paper. */
export function quotedColour(name: string, palette: Palette, shape?: Layer["shape"]): string {
  if (name === "black" && (shape === "line" || shape === "text")) return palette.ink;
  if (Object.hasOwn(NAMED, name)) return inTheme(NAMED[name] as Pair, palette);
  return /^#[\da-f]{6}$/i.test(name) ? name : palette.faintInk;
}

export function categoryColour(value: number, palette: Palette): string {
  const { length } = CATEGORIES;
  return inTheme(CATEGORIES[((Math.round(value) % length) + length) % length] as Pair, palette);
}

export const quietFill = (step: number, palette: Palette): string =>
  inTheme(QUIET_FILLS[step % QUIET_FILLS.length] as Pair, palette);

/** Whether each of a scale's numbers has a colour of its own. Otherwise they share a ramp. */
export const isCategorical = ({ whole, low, high }: ColourScale): boolean =>
  whole && high - low < CATEGORIES.length;

export function scaleColour(scale: ColourScale, value: number, palette: Palette): string {
  if (!Number.isFinite(value)) return quotedColour("grey", palette);
  if (isCategorical(scale)) return categoryColour(value, palette);
  const fraction = scale.high > scale.low ? (value - scale.low) / (scale.high - scale.low) : 0.5;
  return RAMP[Math.round(clamp(fraction || 0, 0, 1) * (RAMP_STEPS - 1))] as string;
}
