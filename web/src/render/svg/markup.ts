// The text of SVG elements.

/** One that is undefined is left out. */
export type Attributes = Record<string, string | number | undefined>;

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
/** Characters that XML cannot hold in any form. */
const FORBIDDEN = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function escaped(text: string): string {
  return text.replace(FORBIDDEN, "\ufffd").replace(/[&<>"]/g, (character) => ENTITIES[character] as string);
}

export function rounded(value: number, decimals = 2): number {
  return Number(value.toFixed(decimals));
}

/** `content` is markup. */
export function element(name: string, attributes: Attributes, content?: string): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) => {
    if (value === undefined) return [];
    return ` ${key}="${typeof value === "number" ? rounded(value) : escaped(value)}"`;
  });
  return `<${name}${pairs.join("")}${content === undefined ? "/>" : `>${content}</${name}>`}`;
}

/** Undefined for the identity. */
export function transformOf({ a, b, c, d, e, f }: DOMMatrix): string | undefined {
  const entries = [a, b, c, d, e, f].map((entry) => rounded(entry, 4)).join(" ");
  return entries === "1 0 0 1 0 0" ? undefined : `matrix(${entries})`;
}

/** Splits a colour as a canvas reports it, "#rrggbb" or "rgba(r, g, b, a)". Few editors read the second. */
export function splitColour(colour: string): [opaque: string, opacity: number] {
  if (colour.startsWith("#")) return [colour, 1];
  if (!colour.startsWith("rgba(")) throw new Error(`the colour ${colour} cannot be drawn in SVG`);
  const [red, green, blue, opacity = 1] = (colour.match(/[\d.]+/g) ?? []).map(Number);
  return [`#${[red, green, blue].map((level = 0) => level.toString(16).padStart(2, "0")).join("")}`, opacity];
}

/** The clips, gradients and sprites of one file, each written once. */
export class Definitions {
  readonly #ids = new Map<string, string>();
  readonly #elements: string[] = [];

  /** Returns the element's id. That has a hash of it, so that figures pasted into one page do not share ids by chance. */
  add(name: string, attributes: Attributes, content: string): string {
    const key = element(name, attributes, content);
    let id = this.#ids.get(key);
    if (!id) {
      let hash = 0;
      for (let at = 0; at < key.length; at++) hash = (Math.imul(hash, 31) + key.charCodeAt(at)) >>> 0;
      id = `d${this.#ids.size}-${hash.toString(36)}`;
      this.#ids.set(key, id);
      this.#elements.push(element(name, { id, ...attributes }, content));
    }
    return id;
  }

  toString(): string {
    return element("defs", {}, lines(this.#elements));
  }
}

/** One element to a line, so that two files can be compared. */
export function lines(elements: string[]): string {
  return `\n${elements.map((each) => `${each}\n`).join("")}`;
}
