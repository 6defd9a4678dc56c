import { useRef } from "preact/hooks";
import type { Run } from "../../model/player";
import type { Pair } from "../../model/versus/pair";
import { useWords } from "../../ui/appearance";
import { labelsOf } from "./sides";

/** Each run's label. The last ones stay while the second run opens, so that they do not flicker with every edit. */
export function useLabels(pair: Pair): [string, string] {
  const words = useWords();
  const shown = useRef<[Run, Run] | undefined>(undefined);
  if (!pair.isLoading.value) shown.current = pair.runs.value;
  return shown.current ? labelsOf(shown.current, words) : ["", ""];
}
