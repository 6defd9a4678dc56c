/** The words for a formula and its landscape. */
export const en = {
  "landscape.map": "Heat map of the formula over {across} and {up}, with the chains as dots",
  "landscape.curve": "Curve of the formula along {across}, with the chains as dots",
  "landscape.keys":
    "Arrow keys pan, plus and minus zoom, 0 shows the bounds, and Enter starts the chains at the centre.",
  "landscape.undefined": "undefined here",
  "view.zoomIn": "Zoom in",
  "view.zoomOut": "Zoom out",
  "view.fit": "Fit the bounds",
  "caption.curve": "Each dot is a chain, and the bars count them.",
  "caption.compressedCurve": "The vertical scale is compressed. Bars count the chains.",
  "caption.map": "Each dot is a chain, and darker is better.",
  "caption.slice":
    "A slice along {across} and {up} through the best point. The chains are projected onto it from {dimension} dimensions.",
  "caption.click": "Pick a point to start them all there.",
  "start.scatter": "Start them at random instead",
  "formula.minimise": "Energy to minimise",
  "formula.maximise": "Value to maximise",
  "formula.minimiseInstead": "Minimise it instead",
  "formula.model": "Model",
  "view.picture": "Picture",
  "view.landscape": "Landscape",
  "formula.label": "Formula",
  "formula.long": "This formula has {count} characters.",
  "formula.unfold": "Edit it as text",
  "formula.typeset": "The running formula, typeset",
  "formula.stillRunning": "Still running the last formula that worked:",
  "formula.unusedUnknowns": "Not in the formula: {names}.",
  "formula.removeUnused": "Remove from the unknowns",
  "formula.unreadEntries": "{name} has {length} entries, but n is {size}, so the rest are not used.",
  "formula.readAll": "Use them all",
  "offer.all": "All",
  "offer.asSlider": "Slider",
  "offer.asUnknown": "Unknown",
  "offer.slider": "Make {name} a slider",
  "offer.unknown": "Make {name} an unknown",
  "offer.allSliders": "Make each a slider",
  "offer.allUnknowns": "Make each an unknown",
  "export.states": "Final states (CSV)",
  "export.states.about": "Where each chain is when the run ends.",
  "exact.switch": "Exact",
  "exact.switchHint": "Draw the exact Boltzmann distribution beside the chains",
  "exact.captionCurve": "The exact Boltzmann distribution at this temperature, in the same bins.",
  "exact.captionMap":
    "The exact Boltzmann distribution: {share} lies within the outlines. Bars count the chains.",
  "exact.captionZoomed":
    "The exact Boltzmann distribution: outlines hold {share} of what is in view. Bars count the chains.",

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
} as const;

type Own = typeof en;
declare module "../../text/words" {
  interface English extends Own {}
}
