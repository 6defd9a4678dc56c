import type { Estimate, Standing } from "../../../bridge";
import { useWords } from "../../context";
import { formatNumber } from "../../text/numbers";
import { Table } from "../../widgets/section";
import { Badge } from "./entrant-name";

const COLUMNS = ["entrant", "perRun", "perChain", "needed"] as const;

/** How often each entrant succeeded, and what near certainty would cost, with their intervals. */
export function Successes({ standings }: { standings: Standing[] }) {
  const { say } = useWords();
  const shares = standings.map(({ perRun: [share] }) => share);
  return (
    <>
      <Table
        head={COLUMNS.map((column) => say(`race.column.${column}`))}
        rows={standings.map((standing, index) => [
          <Badge key="badge" index={index} />,
          <Chance key="run" estimate={standing.perRun} />,
          <Chance key="chain" estimate={standing.perChain} />,
          <Needed key="needed" standing={standing} />,
        ])}
      />
      <p class="note">{say("race.intervals")}</p>
      {shares.includes(0) && <p class="note">{say("race.none.explain")}</p>}
      {shares.includes(1) && <p class="note">{say("race.all.explain")}</p>}
    </>
  );
}

function Cell({ value, below }: { value: string; below: string }) {
  return (
    <>
      {value} <small class="race-interval">{below}</small>
    </>
  );
}

function Chance({ estimate: [share, low, high] }: { estimate: Estimate }) {
  // Only certainty may read as 100%.
  const percent = (p: number) => formatNumber(p < 1 ? Math.min(100 * p, 99.9) : 100, p < 0.1 ? 2 : 3);
  return <Cell value={`${percent(share)}%`} below={`${percent(low)}–${percent(high)}`} />;
}

function Needed({ standing: { perRun, needed } }: { standing: Standing }) {
  const { say } = useWords();
  const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 2 });
  const [value, low, high] = needed.map((count) => compact.format(count)) as [string, string, string];
  if (perRun[0] === 0) return <Cell value={`≥ ${low}`} below={say("race.none")} />;
  if (perRun[0] === 1) return <Cell value={`≤ ${high}`} below={say("race.all")} />;
  return <Cell value={value} below={`${low}–${high}`} />;
}
