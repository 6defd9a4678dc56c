import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Inspection, Result } from "../../../bridge";
import { usePlayground, useWords } from "../../context";
import { coordinatesOf, signOf } from "../../model/edits";
import { formatNumber } from "../../text/numbers";
import { Button } from "../../widgets/button";
import { Section } from "../../widgets/section";
import { Table } from "../../widgets/tables";
import { useGlance } from "../../widgets/use-glance";
import { FollowFields } from "../explore/follow";
import { Reckoning } from "./reckoning";

const MOST_COORDINATES = 3;

/** The followed chain's latest Metropolis-Hastings test. */
export function Inspector() {
  const { player, viewport, inspected } = usePlayground();
  const { say, explain } = useWords();
  const result = useGlance();
  const followed = viewport.followed.value;
  const refusal = useSignal<unknown>(undefined);

  useEffect(() => {
    viewport.follow(viewport.followed.peek() ?? 0);
    return () => {
      inspected.value = undefined;
    };
  }, []);

  useEffect(() => {
    let isCurrent = true;
    function show(inspection: Inspection | undefined, error?: unknown) {
      if (!isCurrent) return;
      inspected.value = inspection && result && { inspection, result };
      refusal.value = error;
    }
    const live = player.run.peek()?.live;
    const hasMoved = result?.trails.some(({ chain, verdicts }) => chain === followed && verdicts.length > 0);
    if (live && hasMoved) live.inspect(followed as number).then(show, (error) => show(undefined, error));
    else show(undefined);
    return () => {
      isCurrent = false;
    };
  }, [result, followed]);

  function next() {
    if (player.ended.peek()) player.seek(0);
    player.step();
  }

  return (
    <Section title={say("move.title")}>
      <FollowFields />
      <div class="actions">
        <Button text={say("move.next")} onClick={next} />
      </div>
      {inspected.value ? (
        <Move {...inspected.value} />
      ) : (
        <p class="note">
          {refusal.value ? explain(refusal.value) : say(followed === undefined ? "move.invite" : "move.none")}
        </p>
      )}
    </Section>
  );
}

function Move({ inspection, result: { scene } }: { inspection: Inspection; result: Result }) {
  const { say } = useWords();
  const { state, tried, energy, triedEnergy, verdict } = inspection;
  const wasTested = verdict === "accepted" || verdict === "rejected";
  const row = (name: string, before: number, after: number) => [
    name,
    formatNumber(before),
    formatNumber(after),
  ];
  // Of many coordinates, show those that the proposal changed.
  const coordinates = coordinatesOf(scene)
    .map(({ name }, index) => ({ name, before: state[index] as number, after: tried[index] as number }))
    .filter(({ before, after }) => state.length <= MOST_COORDINATES || before !== after)
    .slice(0, MOST_COORDINATES);
  const sign = signOf(scene);
  return (
    <>
      <Table
        head={[say("move.quantity"), say("move.from"), say("move.tried")]}
        rows={[
          ...coordinates.map(({ name, before, after }) => row(name, before, after)),
          row(say("symbol.energy"), sign * energy, wasTested ? sign * triedEnergy : Number.NaN),
        ]}
      />
      {wasTested && <Reckoning inspection={inspection} isMaximised={sign < 0} />}
      <p class="verdict" data-good={verdict === "accepted"}>
        {say(`verdict.${verdict}`)}
      </p>
      <p class="note">{say(state.length === 1 ? "move.cloudCurve" : "move.cloudMap")}</p>
    </>
  );
}
