import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { PlaygroundContext, useTheme, useWords } from "./context";
import { Header, HistoryButtons, LessonsLink } from "./header";
import type { Playground } from "./model/playground";
import { Panel, PanelTabs } from "./panels/panels";
import { Presentation } from "./presentation";
import { ShareButtons, TooLargeNote } from "./share/share-buttons";
import { ParamSliders } from "./sidebar/param-sliders";
import { PresetPicker } from "./sidebar/preset-picker";
import { ProblemEditor } from "./sidebar/problem-editor";
import { Stage } from "./stage/stage";
import { Waiting } from "./waiting";
import { IconButton } from "./widgets/icon";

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
      </Header>
      <main class="workspace">
        <Stage />
        <div class="sidebar">
          <TooLargeNote />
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
