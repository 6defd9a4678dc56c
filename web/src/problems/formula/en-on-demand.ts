/** The words of constraints on a landscape and of a pasted table, which are fetched with their code. */
export const formulaWords = {
  "legend.boundary": "Constraint",
  "legend.infeasible": "Infeasible",
  "paste.question": "The pasted text may be a table. Read it as:",
  "paste.done": "The pasted table is now {names}. Or read it as:",
  "paste.doneOnly": "The pasted table is now {names}.",
  "paste.unread": "The pasted table could not be read. {reason}",
  "paste.keep": "Keep the text as pasted",
  "paste.zeros": "empty cells as 0",
  "paste.without": "without its line {lines}",
} as const;

type Own = typeof formulaWords;
declare module "../../text/words" {
  interface English extends Own {}
}
