import type { Scene } from "../../bridge";
import { draftOf } from "../../model/draft";
import type { Run } from "../../model/player";
import { box } from "../../model/scene-shorthands";
import { usePlayground } from "../../playground/context";
import { Section } from "../../playground/section";
import { Chart } from "../../render/charts/chart";
import type { Series } from "../../render/charts/series";
import { usePalette } from "../../render/palette";
import { formatNumber } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { Button, LinkButton } from "../../ui/buttons";
import { Table } from "../../ui/tables";
import { COMPARED_METHODS, type ComparedMethod, type Outcome, runBaseline } from "./baseline-runs";
import { TaskStatus } from "./status";
import { type BackgroundTask, useBackgroundTask } from "./use-background-task";

const BOWL: Scene = {
  problem: {
    kind: "formula",
    energy: "(x - 1)^2 + 3y^2",
    bounds: box([-4, 4], [-4, 4]),
  },
  chains: 256,
  sweeps: 500,
};

/** The chart's floor, as a share of its top. Below it a gap is mostly rounding. */
const SMALLEST_GAP = 1e-12;

export function Baselines() {
  const run = usePlayground().player.run.value;
  return run ? <BaselineComparison run={run} /> : null;
}

function BaselineComparison({ run }: { run: Run }) {
  const playground = usePlayground();
  const { say } = useWords();
  const task = useOutcomes(run);
  const outcomes = task.found ?? [];
  return (
    <Section>
      <Gaps outcomes={outcomes} />
      <Standings run={run} outcomes={outcomes} />
      <TaskStatus task={task} />
      <p class="note">{say("baselines.explain")}</p>
      <div class="actions">
        <Button text={say("baselines.bowl")} onClick={() => playground.open(draftOf(BOWL))} />
      </div>
    </Section>
  );
}

/** In the order of `COMPARED_METHODS`, as each ends. */
function useOutcomes({ scene, live }: Run): BackgroundTask<Outcome[]> {
  const { engine } = usePlayground();
  const { chains, sweeps } = live.scene;
  // A baseline's filled-in scene has lost the automatic schedule, which annealing needs back.
  const asked = { ...scene, method: undefined, rungs: undefined, chains, sweeps };
  return useBackgroundTask(asked, async (publish, signal) => {
    const annealing = await engine.start(asked);
    annealing.close();
    const outcomes: Outcome[] = [];
    for (const method of COMPARED_METHODS) {
      outcomes.push(await runBaseline(engine, annealing.scene, method, signal));
      publish([...outcomes]);
    }
  });
}

/** How far each method's average chain is from the best that any method saw. */
function Gaps({ outcomes }: { outcomes: Outcome[] }) {
  const { say } = useWords();
  const palette = usePalette();
  const styles: Record<ComparedMethod, Pick<Series, "colour" | "style">> = {
    anneal: { colour: palette.chain },
    greedy: { colour: palette.acceptance, style: "dashed" },
    gradient: { colour: palette.curve },
    random: { colour: palette.faintInk, style: "dotted" },
  };
  const lowest = Math.min(...outcomes.map(({ best }) => best));
  const floor = SMALLEST_GAP * Math.max(...outcomes.map(({ meanBest }) => (meanBest[0] ?? lowest) - lowest));
  return (
    <Chart
      title={say("baselines.chart")}
      series={COMPARED_METHODS.map((method, index) => ({
        name: say(`method.${method}`),
        x: outcomes[index]?.evaluations ?? [],
        y: outcomes[index]?.meanBest.map((mean) => Math.max(floor, mean - lowest)) ?? [],
        ...styles[method],
      }))}
      across={{ scale: "log" }}
      up={{ scale: "log" }}
      acrossName={say("tally.evaluations")}
      height={150}
    />
  );
}

/** Once all have ended, the best average is in bold. */
function Standings({ run, outcomes }: { run: Run; outcomes: Outcome[] }) {
  const { editor, player } = usePlayground();
  const { say } = useWords();
  const averageOf = ({ meanBest }: Outcome) => meanBest.at(-1) as number;
  const winning =
    outcomes.length === COMPARED_METHODS.length ? Math.min(...outcomes.map(averageOf)) : undefined;
  const signed = (energy: number) => formatNumber(run.description.sign * energy);

  function watch(method: ComparedMethod) {
    player.playing.value = true;
    editor.set({ method, rungs: undefined });
  }

  const rows = outcomes.map((outcome) => {
    const { method, best } = outcome;
    const average = averageOf(outcome);
    const isRunning = run.live.scene.method === method;
    return [
      <LinkButton
        key={method}
        text={say(`method.${method}`)}
        aria-pressed={isRunning}
        onClick={() => watch(method)}
      />,
      average === winning ? <b key="average">{signed(average)}</b> : signed(average),
      signed(best),
    ];
  });
  return (
    <Table head={[say("baselines.watch"), say("baselines.average"), say("baselines.best")]} rows={rows} />
  );
}
