import { useEffect } from "preact/hooks";
import type { Region, Result } from "../../bridge";
import { followsSchedule } from "../../model/capabilities";
import { usePlayground, useThrottledResult } from "../../playground/context";
import { Section } from "../../playground/section";
import { Chart } from "../../render/charts/chart";
import { REGION_NAMES } from "../../render/landscape/annotations";
import { usePalette } from "../../render/palette";
import { formatCount, formatShare } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { Button } from "../../ui/buttons";
import { Toggle } from "../../ui/fields";
import { Facts, Table } from "../../ui/tables";
import { hasNoReference } from "./answerable";
import { type FlowSample, useFlowCount } from "./flow-count";
import { RegionFields } from "./region-fields";
import { Transitions } from "./states";
import { Agreement, useComparison } from "./status";

/** A difference of more than this many standard errors is reported as significant. */
const SIGNIFICANT_ERRORS = 3;

export function Balance() {
  return usePlayground().capabilities.value.coordinates ? <BetweenRegions /> : <Transitions />;
}

function BetweenRegions() {
  const { viewport, exactDistribution, picking } = usePlayground();
  const regions = viewport.regions.value;
  useEffect(() => {
    exactDistribution.regions.value = regions;
  }, [JSON.stringify(regions)]);
  useEffect(
    () => () => {
      exactDistribution.regions.value = [];
      picking.value = undefined;
    },
    [],
  );
  return (
    <>
      <Flows regions={regions} />
      <RegionProbabilities regions={regions} />
      <RegionFields />
    </>
  );
}

function Flows({ regions }: { regions: Region[] }) {
  const { player } = usePlayground();
  const { say, explain } = useWords();
  const palette = usePalette();
  const { counts, error } = useFlowCount(regions);
  const x = counts.map(({ sweep, sweeps }) => sweep - sweeps / 2);
  const perSweep = (way: "forward" | "backward") => counts.map(({ flow, sweeps }) => flow[way] / sweeps);
  const latest = counts.at(-1);
  return (
    <Section>
      <Chart
        title={say("balance.chart")}
        series={[
          { name: "A → B", x, y: perSweep("forward"), colour: palette.chain },
          { name: "B → A", x, y: perSweep("backward"), colour: palette.curve, style: "dashed" },
        ]}
        across={{ scale: "linear", range: [0, Math.max(1, player.sweeps.value, ...x)] }}
        up={{
          scale: "linear",
          range: [0, 1.15 * Math.max(1, ...perSweep("forward"), ...perSweep("backward"))],
        }}
        acrossName={say("timeline.label")}
      />
      {error !== undefined && <p class="fault">{explain(error)}</p>}
      {latest ? <Totals {...latest} /> : !error && <p class="note">{say("balance.none")}</p>}
    </Section>
  );
}

function Totals({ sweep, sweeps, flow: { forward, backward, noise } }: FlowSample) {
  const { say } = useWords();
  const span = { from: formatCount(sweep - sweeps + 1), to: formatCount(sweep) };
  const difference = Math.abs(forward - backward);
  const allowed = Math.floor(SIGNIFICANT_ERRORS * Math.max(1, noise));
  const isBalanced = difference <= allowed;
  const verdict =
    forward + backward === 0 ? "balance.still" : isBalanced ? "balance.equal" : "balance.unequal";
  return (
    <>
      <Facts
        facts={[
          [say("balance.forward", span), formatCount(forward)],
          [say("balance.backward", span), formatCount(backward)],
        ]}
      />
      <p class="verdict" data-good={isBalanced}>
        {say(verdict, { difference: formatCount(difference), allowed: formatCount(allowed) })}
      </p>
    </>
  );
}

/** Equal flows show that the chains have settled, and only this shows that they have settled on p_T. */
function RegionProbabilities({ regions }: { regions: Region[] }) {
  const { say } = useWords();
  const comparison = useComparison();
  const throttledResult = useThrottledResult();
  const { player, exactDistribution } = usePlayground();
  const result = comparison?.result ?? throttledResult;
  if (!result) return null;
  const hasExact =
    followsSchedule(player.run.value?.scene ?? result.scene) &&
    !hasNoReference(exactDistribution.error.value);
  const ifExact = (text: string) => (hasExact ? [text] : []);
  return (
    <Section title={say(hasExact ? "balance.match" : "balance.shares")}>
      <Table
        head={[say("balance.region"), ...ifExact(say("table.exact")), say("table.chains")]}
        rows={regions.map((region, which) => [
          REGION_NAMES[which],
          ...ifExact(formatShare(comparison?.regions[which] ?? Number.NaN)),
          formatShare(shareIn(region, result)),
        ])}
      />
      <Agreement comparison={comparison} />
      {hasExact && <Drift result={result} />}
    </Section>
  );
}

function shareIn({ axes, window }: Region, { states, energies }: Result): number {
  const dimension = states.length / energies.length;
  const holds = (chain: number) =>
    window.every(([low, high], side) => {
      const value = states[chain * dimension + (axes[side] as number)] as number;
      return low <= value && value < high;
    });
  return energies.filter((_, chain) => holds(chain)).length / energies.length;
}

function Drift({ result: { scale } }: { result: Result }) {
  const { editor, player } = usePlayground();
  const { say } = useWords();
  const proposal = player.run.value?.live.scene.proposal;
  if (proposal?.kind !== "drift") {
    const step = proposal?.adapt ? scale.map((each) => Number(each.toPrecision(2))) : proposal?.scale;
    return (
      <div class="actions">
        <Button
          text={say("balance.useDrift")}
          onClick={() => editor.set({ proposal: { kind: "drift", scale: step } })}
        />
      </div>
    );
  }
  return (
    <>
      <Toggle
        label={say("proposal.hastings")}
        checked={proposal.hastings ?? true}
        onToggle={(hastings) => editor.set({ proposal: { ...proposal, hastings } })}
      />
      {proposal.hastings === false && <p class="note">{say("balance.uncorrected")}</p>}
    </>
  );
}
