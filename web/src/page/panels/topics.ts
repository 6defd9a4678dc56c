import type { Topic, View } from "../../bridge/scene";

/** A panel's id also names its icon and its title. */
export type PanelId = NonNullable<View["panel"]>;

/** The parts of each panel. The first is shown until another is chosen. */
export const TOPICS: Record<PanelId, Topic[]> = {
  explore: ["problem", "fit"],
  understand: ["run", "equilibrium", "energy", "move", "balance", "one-step", "baselines"],
  tune: ["settings", "race"],
};

export const ALL_TOPICS = Object.values(TOPICS).flat();
