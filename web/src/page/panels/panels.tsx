import { useComputed } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Topic } from "../../bridge";
import { usePlayground, useWords } from "../context";
import { Icon } from "../widgets/icon";
import { lazy } from "../widgets/lazy";
import { Segments } from "../widgets/segments";
import { revealPanel } from "./reveal";
import { ALL_TOPICS, PANELS, type PanelId, topicsFor } from "./topics";

const SECTIONS: Record<Topic, FunctionComponent> = {
  problem: lazy(() => import("./explore/explore"), "Explore"),
  fit: lazy(() => import("./fit/fit"), "Fit"),
  run: lazy(() => import("./understand/run"), "Run"),
  equilibrium: lazy(() => import("./understand/equilibrium"), "Equilibrium"),
  energy: lazy(() => import("./understand/energy"), "Energy"),
  move: lazy(() => import("./understand/inspector"), "Inspector"),
  balance: lazy(() => import("./understand/balance"), "Balance"),
  "one-step": lazy(() => import("./understand/one-step"), "OneStep"),
  baselines: lazy(() => import("./understand/baselines"), "Baselines"),
  settings: lazy(() => import("./tune/tune"), "Tune"),
  race: lazy(() => import("./race/race"), "Race"),
};

export function PanelTabs({ offered = PANELS }: { offered?: readonly PanelId[] }) {
  const { panel, player } = usePlayground();
  const { say } = useWords();
  const findings = useComputed(() => player.result.value?.findings.length ?? 0).value;
  return (
    <div class="panel-tabs">
      {offered.map((id) => (
        <button
          key={id}
          type="button"
          aria-expanded={panel.value === id}
          title={id === "understand" && findings > 0 ? say("findings.title") : undefined}
          onClick={({ currentTarget }) => {
            panel.value = panel.value === id ? undefined : id;
            revealPanel(currentTarget);
          }}
        >
          <Icon name={id} />
          {say(`panel.${id}`)}
          {id === "understand" && findings > 0 && (
            <span class="tab-count" aria-hidden="true" data-text={findings} />
          )}
        </button>
      ))}
    </div>
  );
}

interface PanelProps {
  offered?: readonly PanelId[];
  topics?: readonly Topic[];
}

export function Panel({ offered = PANELS, topics = ALL_TOPICS }: PanelProps) {
  const { panel, topic, player, editor, isEmbedded } = usePlayground();
  const scene = player.run.value?.scene ?? editor.scene.value;
  const { say } = useWords();
  const id = panel.value;
  const choices =
    id && offered.includes(id) ? topicsFor(id, scene).filter((each) => topics.includes(each)) : [];
  const shown = choices.find((each) => each === topic.value) ?? choices[0];
  if (!id || !shown) return null;
  const Sections = SECTIONS[shown];
  return (
    <section
      key={id}
      class="panel card"
      aria-label={isEmbedded ? undefined : say(`panel.${id}`)}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
      tabIndex={0}
    >
      {choices.length > 1 && (
        <Segments
          value={shown}
          options={choices.map((each) => [each, say(`topic.${each}`)])}
          onChoose={(chosen) => {
            topic.value = chosen;
          }}
        />
      )}
      <Sections />
    </section>
  );
}
