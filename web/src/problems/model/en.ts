/** The words of the presets that are models. */
export const en = {
  "preset.queens": "Queens",
  "preset.queens.shows":
    "Red lines join queens that attack each other. Cooling places all $N$ with none left.",
  "preset.sudoku": "Sudoku",
  "preset.sudoku.shows":
    "Digits that repeat in a row or column are red. With all 9 $rows$ of clues there is one solution.",
  "preset.colouring": "Map colouring",
  "preset.colouring.shows":
    "A border is red where the two sides match. Four $colours$ are enough for this map, and three are not.",
  "preset.packing": "Circle packing",
  "preset.packing.shows": "$N$ equal circles grow until they jam in the square. Lines join those that touch.",
  "preset.cluster": "Atomic cluster",
  "preset.cluster.shows": "A gas of $N$ atoms condenses, and 13 freeze into an icosahedron around one.",
  "preset.seating": "Wedding seating",
  "preset.seating.shows":
    "Couples share a table, but A and B must not. Families sit together until $mingle$ passes 1.",
  "preset.jobShop": "Job shop",
  "preset.jobShop.shows":
    "Five jobs take their four steps in order, on machines that do one at a time, and finish as early as they can.",
  "preset.untangling": "Untangle a graph",
  "preset.untangling.shows":
    "Edges that cross are red. When a crossing has a high $price$, the dodecahedron lies flat.",
  "preset.vessel": "Pressure vessel",
  "preset.vessel.shows":
    "The cheapest tank of 20 m³, from stock plates. A plate too thin is red, and a tank too small is orange.",
  "preset.petals": "Petals",
  "preset.petals.shows":
    "The lowest point is out of bounds, so the chains gather on the nearest edge of the feasible region.",
} as const;

type Own = typeof en;
declare module "../../text/words" {
  interface English extends Own {}
}
