import type { Preset } from "../../model/draft";

/** The presets by what people want to do. The messages `gallery.ID` and `gallery.ID.about` introduce a group. */
export const GROUPS = {
  idea: ["doubleWell", "tiltedWells", "narrowAndWide", "rastrigin", "descent", "quench", "ising"],
  puzzle: ["queens", "sudoku", "colouring", "untangling", "knapsack", "partition", "maxcut", "qubo"],
  design: ["vessel", "packing", "cluster", "seating", "jobShop", "tray", "petals", "wall"],
  fit: ["decay", "peaks", "growth", "enzyme"],
  route: ["tour", "capitals", "drilling", "deliveries"],
  landscapes: [
    "himmelblau",
    "ackley",
    "rosenbrock",
    "eggholder",
    "beale",
    "camel",
    "ring",
    "ripples",
    "hills",
    "staircase",
    "barrier",
    "penalty",
    "stepSize",
    "rastrigin10",
  ],
} as const satisfies Record<string, Preset["id"][]>;

export type GroupId = keyof typeof GROUPS;
