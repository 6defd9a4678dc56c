import { withoutCoordinates } from "../../model/edits";
import { withSize } from "../../model/formula-cleanup";
import type { Run } from "../../model/player";
import { usePlayground } from "../../playground/context";
import { addEnglish } from "../../text/language";
import { formatCount } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { LinkButton } from "../../ui/buttons";
import { formulaWords } from "./en-on-demand";

addEnglish(formulaWords);

const MAX_NAMED = 4;

/** Says which unknowns and which entries of a list take no part in the running formula. */
export function UnusedParts({ run: { description } }: { run: Run }) {
  const { editor } = usePlayground();
  const { say } = useWords();
  const { size, coordinates, removableCoordinates: unused, listsReadToN } = description;
  const longer = listsReadToN.find(({ length }) => length > size);
  const canGrow = longer && listsReadToN.every(({ length }) => length >= longer.length);
  const names = unused.slice(0, MAX_NAMED).map((index) => coordinates[index]);
  if (unused.length > MAX_NAMED) names.push("…");
  return (
    <>
      {unused.length > 0 && unused.length < coordinates.length && (
        <p class="note">
          {say("formula.unusedUnknowns", { names: names.join(", ") })}{" "}
          <LinkButton
            text={say("formula.removeUnused")}
            onClick={() => editor.edit((scene) => withoutCoordinates(scene, unused))}
          />
        </p>
      )}
      {longer && (
        <p class="note">
          {say("formula.unreadEntries", {
            name: longer.name,
            length: formatCount(longer.length),
            size: formatCount(size),
          })}{" "}
          {canGrow && (
            <LinkButton
              text={say("formula.readAll")}
              onClick={() => editor.edit((scene) => withSize(scene, longer.length))}
            />
          )}
        </p>
      )}
    </>
  );
}
