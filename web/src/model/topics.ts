import type { Capabilities, Description, Topic, View } from "../bridge";

/** A panel's id also names its icon and its title. */
export type PanelId = NonNullable<View["panel"]>;

/** The parts of each panel. The first is shown until another is chosen. */
const TOPICS: Record<PanelId, Topic[]> = {
  explore: ["problem", "fit"],
  understand: ["run", "equilibrium", "energy", "move", "balance", "one-step", "baselines"],
  tune: ["settings", "race"],
};

export const PANELS = Object.keys(TOPICS) as PanelId[];
export const ALL_TOPICS = Object.values(TOPICS).flat();

/** The panels that hold any of these topics. */
export function panelsWith(topics: readonly Topic[]): PanelId[] {
  return PANELS.filter((panel) => TOPICS[panel].some((topic) => topics.includes(topic)));
}

/** Those of a panel's topics that have something to show for a problem. */
export function topicsFor(panel: PanelId, capabilities: Capabilities, description?: Description): Topic[] {
  const { coordinates, exactStates } = capabilities;
  const { constraints = [], hasObjective = true } = description?.model ?? {};
  const isUnconstrained = constraints.length === 0;
  const applies: Partial<Record<Topic, boolean>> = {
    equilibrium: exactStates,
    energy: hasObjective,
    // Without coordinates it is the transition matrix, which only bits have.
    balance: exactStates && (coordinates || !description?.model),
    move: coordinates,
    // G(T) and the baselines' averages go by the energy alone.
    "one-step": coordinates && isUnconstrained,
    baselines: coordinates && isUnconstrained,
  };
  return TOPICS[panel].filter((topic) => applies[topic] ?? true);
}
