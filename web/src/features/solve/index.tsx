// "Search harder": its button, and the place of its report, whose code is fetched at the first click.
import { signal } from "@preact/signals";
import { perPlayground } from "../../model/per-playground";
import { usePlayground } from "../../playground/context";
import { useWords } from "../../ui/appearance";
import { Button } from "../../ui/buttons";
import { lazy } from "../../ui/lazy";

const Report = lazy(() => import("./report"), "Report");

/** Counts the presses of the button. */
const pressesOf = perPlayground(() => signal(0));

export function SearchButton() {
  const playground = usePlayground();
  const { say } = useWords();
  return (
    <Button
      text={say("solve.start")}
      disabled={!playground.player.run.value}
      onClick={() => pressesOf(playground).value++}
    />
  );
}

export function SearchReport() {
  const presses = pressesOf(usePlayground()).value;
  return presses > 0 ? <Report presses={presses} /> : null;
}
