/** The presets, and the ways in to them. */
export const gallery = {
  "entrance.formula": "Model a problem",
  "presets.own.model": "Your own model",
  "presets.own.model.hint":
    "Write lines that begin with unknown, minimize, subject to and draw. A pasted table becomes a list.",
  "presets.own.formula": "Your own landscape",
  "presets.own.formula.hint": "Type any formula. A new name can become a slider or another unknown.",
  "preset.doubleWell": "Double well",
  "preset.doubleWell.shows":
    "Every chain starts on the left, and heat carries about half across, unless you raise the barrier with $a$.",
  "preset.tiltedWells": "Tilted wells",
  "preset.tiltedWells.shows":
    "Slow cooling leaves nearly every chain in the deeper well, whichever way $a$ tilts the pair.",
  "preset.narrowAndWide": "Narrow and wide",
  "preset.narrowAndWide.shows":
    "The narrow well is deeper, yet most chains end in the wide one, which is easier to fall into.",
  "preset.staircase": "Staircase",
  "preset.staircase.shows":
    "Every step is flat, so there is no gradient to follow, and still the chains reach the bottom.",
  "preset.quench": "Quench",
  "preset.quench.shows":
    "Cooled in only 200 sweeps, most chains freeze in the wrong well, until you lower the ridges with $a$.",
  "preset.himmelblau": "Himmelblau",
  "preset.himmelblau.shows":
    "Four minima tie at zero, so the population splits and each of them keeps a share.",
  "preset.rastrigin": "Rastrigin",
  "preset.rastrigin.shows":
    "Of more than a hundred wells, cooling empties the outer ones first and leaves most chains in the deepest.",
  "preset.ackley": "Ackley",
  "preset.ackley.shows":
    "Dimples cover a funnel, and warm chains hop from one to the next down to its centre.",
  "preset.rosenbrock": "Rosenbrock",
  "preset.rosenbrock.shows":
    "The chains find the curved valley early, then creep along its floor to the minimum at ($a$, $a$²).",
  "preset.eggholder": "Eggholder",
  "preset.eggholder.shows":
    "Deep wells lie far apart, and the deepest is pressed against the right-hand edge.",
  "preset.beale": "Beale",
  "preset.beale.shows":
    "The corners pass 100,000 while the two lowest valleys differ by less than 1, and the colours show both.",
  "preset.camel": "Six-hump camel",
  "preset.camel.shows": "Two of the six wells tie for lowest, and they share the chains about evenly.",
  "preset.ring": "Ring",
  "preset.ring.shows":
    "A whole circle ties for the minimum, so the chains spread around it until $a$ tips them to one side.",
  "preset.ripples": "Ripples",
  "preset.ripples.shows":
    "The centre is lowest, but the first ring has far more room and traps most of the chains.",
  "preset.hills": "Three hills",
  "preset.hills.shows":
    "This formula is maximised: most chains climb the tallest hill, and $h$ decides which that is.",
  "preset.barrier": "Barrier",
  "preset.barrier.shows":
    "Outside the circle the formula is undefined, so no chain goes there, and a smaller $m$ moves the minimum towards the edge.",
  "preset.rastrigin10": "Rastrigin in 10-D",
  "preset.rastrigin10.shows":
    "Among 11¹⁰ wells, chains that move one coordinate at a time still find the deepest.",
  "presets.title": "Presets",
  "presets.dimension": "{n}-D",
} as const;
