/** The words that arrive with the code of a model's picture. */
export const pictureWords = {
  "drawing.label": "The model's own drawing of its states",
  "drawing.label.unknowns": "The values of the model's unknowns",
  "drawing.best": "Best",
  "drawing.bestSoFar": "Best so far",
  "drawing.chain": "Chain {chain}",
  "drawing.chains": "Chains",
  "drawing.feasible": "feasible",
  "drawing.infeasible": "infeasible",
  "drawing.violation": "violation {amount}",
  "drawing.follow": "Follow chain {chain}",
  "drawing.enlarge": "Enlarge the best",
  "drawing.caption": "Choose a small picture to enlarge it.",
  "drawing.caption.ranges": "Each bar is an unknown's range, with a mark for each chain.",
  "drawing.more": "Unknowns that are not drawn: {count}",
  "drawing.summary": "{name}: {standing}.",
  "drawing.summary.point": "Points: {count}",
  "drawing.summary.line": "Lines: {count}",
  "drawing.summary.circle": "Circles: {count}",
  "drawing.summary.rect": "Rectangles: {count}",
  "drawing.summary.text": "Texts: {count}",
  "drawing.summary.sphere": "Spheres: {count}",
  "drawing.summary.layer": "{shapes}.",
  "drawing.summary.detail": "{shapes} ({detail}).",
  "drawing.summary.scale": "coloured by {label}, from {low} to {high}",
  "colour.red": "red",
  "colour.orange": "orange",
  "colour.yellow": "yellow",
  "colour.green": "green",
  "colour.teal": "teal",
  "colour.blue": "blue",
  "colour.purple": "purple",
  "colour.pink": "pink",
  "colour.brown": "brown",
  "colour.grey": "grey",
  "colour.black": "black",
  "colour.white": "white",
} as const;

type Own = typeof pictureWords;
declare module "../../text/words" {
  interface English extends Own {}
}
