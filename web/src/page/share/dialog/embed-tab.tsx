import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { FilledScene } from "../../../bridge";
import { AnnealPlayground } from "../../../embed/element";
import {
  CONTROLS,
  DEFAULT_OPTIONS,
  type EmbedOptions,
  PANELS,
  THEMES,
  writeOptions,
} from "../../../embed/options";
import { useWords } from "../../context";
import { LANGUAGES } from "../../text/language";
import { CopyField } from "../../widgets/copy-button";
import { Choice, Row, Toggle } from "../../widgets/fields";
import { fileName } from "../download";
import { FOLDER, packFolder } from "../exports/site-files";
import { fragmentFor, TOO_LARGE } from "../links";
import { SNIPPETS } from "../snippets";
import type { TabProps } from "./dialog";
import { Job } from "./job";
import { LocalWarning, SiteField } from "./link-tab";

type Form = keyof typeof SNIPPETS;

/** The preview restarts once typing has paused for this long. */
const PREVIEW_MS = 250;

export function EmbedTab({ scene: shared, hosting }: TabProps) {
  const { say } = useWords();
  const options = useSignal(DEFAULT_OPTIONS);
  const form = useSignal<Form>("iframe");
  const inFolder = useSignal(hosting.site.peek() === undefined);
  const height = useSignal(560);

  const scene = withoutHiddenPanel(shared, options.value);
  const site = inFolder.value ? `${FOLDER}/` : hosting.site.value;
  const isTooLarge = fragmentFor(scene) === TOO_LARGE;
  const sceneFile = isTooLarge && inFolder.value ? fileName(scene, ".json") : undefined;
  const embedding = { scene, options: options.value, height: height.value, untitled: say("embed.untitled") };
  const way = form.value === "script" ? "inline" : sceneFile ? "file" : "message";

  return (
    <div class="embed-tab">
      <OptionFields
        options={options.value}
        onChange={(change) => {
          options.value = { ...options.value, ...change };
        }}
      />
      <Preview
        scene={scene}
        options={options.value}
        site={hosting.own}
        onResize={(to) => {
          height.value = to;
        }}
      />
      <div class="embed-result">
        <div class="embed-ways">
          <Row label={say("embed.form")}>
            <Choice
              value={form.value}
              options={(Object.keys(SNIPPETS) as Form[]).map((kind) => [kind, say(`embed.form.${kind}`)])}
              onChoose={(kind) => {
                form.value = kind;
              }}
            />
          </Row>
          <Row label={say("embed.from")}>
            <Choice
              value={inFolder.value ? "folder" : "site"}
              options={(["site", "folder"] as const).map((from) => [from, say(`embed.from.${from}`)])}
              onChoose={(from) => {
                inFolder.value = from === "folder";
              }}
            />
          </Row>
        </div>
        {inFolder.value ? (
          <Job
            title={say("embed.folder")}
            about={say("embed.folderAbout", { folder: FOLDER })}
            name={`${FOLDER}.zip`}
            make={(task) => packFolder(task, sceneFile ? [sceneFile, scene] : undefined)}
          />
        ) : (
          hosting.isOwnLocal && <SiteField hosting={hosting} />
        )}
        {site && !inFolder.value && <LocalWarning site={site} />}
        {isTooLarge && <p class="finding">{say(`embed.large.${way}`)}</p>}
        {site && (
          <CopyField
            label={say("embed.snippet")}
            action={say("embed.copy")}
            text={SNIPPETS[form.value]({ ...embedding, site }, sceneFile)}
          />
        )}
      </div>
    </div>
  );
}

/** A panel that the embed does not offer would only spring open in the playground. */
function withoutHiddenPanel(scene: FilledScene, { panels }: EmbedOptions): FilledScene {
  const panel = scene.view?.panel;
  return !panel || panels.includes(panel)
    ? scene
    : { ...scene, view: { ...scene.view, panel: undefined, topic: undefined } };
}

function OptionFields({
  options,
  onChange,
}: {
  options: EmbedOptions;
  onChange(change: Partial<EmbedOptions>): void;
}) {
  const { say } = useWords();
  const toggled = <Word,>(all: readonly Word[], chosen: readonly Word[], word: Word) =>
    all.filter((other) => chosen.includes(other) !== (other === word));
  return (
    <div class="embed-options">
      <fieldset>
        <legend>{say("embed.controls")}</legend>
        {CONTROLS.map((control) => (
          <Toggle
            key={control}
            label={say(`embed.control.${control}`)}
            checked={options.controls.includes(control)}
            onToggle={() => onChange({ controls: toggled(CONTROLS, options.controls, control) })}
          />
        ))}
      </fieldset>
      <fieldset>
        <legend>{say("panel.label")}</legend>
        {PANELS.map((panel) => (
          <Toggle
            key={panel}
            label={say(`panel.${panel}`)}
            checked={options.panels.includes(panel)}
            onToggle={() => onChange({ panels: toggled(PANELS, options.panels, panel) })}
          />
        ))}
      </fieldset>
      <fieldset>
        <legend>{say("embed.behaviour")}</legend>
        {(["autoplay", "loop"] as const).map((flag) => (
          <Toggle
            key={flag}
            label={say(`embed.${flag}`)}
            checked={options[flag]}
            onToggle={(on) => onChange({ [flag]: on })}
          />
        ))}
        <Row label={say("embed.theme")}>
          <Choice
            value={options.theme}
            options={THEMES.map((theme) => [theme, say(`embed.theme.${theme}`)])}
            onChoose={(theme) => onChange({ theme })}
          />
        </Row>
        <Row label={say("embed.language")}>
          <Choice
            value={options.lang}
            options={[
              ["", say("embed.theme.auto")],
              ...Object.entries(LANGUAGES).map(([id, { name }]): [string, string] => [id, name]),
            ]}
            onChoose={(lang) => onChange({ lang })}
          />
        </Row>
      </fieldset>
    </div>
  );
}

interface PreviewProps {
  scene: FilledScene;
  options: EmbedOptions;
  site: string;
  onResize(height: number): void;
}

/** The very element that readers get. */
function Preview({ scene, options, site, onResize }: PreviewProps) {
  const { say } = useWords();
  const holder = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = new AnnealPlayground();
    for (const [name, text] of [...writeOptions(options), ["site", site] as const])
      element.setAttribute(name, text);
    element.scene = scene;
    element.addEventListener("anneal-resize", ({ detail }) => element.moment && onResize(detail.height));
    const show = () => holder.current?.replaceChildren(element);
    const timer = setTimeout(show, holder.current?.firstChild ? PREVIEW_MS : 0);
    return () => clearTimeout(timer);
  }, [JSON.stringify(scene), options]);
  return <figure class="embed-preview" aria-label={say("embed.preview")} ref={holder} />;
}
