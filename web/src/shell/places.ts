// Where each topic is shown: a tab has up to three places, and a place up to three topics.
import { batch, signal } from "@preact/signals";
import type { Topic } from "../bridge";
import { perPlayground } from "../model/per-playground";
import type { Playground } from "../model/playground";
import { PANELS, panelsWith, topicsFor } from "../model/topics";
import { mayBeFormulaFit } from "../problems/fit";

export const PLACES = {
  run: ["run", "fit", "baselines"],
  cooling: ["equilibrium", "energy"],
  moves: ["move", "balance", "one-step"],
  settings: ["settings"],
  race: ["race"],
  problem: ["problem"],
} satisfies Record<string, Topic[]>;

export type Place = keyof typeof PLACES;

/** A tab's id also names its icon and its title. */
export const TABS = {
  understand: ["run", "cooling", "moves"],
  tune: ["settings", "race", "problem"],
} satisfies Record<string, Place[]>;

export type Tab = keyof typeof TABS;

export const topicsOf = (tab: Tab): Topic[] => TABS[tab].flatMap((place): Topic[] => PLACES[place]);

/** Help is no part of a scene, so links do not hold it. It gives way to any topic that is opened. */
export const helpOf = perPlayground(() => signal(false));

/** Those of the offered topics that suit the problem, as far as its description tells. It reads signals. */
export function suitableTopics({ capabilities, player }: Playground, offered: readonly Topic[]): Topic[] {
  const { scene, description } = player.run.value ?? {};
  const isFit = description?.fit !== undefined || (scene !== undefined && mayBeFormulaFit(scene.problem));
  return PANELS.flatMap((panel) => topicsFor(panel, capabilities.value, description)).filter(
    (topic) => offered.includes(topic) && (topic !== "fit" || isFit),
  );
}

/** What is open, of the suitable topics. It reads signals. */
export function openPanel(playground: Playground, suitable: Topic[]): { tab?: Tab | "help"; topic?: Topic } {
  const panel = playground.panel.value;
  if (!panel) return { tab: helpOf(playground).value ? "help" : undefined };
  const named = suitable.filter((each) => panelsWith([each])[0] === panel);
  const topic = named.find((each) => each === playground.topic.value) ?? named[0];
  return { tab: topic && (topicsOf("tune").includes(topic) ? "tune" : "understand"), topic };
}

export function openTopic({ panel, topic }: Playground, chosen: Topic): void {
  batch(() => {
    panel.value = panelsWith([chosen])[0];
    topic.value = chosen;
  });
}
