import { useSignal } from "@preact/signals";
import type { Race, Scene } from "../../../bridge";
import { usePlayground } from "../../context";
import { firstRace } from "./entrants";

interface Edit {
  race: Race;
  /** The link's race when the edit was made. Once that changes, the edit is over. */
  over: Race | undefined;
  refusal?: unknown;
}

/** The race that is being edited. It reaches the link only once the engine has accepted it. */
export function useDraft(present: Scene) {
  const { engine, viewport } = usePlayground();
  const latest = useSignal<Edit | undefined>(undefined);
  const linked = viewport.race.value;
  const pending = latest.value?.over === linked ? latest.value : undefined;

  async function change(race: Race): Promise<void> {
    const edit = { race, over: viewport.race.peek() };
    latest.value = edit;
    const refusal = await engine.describe({ problem: present.problem, view: { race } }).then(
      () => undefined,
      (error: unknown) => error,
    );
    if (latest.peek() !== edit || viewport.race.peek() !== edit.over) return;
    if (!refusal) viewport.setRace(race);
    latest.value = refusal ? { ...edit, refusal } : undefined;
  }

  return { race: pending?.race ?? linked ?? firstRace(present), refusal: pending?.refusal, change };
}
