// An answer as the cells of a spreadsheet, with every digit.
import Papa from "papaparse";
import type { Constraint, ConstraintText, Description, Instance, Result } from "../../../bridge";
import { withByteOrderMark } from "../../../util/download";
import { ownValues } from "../own-values";
import { FORMULA_START } from "../solution-csv";
import { countOf, definedIn, entryNames, indexesOf, type Listing, unknownsOf } from "./unknowns";

type Row = (string | number | boolean)[];

/** Text that begins like a formula gets an apostrophe, so that a spreadsheet keeps it as text. */
const textOf = (rows: Row[], delimiter: string, newline: string) =>
  Papa.unparse(rows, { delimiter, newline, escapeFormulae: FORMULA_START }) + newline;

/** Such as "i=1, j=4". */
export function instanceName({ indexes: names }: ConstraintText, { indexes }: Instance): string {
  return names.map((name, at) => `${name}=${indexes[at]}`).join(", ");
}

/** Each constraint's text, with how the best state stands with it. */
export function constraintsOf({ best }: Result, { model }: Description): (ConstraintText & Constraint)[] {
  return (best.constraints ?? []).map((standing, at) => ({
    ...(model?.constraints[at] as ConstraintText),
    ...standing,
  }));
}

function listingsOf(result: Result, description: Description): [type: string, Listing][] {
  const numbers = () => ownValues(result.best.state, description);
  return [
    ["unknown", { names: unknownsOf(result.scene, description), numbers }],
    ["defined", definedIn(result, description)],
  ];
}

/** Whether it is feasible comes first, so that no reader takes the rest for an answer if it is not. */
function summaryOf({ best, sign }: Result, { model }: Description): Row[] {
  return [
    ...(best.constraints?.length ? [["feasible", best.feasible]] : []),
    ...(model?.hasObjective === false ? [] : [["objective", sign * best.energy + 0]]),
  ];
}

/** A row for each number. A constraint's value is its least slack, which is negative where it is broken. */
export function answerCsv(result: Result, description: Description): string {
  const values = listingsOf(result, description).flatMap(([type, { names, numbers }]) => {
    const all = numbers();
    return names.flatMap((named) =>
      entryNames(named).map((name, entry): Row => [type, name, all[named.first + entry] as number]),
    );
  });
  const rows = [
    ["type", "name", "value"],
    ...summaryOf(result, description).map((row) => ["summary", ...row]),
    ...values,
    ...constraintsOf(result, description).map(({ text, slack, broken }) => [
      broken > 0 ? "broken" : "holds",
      text,
      slack,
    ]),
  ];
  return withByteOrderMark(textOf(rows, ",", "\r\n"));
}

/** For the clipboard. A list is one row, and a matrix a grid. */
export function answerCells(result: Result, description: Description): string {
  const rows = [
    ...summaryOf(result, description),
    ...listingsOf(result, description).flatMap(([, listing]) => gridRows(listing)),
    ...constraintsOf(result, description).map(({ text, slack, broken }) => [
      text,
      slack,
      broken > 0 ? "broken" : "holds",
    ]),
  ];
  return textOf(rows, "\t", "\n");
}

function gridRows({ names, numbers }: Listing): Row[] {
  const all = Array.from(numbers());
  return names.flatMap((named) => {
    const width = named.shape.at(-1) ?? 1;
    return Array.from({ length: countOf(named) / width }, (_, row) => {
      const leading = indexesOf(named, row * width).slice(0, -1);
      const from = named.first + row * width;
      return [
        leading.length > 0 ? `${named.name}[${leading}]` : named.name,
        ...all.slice(from, from + width),
      ];
    });
  });
}
