// A formula's unknowns, each between its bounds.
import { useState } from "preact/hooks";
import type { Interval } from "../../bridge";
import { coordinatesOf, isSame, withCoordinates } from "../../model/edits";
import { usePlayground } from "../../playground/context";
import { Section } from "../../playground/section";
import { useWords } from "../../ui/appearance";
import { IconButton } from "../../ui/icon";
import { lazy } from "../../ui/lazy";
import { BoundsRow } from "./bounds-row";

/** More unknowns than this share one row, if they are all alike. */
const MAX_SEPARATE = 3;

const BoundsDetails = lazy(() => import("./bounds-details"), "BoundsDetails");

/** Shows nothing for a problem that has no `bounds`. */
export function Bounds({ startsOpen = false }: { startsOpen?: boolean }) {
  const { editor } = usePlayground();
  const { say } = useWords();
  const [isOpen, setOpen] = useState(startsOpen);
  const all = coordinatesOf(editor.scene.value);
  const [first] = all;
  if (!first) return null;

  const isShared =
    all.length > MAX_SEPARATE &&
    all.every(({ bounds, log }) => isSame(bounds, first.bounds) && log === first.log);
  const rows = isShared ? [{ ...first, name: `${first.name}…${all.at(-1)?.name}` }] : all;

  function setBounds(row: number, bounds: Interval) {
    const changed = all.map((old, index) => (isShared || index === row ? { ...old, bounds } : old));
    editor.edit((scene) => withCoordinates(scene, changed));
  }

  return (
    <Section title={say("bounds.title")} fields={["problem.bounds", "problem.names", "problem.log"]}>
      <div class="bounds-toggle">
        <IconButton
          icon="tune"
          label={say("bounds.more")}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
      </div>
      {isOpen ? (
        <BoundsDetails />
      ) : (
        <div class="unknowns">
          {rows.map((coordinate, row) => (
            <BoundsRow key={coordinate.name} coordinate={coordinate} onChange={(to) => setBounds(row, to)} />
          ))}
        </div>
      )}
    </Section>
  );
}
