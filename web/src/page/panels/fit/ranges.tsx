import { usePlayground, useWords } from "../../context";
import { type Coordinate, coordinatesOf } from "../../model/edits";
import { BoundsHeading } from "../../widgets/bounds-heading";
import { NumberInput } from "../../widgets/fields";
import { Button } from "../../widgets/section";
import { useGlance } from "../../widgets/use-glance";
import type { Fitter } from "./fitter";
import { positive, widened } from "./range-edits";

/** Where each unknown is sought. */
export function Ranges({ fitter }: { fitter: Fitter }) {
  const { say } = useWords();
  const unknowns = coordinatesOf(usePlayground().editor.scene.value);
  return (
    <div class="bounds fit-ranges">
      <BoundsHeading />
      {unknowns.map((unknown, at) => {
        const { name, log } = unknown;
        const [low, high] = unknown.bounds;
        const set = (fields: Partial<Coordinate>) =>
          fitter.setUnknowns(unknowns.with(at, { ...unknown, ...fields }));
        return (
          <div key={name} class="bounds-row">
            <var title={name}>{name}</var>
            <NumberInput
              label={say("bounds.low", { name })}
              value={low}
              onCommit={(to) => set({ bounds: [to, high] })}
            />
            <NumberInput
              label={say("bounds.high", { name })}
              value={high}
              onCommit={(to) => set({ bounds: [low, to] })}
            />
            <input
              type="checkbox"
              aria-label={say("bounds.logOf", { name })}
              checked={log}
              onChange={() => set(log ? { log: false } : { log: true, bounds: positive(unknown.bounds) })}
            />
          </div>
        );
      })}
    </div>
  );
}

/** A range that is too narrow is the usual cause of a poor fit. */
export function PressedBound({ fitter }: { fitter: Fitter }) {
  const { say, report } = useWords();
  const result = useGlance();
  const finding = result?.findings.find(({ code }) => code === "best-on-boundary");
  if (!result || !finding) return null;
  const wider = coordinatesOf(result.scene).map((unknown, at) =>
    widened(unknown, result.best.state[at] as number),
  );
  return (
    <div class="finding with-action">
      {report(finding)}
      <Button text={say("remedy.best-on-boundary")} onClick={() => fitter.setUnknowns(wider)} />
    </div>
  );
}
