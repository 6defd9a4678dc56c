import type { Capabilities, Scene } from "../../bridge";
import type { Comparison } from "../../model/exact-distribution";
import { usePlayground, useThrottledResult } from "../../playground/context";
import { Section } from "../../playground/section";
import { Chart } from "../../render/charts/chart";
import { usePalette } from "../../render/palette";
import { formatNumber, formatShare, formatState, roundedBeside } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { Table } from "../../ui/tables";
import { lastInEquilibrium, useDepartures } from "./departures";
import { States } from "./states";
import { Agreement, Divergence, TaskStatus, useComparison } from "./status";

const MAX_WELLS = 6;

export function Equilibrium() {
  const comparison = useComparison();
  return (
    <>
      <Distance comparison={comparison} />
      <Wells comparison={comparison} />
      <States comparison={comparison} />
    </>
  );
}

function Distance({ comparison }: { comparison: Comparison | undefined }) {
  const { engine, player, capabilities } = usePlayground();
  const { say } = useWords();
  const palette = usePalette();
  const scene = player.run.value?.live.scene;
  const task = useDepartures(engine, scene);
  const sweep = useThrottledResult()?.sweep ?? 0;
  if (!scene) return null;

  // While a control is dragged, the live chains no longer follow the run that was measured.
  const past = player.followsScene ? (task.found ?? []).filter((moment) => moment.sweep <= sweep) : [];
  const x = past.map((moment) => moment.sweep);
  const noise = past.map((moment) => moment.noise);
  const { searchOnly, model } = player.run.value?.description ?? {};
  const isCrossing = searchOnly && model !== undefined;
  const left = lastInEquilibrium(past);
  return (
    <Section>
      {isCrossing && <p class="finding">{say("departure.searchOnly")}</p>}
      {!task.error && (
        <Chart
          title={say("departure.chart")}
          series={[
            {
              name: say("departure.distance"),
              x,
              y: past.map(({ distance }) => distance),
              colour: palette.exact,
            },
            {
              name: say("departure.noise"),
              x,
              y: noise,
              band: [x.map(() => 0), noise],
              colour: palette.faintInk,
              style: "dashed",
            },
          ]}
          marks={left && [{ at: left.sweep, label: say("departure.left") }]}
          across={{ scale: "linear", range: [0, Math.max(1, scene.sweeps)] }}
          up={{ scale: "share" }}
          acrossName={say("timeline.label")}
          height={130}
          now={x.at(-1)}
        />
      )}
      <TaskStatus task={task} />
      <Agreement comparison={comparison} />
      <Divergence />
      <p class="note">{say(explanationFor(scene, capabilities.value))}</p>
    </Section>
  );
}

function explanationFor(scene: Scene, { coordinates }: Capabilities) {
  if (scene.method === "population") return "departure.related";
  return coordinates ? "departure.explain" : "departure.discrete";
}

function Wells({ comparison }: { comparison: Comparison | undefined }) {
  const { say } = useWords();
  const coordinates = usePlayground().player.coordinates.value;
  if (!comparison?.exact.wells.length) return null;
  const { exact, result } = comparison;
  const weight = ({ share, chains = 0 }: (typeof exact.wells)[number]) => Math.max(share, chains);
  // In order of energy and place, so that rows keep still while their shares change.
  const wells = exact.wells
    .toSorted((one, other) => weight(other) - weight(one))
    .slice(0, MAX_WELLS)
    .map((well) => ({
      ...well,
      rank: roundedBeside(well.energy, Math.sqrt(exact.variance)),
      place: formatState(well.state, coordinates),
    }))
    .sort((one, other) => one.rank - other.rank || one.place.localeCompare(other.place));
  return (
    <Section title={say("wells.title")}>
      <Table
        head={[say("wells.bottom"), say("symbol.energy"), say("table.exact"), say("table.chains")]}
        rows={wells.map(({ place, rank, share, chains = 0 }) => [
          place,
          formatNumber(result.sign * rank, 3),
          formatShare(share),
          formatShare(chains),
        ])}
      />
    </Section>
  );
}
