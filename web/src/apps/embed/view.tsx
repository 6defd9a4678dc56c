import { type Signal, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { EmbedOptions } from "../../features/share/embed-options";
import { fragmentFor, openTab, parseUrl } from "../../features/share/links";
import type { Playground } from "../../model/playground";
import { ALL_TOPICS, PANELS, topicsIn } from "../../model/topics";
import { PlaygroundContext, usePlayground } from "../../playground/context";
import { CONTROLS } from "../../playground/controls";
import { Panel, PanelTabs } from "../../shell/panels";
import { ParamSliders } from "../../shell/param-sliders";
import { PresetPicker } from "../../shell/preset-picker";
import { ProblemEditor } from "../../shell/problem-editor";
import { Stage } from "../../shell/stage";
import { Waiting } from "../../shell/waiting";
import { useLanguage, useTheme, useWords } from "../../ui/appearance";
import { TextOffer } from "../../ui/copy-button";
import { Icon, Logo } from "../../ui/icon";
import { useNaturalHeight } from "./use-natural-height";

/** All that decides what an embed shows. */
export interface EmbedState {
  playground: Signal<Playground | undefined>;
  options: Signal<EmbedOptions>;
  badOptions: Signal<unknown>;
  error: Signal<unknown>;
}

interface EmbedViewProps {
  state: EmbedState;
  /** The playground's address, or "" if there is none. */
  site: string;
  retry(): void;
  onResize(height: number): void;
}

export function EmbedView({ state, site, retry, onResize }: EmbedViewProps) {
  const theme = useTheme();
  const language = useLanguage();
  const holder = useRef<HTMLDivElement>(null);
  const error = state.badOptions.value ?? state.error.value;
  const playground = error ? undefined : state.playground.value;

  useNaturalHeight(holder, playground, onResize);

  return (
    <div class="isolated">
      <div class="anneal" data-theme={theme.name.value} lang={language.tag.value}>
        <div class="embed" ref={holder}>
          {playground ? (
            <PlaygroundContext value={playground}>
              <Parts options={state.options.value} site={site} />
            </PlaygroundContext>
          ) : (
            <div class="waiting">
              <Waiting error={error} retry={retry} />
            </div>
          )}
        </div>
      </div>
    </div>
  );
}

const ALL_PARTS = { controls: CONTROLS, panels: PANELS, topics: ALL_TOPICS };

function Parts({ options, site }: { options: EmbedOptions; site: string }) {
  const isExpanded = useSignal(false);
  const { controls, panels, topics: allowed } = isExpanded.value ? ALL_PARTS : options;
  const topics = topicsIn(panels).filter((topic) => allowed.includes(topic));
  const isWhole = controls.length === CONTROLS.length && topics.length === ALL_TOPICS.length;
  const expand = () => {
    isExpanded.value = true;
  };
  return (
    <>
      <Stage controls={controls} topics={topics} loops={options.loop} />
      <div class="embed-inputs">
        {controls.includes("presets") && <PresetPicker />}
        {controls.includes("formula") && <ProblemEditor />}
        {controls.includes("sliders") && <ParamSliders />}
      </div>
      <div class="embed-foot">
        {topics.length > 0 && <PanelTabs topics={topics} />}
        {(site || !isWhole) && <OpenInPlayground site={site} expand={expand} />}
      </div>
      <Panel topics={topics} hasEditor={controls.includes("formula")} />
    </>
  );
}

/** With no site to go to, the embed expands into a playground where it is. */
function OpenInPlayground({ site, expand }: { site: string; expand(): void }) {
  const { shared } = usePlayground();
  const { say } = useWords();
  const language = useLanguage();
  const offered = useSignal<string | undefined>(undefined);

  function open() {
    const scene = shared.peek();
    const address = parseUrl(site, document.baseURI);
    if (!site || !scene || !address || !["http:", "https:"].includes(address.protocol)) return expand();
    address.searchParams.set("lang", language.id.peek());
    address.hash = fragmentFor(scene);
    if (!openTab(address.href, scene)) offered.value = address.href;
  }

  return (
    <span class="embed-open">
      <button type="button" class="button" onClick={open}>
        <Logo />
        {say("embed.open")}
        <Icon name="outward" />
      </button>
      <TextOffer text={offered} reason={say("embed.blocked")} />
    </span>
  );
}
