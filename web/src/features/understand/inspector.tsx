import { useSignalEffect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { usePlayground, useThrottledResult } from "../../playground/context";
import { FollowFields } from "../../playground/follow-fields";
import { Section } from "../../playground/section";
import { digitsToTellApart, formatCount, formatNumber } from "../../text/numbers";
import { joinSentences } from "../../text/words";
import { useWords } from "../../ui/appearance";
import { Button } from "../../ui/buttons";
import { Table } from "../../ui/tables";
import { AcceptanceTest } from "./acceptance-test";
import { MoveStepper, resultAfter, type ShownMove } from "./move-stepper";

const MAX_COORDINATES = 3;

/** The followed chain's latest Metropolis-Hastings test. */
export function Inspector() {
  const playground = usePlayground();
  const { viewport, inspected } = playground;
  const { say, explain } = useWords();
  const stepper = useMemo(() => new MoveStepper(playground), [playground]);
  const followed = viewport.followed.value;
  const [shown, refusal] = [stepper.shown.value, stepper.refusal.value];

  useEffect(() => {
    viewport.follow(viewport.followed.peek() ?? 0);
    return () => {
      stepper.close();
      inspected.value = undefined;
    };
  }, [stepper]);
  useEffect(() => stepper.refresh(), [stepper, useThrottledResult(), followed]);
  useSignalEffect(() => {
    const move = stepper.shown.value;
    inspected.value = move && { inspection: move.inspection, result: resultAfter(move) };
  });

  return (
    <Section>
      <FollowFields />
      <div class="actions">
        <Button text={say("move.next")} onClick={() => stepper.next()} />
      </div>
      {shown ? (
        <Move {...shown} />
      ) : (
        <p class="note">
          {refusal ? explain(refusal) : say(followed === undefined ? "move.invite" : "move.none")}
        </p>
      )}
    </Section>
  );
}

function Place({ inspection: { sweep, move, moves }, result }: ShownMove) {
  const { say } = useWords();
  const beyond = sweep - Math.max(result.sweep, result.scene.sweeps);
  const place = { sweep: formatCount(sweep), move, moves };
  return (
    <p class="note move-place">
      {joinSentences(
        moves > 1 ? say("move.inSweep", place) : say("move.sweep", place),
        beyond > 0 && say("move.pastEnd"),
      )}
    </p>
  );
}

function Move(shown: ShownMove) {
  const { say } = useWords();
  const { inspection } = shown;
  const { scene, sign } = shown.result;
  const { state, tried, energy, triedEnergy, verdict } = inspection;
  const wasTested = verdict === "accepted" || verdict === "rejected";
  function row(name: string, before: number, after: number) {
    const digits = digitsToTellApart(before, after, 4);
    return [name, formatNumber(before, digits), formatNumber(after, digits)];
  }
  const all = usePlayground().player.coordinates.value;
  // The engine refuses a move past a constraint as it does one past the bounds.
  const isInBounds = all.every(({ bounds: [low, high] }, index) => {
    const value = tried[index] as number;
    return low <= value && value <= high;
  });
  // Of many coordinates, show those that the proposal changed.
  const coordinates = all
    .map(({ name }, index) => ({
      name,
      before: state[index] as number,
      after: tried[index] as number,
    }))
    .filter(({ before, after }) => state.length <= MAX_COORDINATES || before !== after)
    .slice(0, MAX_COORDINATES);
  return (
    <>
      <Place {...shown} />
      <Table
        head={[say("move.quantity"), say("move.from"), say("move.tried")]}
        rows={[
          ...coordinates.map(({ name, before, after }) => row(name, before, after)),
          row(say("symbol.energy"), sign * energy, wasTested ? sign * triedEnergy : Number.NaN),
        ]}
      />
      {wasTested && <AcceptanceTest inspection={inspection} isMaximised={sign < 0} />}
      <p class="verdict" data-good={verdict === "accepted"}>
        {say(`verdict.${verdict === "outside" && isInBounds ? "infeasible" : verdict}`)}
      </p>
      <p class="note">{say(state.length === 1 ? "move.cloudCurve" : "move.cloudMap")}</p>
      {inspection.moves > 1 && <p class="note">{say("move.withinSweep")}</p>}
      {scene.method === "population" && <p class="note">{say("move.resampled")}</p>}
    </>
  );
}
