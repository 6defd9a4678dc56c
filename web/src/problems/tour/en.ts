/** The words for tours that the rest of the page uses. */
export const en = {
  "kind.tsp": "Cities",
  "picture.tsp": "One chain's tour of the cities",
  "best.tsp": "Shortest tour",
  "proposal.two-opt": "2-opt",
  "proposal.two-opt.explain": "Reverses the stretch between two places that are picked at random.",
  "proposal.neighbours": "Neighbours",
  "proposal.neighbours.explain":
    "Reverses a stretch or moves a few cities, so as to join cities that lie near each other.",
  "export.tour": "Tour (TSPLIB)",
  "export.tour.about": "The shortest tour of the whole run, as a .tour file.",

  "presets.own.tsp": "Your own cities",
  "presets.own.tsp.hint": "Find the shortest route that visits each of them once.",
} as const;

type Own = typeof en;
declare module "../../text/words" {
  interface English extends Own {}
}
