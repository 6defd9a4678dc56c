import { useSignal } from "@preact/signals";
import type { FilledScene } from "../../../bridge";
import { DEFAULT_OPTIONS, type EmbedOptions } from "../../../embed/options";
import { useWords } from "../../context";
import { CopyField } from "../../widgets/copy-button";
import { Choice, Row } from "../../widgets/fields";
import { fileName } from "../download";
import { FOLDER, packFolder } from "../exports/site-files";
import { fragmentFor, TOO_LARGE } from "../links";
import { LocalWarning, SiteField } from "../site-field";
import { SNIPPETS } from "../snippets";
import type { TabProps } from "./dialog";
import { OptionFields } from "./embed-options";
import { Preview } from "./embed-preview";
import { Job } from "./job";

type Form = keyof typeof SNIPPETS;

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
