import { Charts } from "./charts";
import { Families, Rungs } from "./coupled";
import { Findings, Minima } from "./findings";
import { Tally } from "./tally";

export function Run() {
  return (
    <>
      <Findings />
      <Charts />
      <Families />
      <Rungs />
      <Minima />
      <Tally />
    </>
  );
}
