// What a model's picture shows, for a reader who cannot see it.

import type { Description, ModelDescription, Result, Unknowns } from "../../../bridge";
import { formatCount, formatNumber } from "../../../text/numbers";
import { joinSentences, type Words } from "../../../text/words";
import { valuesOf } from "./arrays";
import { shapesOf } from "./drawing";
import { labelOf } from "./labels";
import type { ShapeLayer } from "./shapes";
import { BEST } from "./state-picture";
import { plainText, textOf } from "./texts";
import { stateOf } from "./unknowns";

const MAX_SENTENCES = 8;
const MAX_LISTED = 12;

function listOf(items: string[], count = items.length): string {
  return [...items.slice(0, MAX_LISTED), ...(count > MAX_LISTED ? ["…"] : [])].join(", ");
}

/** How the large picture's state and the best one stand, and then what the large picture holds. */
export function summarise(description: Description, result: Result, chain: number, words: Words): string {
  const model = description.model as ModelDescription;
  const standings = [...new Set([chain, BEST])].map((some) => {
    const { name, standing } = labelOf(model, result, some, words);
    return words.say("drawing.summary", { name, standing });
  });
  const contents =
    model.layers.length > 0
      ? shapesOf(model, result, chain)
          .slice(0, MAX_SENTENCES)
          .map((layer) => layerSentence(layer, words))
      : model.unknowns
          .slice(0, MAX_SENTENCES)
          .map((unknowns) => valuesSentence(unknowns, stateOf(result, description.size, chain), words));
  return joinSentences(...standings, ...contents);
}

function valuesSentence(unknowns: Unknowns, state: ArrayLike<number>, { say }: Words): string {
  const values = valuesOf(unknowns, state);
  const first = values.slice(0, MAX_LISTED).map((value) => formatNumber(value));
  return say("drawing.summary", { name: plainText(unknowns.name), standing: listOf(first, values.length) });
}

function layerSentence(shown: ShapeLayer, words: Words): string {
  const { layer, shapes } = shown;
  const counted = words.say(`drawing.summary.${layer.shape}`, { count: formatCount(shapes.length) });
  const texts =
    layer.shape === "text" ? shapes.slice(0, MAX_LISTED).map((shape) => textOf(shown, shape)) : [];
  const details = [
    coloursOf(shown, words),
    new Set(texts).size === 1 ? texts[0] : listOf(texts, texts.length && shapes.length),
  ];
  const detail = details.filter(Boolean).join("; ");
  return detail
    ? words.say("drawing.summary.detail", { shapes: counted, detail })
    : words.say("drawing.summary.layer", { shapes: counted });
}

function coloursOf({ layer: { scale, colours = [] }, shapes }: ShapeLayer, { say, lookUp }: Words): string {
  const numbers = shapes.map(({ colour }) => colour).filter(Number.isFinite);
  if (scale && numbers.length > 0) {
    return say("drawing.summary.scale", {
      label: plainText(scale.label),
      low: formatNumber(
        numbers.reduce((one, other) => Math.min(one, other)),
        3,
      ),
      high: formatNumber(
        numbers.reduce((one, other) => Math.max(one, other)),
        3,
      ),
    });
  }
  const counts = colours.map(() => 0);
  for (const index of numbers) counts[index] = (counts[index] ?? 0) + 1;
  return listOf(
    colours.flatMap((quoted, index) => {
      const name = lookUp(`colour.${quoted}`) ?? plainText(quoted);
      return counts[index] ? `${name} ${formatCount(counts[index])}` : [];
    }),
  );
}
