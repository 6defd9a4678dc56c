import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { PlaygroundContext, useTheme, useWords } from "./context";
import { Header, HistoryButtons } from "./header";
import type { Playground } from "./model/playground";
import { Panel, PanelTabs } from "./panels/panels";
import { FormulaEditor } from "./sidebar/formula-editor";
import { ParamSliders } from "./sidebar/param-sliders";
import { PresetPicker } from "./sidebar/preset-picker";
import { Stage } from "./stage/stage";

type Loading = { playground?: Playground; error?: unknown };

/** One playground, from loading to running. `open` is called again when the user retries. */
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

  useLayoutEffect(() => {
    void load();
    return () => loading.peek().playground?.close();
  }, []);

  const { playground, error } = loading.value;
  return (
    <div class="anneal" data-theme={theme.name.value}>
      {playground ? (
        <PlaygroundContext value={playground}>
          <Workspace />
        </PlaygroundContext>
      ) : (
        <Waiting error={error} retry={load} />
      )}
    </div>
  );
}

function Workspace() {
  return (
    <div class="shell">
      <Header>
        <HistoryButtons />
      </Header>
      <main class="workspace">
        <Stage />
        <div class="sidebar">
          <PresetPicker />
          <FormulaEditor />
          <ParamSliders />
        </div>
        <PanelTabs />
        <Panel />
      </main>
    </div>
  );
}

function Waiting({ error, retry }: { error: unknown; retry: () => void }) {
  const { say, explain } = useWords();
  return (
    <div class="shell">
      <Header />
      <main class="waiting">
        {error ? (
          <div class="card" role="alert">
            <h2>{say("load.failed")}</h2>
            <p>{say("load.remedy")}</p>
            <p class="note">{explain(error)}</p>
            <button type="button" class="button primary" onClick={retry}>
              {say("load.retry")}
            </button>
          </div>
        ) : (
          <p role="status">
            <span class="spinner" />
            {say("load.waiting")}
          </p>
        )}
      </main>
    </div>
  );
}
