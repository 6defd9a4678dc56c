import { useComputed } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Topic } from "../bridge";
import { ImportPreview } from "../features/import/slots";
import { closePreview, importOf } from "../features/import/state";
import { ALL_TOPICS, PANELS, type PanelId, topicsFor } from "../model/topics";
import { usePlayground } from "../playground/context";
import { FitTopic } from "../problems/fit";
import { kindOf } from "../problems/registry";
import { useWords } from "../ui/appearance";
import { Segments } from "../ui/buttons";
import { setterOf } from "../ui/fields";
import { Icon } from "../ui/icon";
import { lazy } from "../ui/lazy";
import { ProblemEditor } from "./problem-editor";

const Explore = lazy(() => import("../features/explore/explore"), "Explore");

function ProblemTopic() {
  const { Settings } = kindOf(usePlayground().editor.scene.value);
  return (
    <>
      {Settings && <Settings />}
      <Explore />
    </>
  );
}

const SECTIONS: Record<Topic, FunctionComponent<{ hasEditor: boolean }>> = {
  problem: ProblemTopic,
  fit: ({ hasEditor }) => <FitTopic>{!hasEditor && <ProblemEditor />}</FitTopic>,
  run: lazy(() => import("../features/understand/run"), "Run"),
  equilibrium: lazy(() => import("../features/understand/equilibrium"), "Equilibrium"),
  energy: lazy(() => import("../features/understand/energy"), "Energy"),
  move: lazy(() => import("../features/understand/inspector"), "Inspector"),
  balance: lazy(() => import("../features/understand/balance"), "Balance"),
  "one-step": lazy(() => import("../features/understand/one-step"), "OneStep"),
  baselines: lazy(() => import("../features/understand/baselines"), "Baselines"),
  settings: lazy(() => import("../features/tune/tune"), "Tune"),
  race: lazy(() => import("../features/race/race"), "RaceTopic"),
};

export function PanelTabs({ offered = PANELS }: { offered?: readonly PanelId[] }) {
  const playground = usePlayground();
  const { panel, player } = playground;
  const shown = importOf(playground).value?.isShown ? undefined : panel.value;
  const { say } = useWords();
  const findings = useComputed(() => player.result.value?.findings.length ?? 0).value;
  return (
    <div class="panel-tabs">
      {offered.map((id) => (
        <button
          key={id}
          type="button"
          aria-expanded={shown === id}
          title={id === "understand" && findings > 0 ? say("findings.title") : undefined}
          onClick={({ currentTarget }) => {
            closePreview(playground);
            panel.value = shown === id ? undefined : id;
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
  /** Whether the problem's editor is shown outside the panel. */
  hasEditor?: boolean;
}

export function Panel({ offered = PANELS, topics = ALL_TOPICS, hasEditor = true }: PanelProps) {
  const playground = usePlayground();
  const { panel, topic, player, capabilities, isEmbedded } = playground;
  const { say } = useWords();
  const id = panel.value;
  const applying =
    id && offered.includes(id) ? topicsFor(id, capabilities.value, player.run.value?.description) : [];
  const choices = applying.filter((each) => topics.includes(each));
  const shown = choices.find((each) => each === topic.value) ?? choices[0];
  const file = importOf(playground).value;
  if (file?.isShown) return <ImportPreview file={file} onClose={() => closePreview(playground)} />;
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
          onChoose={setterOf(topic)}
        />
      )}
      <Sections hasEditor={hasEditor} />
    </section>
  );
}

/**
 * Scrolls to the panel that `control` is opening. In one column that lies below, often out of sight.
 * A panel that a link or a script opens must not move the page, so only controls call this.
 */
export function revealPanel(control: Element): void {
  const playground = control.closest(".workspace, .embed");
  requestAnimationFrame(() => playground?.querySelector(".panel")?.scrollIntoView({ block: "nearest" }));
}
