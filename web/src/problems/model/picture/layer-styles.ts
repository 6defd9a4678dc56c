// How each layer of a drawing is coloured.

import type { ColourScale, Layer } from "../../../bridge";
import type { Palette } from "../../../render/palette";
import { byColour, categoryColour, contrast, mix, quietFill, quotedColour, scaleColour } from "./colours";
import { isFilled, type Shape, type ShapeLayer } from "./shapes";

export interface LayerStyle {
  colourOf(shape: Shape): string;
  /** Below 1, overlaps show. At 0, only the outline is drawn. */
  opacity: number;
  /** The outline of a circle or a rectangle of some colour, if it has one. */
  outlineOf(colour: string): string | undefined;
}

/** The scale of each layer with computed colours. Layers that are coloured by the same expression share one. */
export class ColourScales {
  readonly #byLabel = new Map<string, ColourScale>();

  get all(): ColourScale[] {
    return [...this.#byLabel.values()];
  }

  of({ scale }: Layer): ColourScale | undefined {
    return scale && this.#byLabel.get(scale.label);
  }

  /** A scale only ever widens, so that colours do not flicker. */
  widen(layers: ShapeLayer[]): void {
    for (const { layer, shapes } of layers) {
      if (!layer.scale) continue;
      const scale = this.of(layer) ?? { ...layer.scale };
      this.#byLabel.set(scale.label, scale);
      for (const { colour } of shapes) {
        if (!Number.isFinite(colour)) continue;
        scale.low = Math.min(scale.low, colour);
        scale.high = Math.max(scale.high, colour);
        scale.whole &&= Number.isInteger(colour);
      }
    }
  }
}

const hasNoColour = ({ colours, scale }: Layer) => !colours && !scale;
const noOutline = () => undefined;

export function layerStyles(layers: Layer[], scales: ColourScales, palette: Palette): LayerStyle[] {
  return layers.map((layer, at) => {
    const scale = scales.of(layer);
    if (scale) return computedStyle(layer, scale, palette);
    if (layer.colours) return quotedStyle(layer, layer.colours, palette);
    return defaultStyle(layer, layers.slice(0, at), palette);
  });
}

function computedStyle({ shape }: Layer, scale: ColourScale, palette: Palette): LayerStyle {
  return {
    colourOf: ({ colour }) => scaleColour(scale, colour, palette),
    opacity: shape === "rect" ? 0.93 : 1,
    outlineOf: () => palette.paper,
  };
}

/** These are opaque and have no outline, so that several can make up one object. */
function quotedStyle({ shape }: Layer, quoted: string[], palette: Palette): LayerStyle {
  const colours = quoted.map((name) => quotedColour(name, palette, shape));
  return {
    colourOf: ({ colour }) => colours[colour] ?? palette.faintInk,
    opacity: 1,
    outlineOf: byColour((colour) => (contrast(colour, palette.paper) < 1.25 ? palette.faintInk : "")),
  };
}

/** What stands still is quiet, and what moves stands out. Neither hides the layers under it that move. */
function defaultStyle(layer: Layer, below: Layer[], palette: Palette): LayerStyle {
  const plain = (colour: string): LayerStyle => ({
    colourOf: () => colour,
    opacity: 1,
    outlineOf: noOutline,
  });
  if (layer.shape === "text") return plain(palette.ink);
  const alike = below.filter((other) => hasNoColour(other) && other.moves === layer.moves);

  if (layer.moves) {
    const colour = categoryColour(1 + (alike.filter(({ shape }) => shape !== "text").length % 7), palette);
    const isFlat = isFilled(layer) && layer.shape !== "sphere";
    // One shape over others is most likely their container.
    const opacity = layer.count === 1 && below.some((other) => other.moves && isFilled(other)) ? 0 : 0.42;
    return isFlat ? { colourOf: () => colour, opacity, outlineOf: () => colour } : plain(colour);
  }

  const grey = quotedColour("grey", palette);
  if (layer.shape === "point") return plain(palette.faintInk);
  if (layer.shape === "line" || layer.shape === "sphere") return plain(grey);
  if (below.some(({ moves }) => moves)) return { colourOf: () => grey, opacity: 0, outlineOf: () => grey };
  const fill = quietFill(alike.filter(isFilled).length, palette);
  const outline = mix(fill, grey, 0.35);
  return { colourOf: () => fill, opacity: 1, outlineOf: () => outline };
}
