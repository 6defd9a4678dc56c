import { Charts } from "./charts";
import { LatestMove } from "./latest-move";
import { Findings, Tally } from "./tally";

export function Understand() {
  return (
    <>
      <Findings />
      <Charts />
      <LatestMove />
      <Tally />
    </>
  );
}
