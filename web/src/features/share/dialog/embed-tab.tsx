import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";
import type { FilledScene } from "../../../bridge";
import { perPlayground } from "../../../model/per-playground";
import { PANELS } from "../../../model/topics";
import { usePlayground } from "../../../playground/context";
import { CONTROLS } from "../../../playground/controls";
import { LANGUAGES } from "../../../text/language";
import { useWords } from "../../../ui/appearance";
import { CopyField } from "../../../ui/copy-button";
import { ChoiceRow, setterOf, Toggle } from "../../../ui/fields";
import { lazy } from "../../../ui/lazy";
import { DEFAULT_OPTIONS, type EmbedOptions, THEMES } from "../embed-options";
import { FOLDER, packFolder } from "../exports/site-files";
import { LocalWarning, SiteField } from "../link-field";
import { fragmentFor, TOO_LARGE } from "../links";
import { sceneBlob, uniqueFileName } from "../scene-file";
import { HUGO_SHORTCODE, SNIPPETS } from "../snippets";
import { DownloadJob } from "./job";
import type { PreviewProps, TabProps } from "./props";

type SnippetForm = keyof typeof SNIPPETS;

const FORMS = [...(Object.keys(SNIPPETS) as SnippetForm[]), "frameless" as const];

const Frameless = lazy(() => import("./frameless"), "Frameless");

/** The tab's settings persist after the dialog closes, since a post's embeds are made one after another. */
const choicesOf = perPlayground(() => ({
  options: signal(DEFAULT_OPTIONS),
  form: signal<(typeof FORMS)[number]>("iframe"),
  source: signal<"site" | "folder" | undefined>(undefined),
  height: signal(560),
}));

export function EmbedTab({
  scene: shared,
  hosting,
  Preview,
}: TabProps & { Preview: FunctionComponent<PreviewProps> }) {
  const { say } = useWords();
  const { options, form, source, height } = choicesOf(usePlayground());
  // Without a choice, a known site is preferred. Editing its address must not switch to the folder.
  const usualSource = useMemo(() => (hosting.site.peek() ? "site" : "folder"), [hosting]);
  // Jupyter serves a notebook's neighbours in a sandbox and without CORS, where their scripts cannot load.
  const offersFolder = form.value !== "jupyter" && form.value !== "frameless";
  const inFolder = offersFolder && (source.value ?? usualSource) === "folder";
  const scene = withoutHiddenPanel(shared, options.value);

  return (
    <div class="embed-tab">
      {form.value !== "frameless" && (
        <>
          <OptionFields
            options={options.value}
            onChange={(change) => {
              options.value = { ...options.value, ...change };
            }}
          />
          <Preview scene={scene} options={options.value} site={hosting.own} onResize={setterOf(height)} />
        </>
      )}
      <div class="embed-result">
        <div class="embed-ways">
          <ChoiceRow
            label={say("embed.form")}
            value={form.value}
            options={FORMS.map((kind) => [kind, say(`embed.form.${kind}`)])}
            onChoose={setterOf(form)}
          />
          {offersFolder && (
            <ChoiceRow
              label={say("embed.from")}
              value={inFolder ? "folder" : "site"}
              options={(["site", "folder"] as const).map((from) => [from, say(`embed.from.${from}`)])}
              onChoose={setterOf(source)}
            />
          )}
        </div>
        {form.value === "frameless" ? (
          <Frameless scene={shared} hosting={hosting} />
        ) : (
          <Snippet scene={scene} hosting={hosting} form={form.value} inFolder={inFolder} />
        )}
      </div>
    </div>
  );
}

/** The text to paste, and the files that it needs. */
function Snippet({ scene, hosting, form, inFolder }: TabProps & { form: SnippetForm; inFolder: boolean }) {
  const { say, lookUp } = useWords();
  const { options, height } = choicesOf(usePlayground());
  const site = inFolder ? `${FOLDER}/` : hosting.site.value;
  const isTooLarge = fragmentFor(scene) === TOO_LARGE;
  const sceneFile = isTooLarge && inFolder && form !== "script" ? uniqueFileName(scene) : undefined;
  const embedding = { scene, options: options.value, height: height.value, untitled: say("embed.untitled") };
  const way = form === "script" ? "inline" : sceneFile ? "file" : "message";
  const folderAbout =
    form === "hugo" || form === "quarto" ? (`embed.folderAbout.${form}` as const) : "embed.folderAbout";
  const advice = lookUp(`embed.how.${form}`);

  return (
    <>
      {form === "hugo" && (
        <DownloadJob
          title={say("embed.shortcode")}
          about={say("embed.shortcodeAbout")}
          name="anneal.html"
          make={async () => new Blob([HUGO_SHORTCODE])}
        />
      )}
      {inFolder ? (
        <DownloadJob
          title={say("embed.folder")}
          about={say(folderAbout, { folder: FOLDER })}
          name={`${FOLDER}.zip`}
          make={(task) => packFolder(task, sceneFile ? [sceneFile, scene] : undefined)}
        />
      ) : (
        hosting.isOwnLocal && <SiteField hosting={hosting} />
      )}
      {sceneFile && (
        <DownloadJob
          title={say("embed.sceneFile")}
          about={say("embed.sceneFileAbout", { name: sceneFile, folder: FOLDER })}
          name={sceneFile}
          make={async () => sceneBlob(scene)}
        />
      )}
      {site && !inFolder && <LocalWarning site={site} />}
      {isTooLarge && <p class="finding">{say(`embed.large.${way}`)}</p>}
      {site && (
        <CopyField
          label={say("embed.snippet")}
          action={say("embed.copy")}
          text={SNIPPETS[form]({ ...embedding, site }, sceneFile)}
        />
      )}
      {advice && <p class="note">{advice}</p>}
    </>
  );
}

/** Drops an open panel that the embed does not offer, or "Open in playground" would open it unexpectedly. */
function withoutHiddenPanel(scene: FilledScene, { panels }: EmbedOptions): FilledScene {
  const panel = scene.view?.panel;
  return !panel || panels.includes(panel)
    ? scene
    : { ...scene, view: { ...scene.view, panel: undefined, topic: undefined } };
}

interface OptionFieldsProps {
  options: EmbedOptions;
  onChange(change: Partial<EmbedOptions>): void;
}

function OptionFields({ options, onChange }: OptionFieldsProps) {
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
        <ChoiceRow
          label={say("embed.theme")}
          value={options.theme}
          options={THEMES.map((theme) => [theme, say(`embed.theme.${theme}`)])}
          onChoose={(theme) => onChange({ theme })}
        />
        <ChoiceRow
          label={say("embed.language")}
          value={options.lang}
          options={[
            ["", say("embed.theme.auto")],
            ...Object.entries(LANGUAGES).map(([id, { name }]): [string, string] => [id, name]),
          ]}
          onChoose={(lang) => onChange({ lang })}
        />
      </fieldset>
    </div>
  );
}
