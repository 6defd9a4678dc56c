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
  "bounds.title": "Unknowns and bounds",
  "bounds.low": "Lower bound of {name}",
  "bounds.high": "Upper bound of {name}",
  "bounds.log": "log",
  "bounds.more": "Dimension, scale and goal",
  "export.states": "Final states (CSV)",
  "export.states.about": "Where each chain is when the run ends.",
} as const;

type Own = typeof en;
declare module "../../text/words" {
  interface English extends Own {}
}
