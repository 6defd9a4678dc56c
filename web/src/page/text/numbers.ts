/** A number to a few significant digits, with a true minus sign. */
export function formatNumber(value: number, digits = 4): string {
  if (Number.isNaN(value)) return "–";
  if (!Number.isFinite(value)) return value > 0 ? "∞" : "−∞";
  const rounded = Number(value.toPrecision(digits));
  const size = Math.abs(rounded);
  const plain = size === 0 || (size >= 1e-4 && size < 1e6);
  const text = plain ? String(rounded) : rounded.toExponential().replace("e+", "e");
  return text.replaceAll("-", "−");
}

/** Ticks are round already, so every digit they have is shown. */
export function formatTick(value: number): string {
  return formatNumber(value, 15);
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

export function formatPercent(share: number): string {
  return formatNumber(100 * share, 3) + (Number.isNaN(share) ? "" : "%");
}

/** Reads what people type into a number field. NaN if it is not a finite number. */
export function parseNumber(text: string): number {
  const plain = text.normalize("NFKC").replaceAll("−", "-").trim();
  const value = plain === "" ? Number.NaN : Number(plain);
  return Number.isFinite(value) ? value : Number.NaN;
}
