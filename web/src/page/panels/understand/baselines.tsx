import type { Scene } from "../../../bridge";
import { Chart } from "../../charts/chart";
import type { Series } from "../../charts/series";
import { usePalette, usePlayground, useWords } from "../../context";
import { draftOf } from "../../model/editor";
import { signOf } from "../../model/edits";
import { formatNumber } from "../../text/numbers";
import { Button, Section, Table } from "../../widgets/section";
import { useStudy } from "../../widgets/use-study";
import { CONTESTANTS, type Contestant, compete, type Outcome } from "./contest";
import { Pending } from "./status";

const BOWL: Scene = {
  problem: {
    kind: "formula",
    energy: "(x - 1)^2 + 3y^2",
    bounds: [
      [-4, 4],
      [-4, 4],
    ],
  },
  chains: 256,
  sweeps: 500,
};

/** The chart's floor, as a share of its top. Below it a gap is mostly rounding. */
const SMALLEST_GAP = 1e-12;

export function Baselines() {
  const playground = usePlayground();
  const { engine, editor, player } = playground;
  const { say } = useWords();
  const palette = usePalette();
  const run = player.run.value;
  // A baseline's filled-in scene has lost the automatic schedule, which annealing needs back.
  const asked = run && {
    ...run.scene,
    method: undefined,
    rungs: undefined,
    chains: run.live.scene.chains,
    sweeps: run.live.scene.sweeps,
  };
  const study = useStudy<Outcome[]>(asked ?? null, async (publish, signal) => {
    if (!asked) return;
    const live = await engine.start(asked);
    live.close();
    const outcomes: Outcome[] = [];
    for (const method of CONTESTANTS) {
      outcomes.push(await compete(engine, live.scene, method, signal));
      publish([...outcomes]);
    }
  });
  if (!run) return null;

  const outcomes = study.found ?? [];
  const looks: Record<Contestant, Pick<Series, "colour" | "style">> = {
    anneal: { colour: palette.chain },
    greedy: { colour: palette.acceptance, style: "dashed" },
    gradient: { colour: palette.curve },
    random: { colour: palette.faintInk, style: "dotted" },
  };
  const lowest = Math.min(...outcomes.map(({ best }) => best));
  const floor = SMALLEST_GAP * Math.max(...outcomes.map(({ meanBest }) => (meanBest[0] ?? lowest) - lowest));
  const averages = outcomes.map(({ meanBest }) => meanBest.at(-1) as number);
  const signed = (energy: number) => formatNumber(signOf(run.scene) * energy);
  const watch = (method: Contestant) => {
    player.playing.value = true;
    editor.set({ method, rungs: undefined });
  };
  return (
    <Section title={say("baselines.title")}>
      <Chart
        title={say("baselines.chart")}
        series={CONTESTANTS.map((method, index) => ({
          name: say(`method.${method}`),
          x: outcomes[index]?.evaluations ?? [],
          y: outcomes[index]?.meanBest.map((mean) => Math.max(floor, mean - lowest)) ?? [],
          ...looks[method],
        }))}
        across={{ scale: "log" }}
        up={{ scale: "log" }}
        acrossName={say("tally.evaluations")}
        height={150}
      />
      <Table
        head={[say("baselines.watch"), say("baselines.average"), say("baselines.best")]}
        rows={outcomes.map(({ method, best }, index) => [
          <button
            key={method}
            type="button"
            class="link"
            aria-pressed={run.live.scene.method === method}
            onClick={() => watch(method)}
          >
            {say(`method.${method}`)}
          </button>,
          study.isDone && averages[index] === Math.min(...averages) ? (
            <b>{signed(averages[index] as number)}</b>
          ) : (
            signed(averages[index] as number)
          ),
          signed(best),
        ])}
      />
      <Pending study={study} />
      <p class="note">{say("baselines.explain")}</p>
      <div class="actions">
        <Button text={say("baselines.bowl")} onClick={() => playground.open(draftOf(BOWL))} />
      </div>
    </Section>
  );
}
