/** The words of remedies, settings, legends and pasted text, which are fetched with their code. */
export const formulaWords = {
  "legend.boundary": "Constraint",
  "legend.infeasible": "Infeasible",
  "paste.question": "The pasted text may be a table. Read it as:",
  "paste.done": "The pasted table is now {names}. Or read it as:",
  "paste.doneOnly": "The pasted table is now {names}.",
  "paste.unread": "The pasted table could not be read. {reason}",
  "paste.keep": "Keep the text as pasted",
  "paste.from.latex": "Translated from LaTeX.",
  "paste.from.python": "Translated from Python.",
  "paste.from.matlab": "Translated from MATLAB.",
  "paste.from.javascript": "Translated from JavaScript.",
  "paste.from.spreadsheet": "Translated from a spreadsheet's formula.",
  "paste.noTranslator":
    "The part that translates LaTeX and code could not be loaded. Paste it on the site while online, or write it plainly.",
  "paste.zeros": "empty cells as 0",
  "paste.without": "without its line {lines}",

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

  "axes.title": "Axes",
  "axes.sameScale": "Same scale on both axes",
  "slice.title": "Slice",
  "slice.across": "Horizontal axis",
  "slice.up": "Vertical axis",
  "bounds.dimension": "Dimension n",
  "bounds.logOf": "Log scale for {name}",
  "bounds.remove": "Remove the unknown {name}",
  "bounds.fromView": "Use the view as bounds",
  "bounds.copyFirst": "Give all the first row's bounds",
  "bounds.maximise": "Maximise the formula",
  "start.title": "Start",
  "start.label": "All chains start at",
  "start.random": "random points",
  "legend.chains": "{count} chains",
  "legend.projected": "{count} chains, projected from {dimension}-D onto a slice",
  "legend.best": "Best found: {value}",
  "legend.followed": "Followed chain",
  "legend.start": "Start",
  "legend.bars": "Chains counted",
  "legend.exact": "Exact distribution",
  "legend.undefined": "Undefined",
} as const;

type Own = typeof formulaWords;
declare module "../../text/words" {
  interface English extends Own {}
}
