import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { GallerySlot } from "../../features/gallery";
import { SketchSlot } from "../../features/sketch/slot";
import type { Playground } from "../../model/playground";
import { PlaygroundContext, usePlayground } from "../../playground/context";
import { Entrances } from "../../shell/entrances";
import { Panel, PanelTabs } from "../../shell/panels";
import { ParamSliders } from "../../shell/param-sliders";
import { PresetPicker } from "../../shell/preset-picker";
import { ProblemEditor } from "../../shell/problem-editor";
import { Stage } from "../../shell/stage";
import { Waiting } from "../../shell/waiting";
import { useTheme, useWords } from "../../ui/appearance";
import { IconButton } from "../../ui/icon";
import { Header, HistoryButtons, LessonsLink } from "./header";
import { Presentation } from "./presentation";
import { ShareButtons, TooLargeNote } from "./share-buttons";

type Loading = { playground?: Playground; error?: unknown };

/** The whole page, from loading to running. `open` is called again when the user retries. */
export function App({ open }: { open: () => Promise<Playground> }) {
  const theme = useTheme();
  const loading = useSignal<Loading>({});

  async function load() {
    loading.value = {};
    loading.value = await open().then(
      (playground) => ({ playground }),
      (error) => ({ error }),
    );
  }

  function dropLink() {
    // A new entry, so that Back still leads to the link.
    history.pushState(null, "", "#");
    void load();
  }

  useLayoutEffect(() => {
    void load();
    addEventListener("popstate", () => loading.peek().error && load());
  }, []);

  const { playground, error } = loading.value;
  return (
    <div class="anneal" data-theme={theme.name.value}>
      {playground ? (
        <PlaygroundContext value={playground}>
          <Workspace />
        </PlaygroundContext>
      ) : (
        <div class="shell">
          <Header />
          <main class="waiting">
            <Waiting error={error} retry={load} dropScene={dropLink} />
          </main>
        </div>
      )}
    </div>
  );
}

function Workspace() {
  const { say } = useWords();
  const { panel } = usePlayground();
  const isPresenting = useSignal(false);
  const setPresenting = (to: boolean) => () => {
    isPresenting.value = to;
  };
  if (isPresenting.value) return <Presentation onLeave={setPresenting(false)} />;
  return (
    <div class="shell">
      <Header>
        <PanelTabs />
        <LessonsLink />
        <HistoryButtons />
        <span class="present-button">
          <IconButton icon="present" label={say("present.enter")} onClick={setPresenting(true)} />
        </span>
        <ShareButtons />
        <GallerySlot />
      </Header>
      <main class="workspace">
        <Entrances />
        <SketchSlot />
        <Stage isRoomy={!panel.value} />
        <div class="sidebar">
          <TooLargeNote />
          <Entrances />
          <PresetPicker />
          <ProblemEditor>
            <ParamSliders />
          </ProblemEditor>
        </div>
        <PanelTabs />
        <Panel />
      </main>
    </div>
  );
}
