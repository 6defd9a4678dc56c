import type { FunctionComponent } from "preact";
import { usePlayground, useWords } from "../context";
import { Icon } from "../widgets/icon";
import { Coordinates } from "./explore/coordinates";
import { Keys } from "./explore/keys";
import { Language } from "./explore/language";
import { Axes, Start } from "./explore/places";
import { Budget } from "./tune/budget";
import { ProposalSettings } from "./tune/proposal";
import { ScheduleSettings } from "./tune/schedule";
import { Charts } from "./understand/charts";
import { Follow, LatestMove } from "./understand/latest-move";
import { Findings, Tally } from "./understand/tally";

/** Each panel is a list of sections. Its id also names its icon and its title. */
const PANELS = {
  explore: [Coordinates, Axes, Start, Follow, Language, Keys],
  understand: [Findings, Charts, LatestMove, Tally],
  tune: [ScheduleSettings, ProposalSettings, Budget],
} satisfies Record<string, FunctionComponent[]>;

type PanelId = keyof typeof PANELS;

const PANEL_IDS = Object.keys(PANELS) as PanelId[];

export function PanelTabs() {
  const { panel } = usePlayground();
  const { say } = useWords();
  return (
    <nav class="panel-tabs" aria-label={say("panel.label")}>
      {PANEL_IDS.map((id) => (
        <button
          key={id}
          type="button"
          aria-expanded={panel.value === id}
          onClick={() => {
            panel.value = panel.value === id ? undefined : id;
          }}
        >
          <Icon name={id} />
          {say(`panel.${id}`)}
        </button>
      ))}
    </nav>
  );
}

export function Panel() {
  const { panel } = usePlayground();
  const { say } = useWords();
  const id = PANEL_IDS.find((known) => known === panel.value);
  if (!id) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section key={id} class="panel card" aria-label={say(`panel.${id}`)} tabIndex={0}>
      {PANELS[id].map((Part, index) => (
        <Part key={index} />
      ))}
    </section>
  );
}
