import type { Topic } from "../bridge";
import { ImportPreview } from "../features/import/slots";
import { closePreview, importOf } from "../features/import/state";
import { ALL_TOPICS } from "../model/topics";
import { usePlayground } from "../playground/context";
import { useWords } from "../ui/appearance";
import { Icon } from "../ui/icon";
import { lazy } from "../ui/lazy";
import { helpOf, openPanel, openTopic, suitableTopics, type Tab, topicsOf } from "./places";

const Help = lazy(() => import("../features/explore/help"), "Help");
const Topics = lazy(() => import("./topics"), "Topics");

interface PanelProps {
  /** Those that an embed offers. */
  topics?: readonly Topic[];
}

export function PanelTabs({ topics = ALL_TOPICS }: PanelProps) {
  const playground = usePlayground();
  const { say } = useWords();
  const suitable = suitableTopics(playground, topics);
  const shown = importOf(playground).value?.isShown ? undefined : openPanel(playground, suitable).tab;
  const within = (tab: Tab) => topicsOf(tab).filter((topic) => suitable.includes(topic));
  const tabs = (["understand", "tune", "help"] as const).filter((tab) =>
    tab === "help" ? topics.includes("problem") : within(tab).length > 0,
  );

  /** A tab opens at the topic that was last open, if that is its own. */
  function toggle(tab: Tab | "help") {
    const choices = tab === shown || tab === "help" ? [] : within(tab);
    const topic = choices.find((each) => each === playground.topic.value) ?? choices[0];
    closePreview(playground);
    helpOf(playground).value = tab === "help" && tab !== shown;
    if (topic) openTopic(playground, topic);
    else playground.panel.value = undefined;
  }

  return (
    <div class="panel-tabs">
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          data-tab={tab}
          aria-expanded={shown === tab}
          onClick={({ currentTarget }) => {
            toggle(tab);
            revealPanel(currentTarget);
          }}
        >
          <Icon name={tab} />
          <span>{say(`panel.${tab}`)}</span>
        </button>
      ))}
    </div>
  );
}

/** `hasEditor` says whether the problem's editor is shown outside the panel. */
export function Panel({ topics = ALL_TOPICS, hasEditor = true }: PanelProps & { hasEditor?: boolean }) {
  const playground = usePlayground();
  const { say } = useWords();
  const suitable = suitableTopics(playground, topics);
  const { tab, topic } = openPanel(playground, suitable);
  const file = importOf(playground).value;
  if (file?.isShown) return <ImportPreview file={file} onClose={() => closePreview(playground)} />;
  if (!tab) return null;
  return (
    <section
      key={tab}
      class="panel card"
      aria-label={playground.isEmbedded ? undefined : say(`panel.${tab}`)}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
      tabIndex={0}
    >
      {tab === "help" ? (
        <Help />
      ) : (
        <Topics tab={tab} suitable={suitable} chosen={topic} hasEditor={hasEditor} />
      )}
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
