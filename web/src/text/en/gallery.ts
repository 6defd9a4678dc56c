/** The ways in to the presets, and those that the first screen names. The rest are in presets.ts. */
export const gallery = {
  "presets.gallery": "Gallery",
  "presets.sketch": "Sketch",
  "presets.fit": "Fit your data",
  "presets.own.model": "Your own model",
  "presets.own.model.hint":
    "Write lines that begin with unknown, minimize, subject to and draw. A pasted table becomes a list.",
  "presets.own.formula": "Your own landscape",
  "presets.own.formula.hint": "Type any formula. A new name can become a slider or another unknown.",
  "presets.title": "Presets",
  "preset.doubleWell": "Double well",
  "preset.rastrigin": "Rastrigin",
  "preset.rastrigin.shows":
    "Of more than a hundred wells, cooling empties the outer ones first and leaves most chains in the deepest.",
  "preset.queens": "Queens",
  "preset.sudoku": "Sudoku",
} as const;
