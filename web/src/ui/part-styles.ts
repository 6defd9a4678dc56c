let sheet: CSSStyleSheet | undefined;

/** The styles of the parts that are fetched on demand. Each page and each embed adopts it, and the first part fills it. */
export function partStyles(): CSSStyleSheet {
  sheet ??= new CSSStyleSheet();
  return sheet;
}
