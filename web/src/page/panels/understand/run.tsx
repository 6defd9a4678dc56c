import { Charts } from "./charts";
import { Findings, Minima } from "./findings";
import { Tally } from "./tally";

export function Run() {
  return (
    <>
      <Findings />
      <Charts />
      <Minima />
      <Tally />
    </>
  );
}
