import { usePlayground, useThrottledResult } from "../../playground/context";
import { Section } from "../../playground/section";
import { formatNumber, formatShare, formatState } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { Table } from "../../ui/tables";

export function Minima() {
  const { say } = useWords();
  const result = useThrottledResult();
  const coordinates = usePlayground().player.coordinates.value;
  if (!result?.minima.length) return null;
  const rest = result.minima.reduce((left, { share }) => left - share, 1);
  const rows = result.minima.map(({ state, energy, share }) => [
    formatState(state, coordinates),
    formatNumber(result.sign * energy),
    formatShare(share),
  ]);
  if (rest > 1e-6) rows.push([say("table.elsewhere"), "", formatShare(rest)]);
  return (
    <Section title={say("minima.title")}>
      <Table head={[say("table.place"), say("symbol.energy"), say("table.chains")]} rows={rows} />
    </Section>
  );
}
