// A topic is one section of a panel. Links and embeds name topics, singly or by the group that `panel` stands for.
import type { Capabilities, Description, Topic, View } from "../bridge";

export type PanelId = NonNullable<View["panel"]>;

/** The topics that each word of `view.panel` and of an embed's `panels` names. A link with no topic opens the first. */
const TOPICS: Record<PanelId, Topic[]> = {
  explore: ["problem", "fit"],
  understand: ["run", "equilibrium", "energy", "move", "balance", "one-step", "baselines"],
  tune: ["settings", "race"],
};

export const PANELS = Object.keys(TOPICS) as PanelId[];
export const ALL_TOPICS = Object.values(TOPICS).flat();

export const topicsIn = (panels: readonly PanelId[]): Topic[] => panels.flatMap((panel) => TOPICS[panel]);

/** The panels that hold any of these topics. */
export function panelsWith(topics: readonly Topic[]): PanelId[] {
  return PANELS.filter((panel) => TOPICS[panel].some((topic) => topics.includes(topic)));
}

/** Those of a panel's topics that may have something to show for a problem. */
export function topicsFor(panel: PanelId, capabilities: Capabilities, description?: Description): Topic[] {
  const { coordinates, exactStates } = capabilities;
  const { constraints = [], hasObjective = true } = description?.model ?? {};
  const isUnconstrained = constraints.length === 0;
  const applies: Partial<Record<Topic, boolean>> = {
    equilibrium: exactStates,
    // A fit's chains are a search for starts, whose mean energy says nothing of the answer.
    energy: hasObjective && !description?.fit,
    // Without coordinates it is the transition matrix, which only bits have.
    balance: exactStates && (coordinates || !description?.model),
    move: coordinates,
    // G(T) and the baselines' averages go by the energy alone.
    "one-step": coordinates && isUnconstrained,
    baselines: coordinates && isUnconstrained,
  };
  return TOPICS[panel].filter((topic) => applies[topic] ?? true);
}
