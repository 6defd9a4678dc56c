import type { Result, Trail } from "../../../bridge";
import { usePlayground, useWords } from "../../context";
import { coordinatesOf, signOf } from "../../model/edits";
import { formatNumber } from "../../text/numbers";
import { Facts, Section } from "../../widgets/section";
import { useGlance } from "../../widgets/use-glance";
import { FollowFields } from "../explore/follow";

export function LatestMove() {
  const { viewport } = usePlayground();
  const { say } = useWords();
  const result = useGlance();
  const followed = viewport.followed.value;
  const trail = result?.trails.find(({ chain }) => chain === followed);
  return (
    <Section title={say("move.title")}>
      <FollowFields />
      {result && trail?.verdicts.length ? (
        <Move result={result} trail={trail} />
      ) : (
        <p class="note">{say(followed === undefined ? "move.invite" : "move.none")}</p>
      )}
    </Section>
  );
}

function Move({ result, trail }: { result: Result; trail: Trail }) {
  const { say } = useWords();
  const last = (values: number[]) => values.at(-1) as number;
  const dimension = result.best.state.length;
  const from = trail.states.slice(-2 * dimension, -dimension);
  const tried = trail.tried.slice(-dimension);
  const before = trail.energies.at(-2) as number;
  const after = last(trail.triedEnergies);
  const temperature = last(trail.temperatures);
  const verdict = trail.verdicts.at(-1) ?? "rejected";
  const wasTested = verdict === "accepted" || verdict === "rejected";
  const ifTested = (value: number) => formatNumber(wasTested ? value : Number.NaN);
  const sign = signOf(result.scene);

  // Of many coordinates, show those that the proposal changed.
  const all = [...from.keys()];
  const shown = dimension <= 2 ? all : all.filter((index) => from[index] !== tried[index]);
  const names = coordinatesOf(result.scene).map(({ name }) => name);
  const change = (one: number, other: string) => `${formatNumber(one)} → ${other}`;
  const steps = shown
    .slice(0, 3)
    .map((index): [string, string] => [
      names[index] ?? "",
      change(from[index] as number, formatNumber(tried[index] as number)),
    ]);

  return (
    <>
      <Facts
        facts={[
          ...steps,
          [say("symbol.energy"), change(sign * before, ifTested(sign * after))],
          [say(sign > 0 ? "move.rise" : "move.fall"), ifTested(after - before)],
          [say("temperature.label"), formatNumber(temperature)],
          [say("move.allowance"), ifTested(temperature * (last(trail.logRatios) + last(trail.draws)))],
        ]}
      />
      <p class="verdict" data-verdict={verdict}>
        {say(`verdict.${verdict}`)}
      </p>
      <p class="note">{say("move.rule")}</p>
    </>
  );
}
