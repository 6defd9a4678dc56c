/** The words for a formula and its landscape. */
export const en = {
  "start.scatter": "Start them at random instead",
  "formula.minimise": "Energy to minimise",
  "formula.maximise": "Value to maximise",
  "formula.minimiseInstead": "Minimise it instead",
  "formula.model": "Model",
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
} as const;

type Own = typeof en;
declare module "../../text/words" {
  interface English extends Own {}
}
