/** The words for fits that other parts of the page show. The rest are in en-on-demand.ts. */
export const en = {
  "kind.fit": "Fit",
  "best.fit": "Residual size",
  "place.model": "Model",
  "place.ranges": "Ranges",
  "proposal.scales": "All scales",
  "proposal.scales.explain":
    "Moves unknowns by steps of every size, and solves for those that enter linearly.",
  "remedy.starts-disagree": "Search for longer",
  "remedy.fit.best-on-boundary": "Remove the range",
  "export.unknowns": "Fitted values (CSV)",
  "export.unknowns.about": "Each unknown, with its error and correlations.",
  "export.residuals": "Residuals (CSV)",
  "export.residuals.about": "Each row, with its fitted value.",

  "presets.own.fit": "Your own fit",
  "presets.own.fit.hint": "Type a model of your table. No ranges or guesses are needed.",
} as const;

type Own = typeof en;
declare module "../../text/words" {
  interface English extends Own {}
}
