import type { Interval } from "../bridge/scene";
import { readingsOf } from "./number-readings";

/** Formats to `digits` significant digits with a true minus sign. Below 1e6, integer digits are never rounded to 0. */
export function formatNumber(value: number, digits = 4): string {
  if (Number.isNaN(value)) return "–";
  if (!Number.isFinite(value)) return value > 0 ? "∞" : "−∞";
  const rounded = Number(value.toPrecision(digits));
  const size = Math.abs(rounded);
  const plain = size === 0 || (size >= 1e-4 && size < 1e6);
  const inFull = size >= 10 ** digits ? Math.round(value) : rounded;
  const text = plain ? String(inFull) : rounded.toExponential().replace("e+", "e");
  return text.replaceAll("-", "−");
}

/** The fewest significant digits, from `least` up, at which two different numbers do not print alike. */
export function digitsToTellApart(one: number, other: number, least: number): number {
  const most = 10;
  let digits = least;
  while (one !== other && digits < most && one.toPrecision(digits) === other.toPrecision(digits)) digits++;
  return digits;
}

/** A best value. A whole one, such as a tour's length, keeps every digit. */
export function formatValue(value: number): string {
  return Number.isSafeInteger(value) ? String(value).replace("-", "−") : formatNumber(value, 6);
}

/** More significant digits than this were computed or pasted, and seldom typed. */
const MAX_PLAIN_DIGITS = 10;

/** Rounds each long decimal in a text to six digits. Whole numbers, and the rest of the text, stay as they are. */
export function withShortNumbers(text: string): string {
  return text.replace(/(\d+)\.(\d+)(e[-+]?\d+)?/g, (number, whole: string, decimals: string) => {
    const isLong = (whole + decimals).replace(/^0+/, "").length > MAX_PLAIN_DIGITS;
    return isLong ? String(Number(Number(number).toPrecision(Math.max(6, whole.length + 1)))) : number;
  });
}

/** Ticks are round already, so every digit they have is shown. */
export function formatTick(value: number): string {
  return formatNumber(value, 15);
}

/** Shared, because `toLocaleString` creates a formatter on every call, which is slow enough to affect frame time. */
const COUNTS = new Intl.NumberFormat("en-US");

export function formatCount(count: number): string {
  return COUNTS.format(count);
}

export function formatPercent(share: number, digits = 3): string {
  return formatNumber(100 * share, digits) + (Number.isNaN(share) ? "" : "%");
}

/** For a column of a table: always one decimal. */
export function formatShare(share: number): string {
  return Number.isNaN(share) ? "–" : `${(100 * share).toFixed(1)}%`;
}

/** Returns 0 for a value that is negligible compared with `size`, and otherwise removes rounding noise. */
export function roundedBeside(value: number, size: number): number {
  return Math.abs(value) < 1e-4 * size ? 0 : Number(value.toPrecision(9));
}

/** Formats the first three entries of a state, in brackets if there are several. A discrete one has no coordinates. */
export function formatState(state: number[], coordinates: { bounds: Interval; log: boolean }[]): string {
  const shown = state.slice(0, 3).map((value, index) => {
    const { bounds: [low, high] = [0, 0], log = true } = coordinates[index] ?? {};
    return formatNumber(log ? value : roundedBeside(value, high - low), 3);
  });
  if (state.length === 1) return shown.join();
  return `(${[...shown, ...(state.length > shown.length ? ["…"] : [])].join(", ")})`;
}

/**
 * The finite numbers that typed text may mean, with a point or a comma as the decimal mark. 1.500 is read as 1.5 and
 * 30,000 as 30000. Only text such as 1,500 is ambiguous and gives two.
 */
export function parseCandidates(text: string): number[] {
  const readings = readingsOf(text.trim().replaceAll("。", "."));
  if (!readings) return [];
  const [withPoint, withComma] = [readings["."], readings[","]];
  if (Number.isNaN(withPoint)) return [withComma];
  const isAmbiguous = /,(?!000)/.test(text.normalize("NFKC")) && !Number.isNaN(withComma);
  return isAmbiguous ? [withPoint, withComma] : [withPoint];
}

/** Reads what people type into a number field. NaN unless it can only be one finite number. */
export function parseNumber(text: string): number {
  const [only = Number.NaN, other] = parseCandidates(text);
  return other === undefined ? only : Number.NaN;
}

/**
 * Splits a typed list at commas, semicolons and spaces. `ambiguous` is a piece such as 0,5 that could also be one
 * number. A bracketed list with no spaces, such as (0,5), is not ambiguous.
 */
export function splitNumbers(text: string): { parts: string[]; ambiguous?: string } {
  // A Chinese comma is never a decimal mark, though it may separate thousands.
  const list = text.replace(/、|，(?!\d{3})/g, ", ").replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  const isTuple = /^[([][^\s;]*[)\]]$/.test(list.trim());
  const pieces = isTuple ? [] : list.split(/,?[\s;()[\]]+|,$/);
  return {
    parts: list.split(/[\s,;()[\]]+/).filter(Boolean),
    ambiguous: pieces.find((piece) => piece.includes(",") && parseCandidates(piece).length > 0),
  };
}

/** A state's bits in the order of their coordinates, from its index among all states. */
export function bitsOf(index: number, size: number): string {
  return Array.from({ length: size }, (_, bit) => (index >> bit) & 1).join("");
}
