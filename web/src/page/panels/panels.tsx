import type { View } from "../../bridge";
import { usePlayground, useWords } from "../context";
import { Icon } from "../widgets/icon";
import { lazy } from "../widgets/lazy";

export type PanelId = NonNullable<View["panel"]>;

/** A panel's id also names its icon and its title. */
const PANELS = {
  explore: lazy(async () => (await import("./explore/explore")).Explore),
  understand: lazy(async () => (await import("./understand/understand")).Understand),
  tune: lazy(async () => (await import("./tune/tune")).Tune),
} satisfies Record<PanelId, unknown>;

const PANEL_IDS = Object.keys(PANELS) as PanelId[];

export function PanelTabs({ offered = PANEL_IDS }: { offered?: readonly PanelId[] }) {
  const { panel } = usePlayground();
  const { say } = useWords();
  return (
    <nav class="panel-tabs" aria-label={say("panel.label")}>
      {offered.map((id) => (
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

export function Panel({ offered = PANEL_IDS }: { offered?: readonly PanelId[] }) {
  const id = usePlayground().panel.value;
  const { say } = useWords();
  if (!id || !offered.includes(id)) return null;
  const Sections = PANELS[id];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section key={id} class="panel card" aria-label={say(`panel.${id}`)} tabIndex={0}>
      <Sections />
    </section>
  );
}
