import { useSignal } from "@preact/signals";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { FilledScene } from "../../../bridge";
import { usePlayground, useWords } from "../../context";
import { formatCount } from "../../text/numbers";
import { Toggle } from "../../widgets/fields";
import { IconButton } from "../../widgets/icon";
import { Segments } from "../../widgets/segments";
import { Hosting } from "../hosting";
import { EmbedTab } from "./embed-tab";
import { ExportTab } from "./export-tab";
import { FilesTab } from "./files-tab";
import { LinkTab } from "./link-tab";

export interface TabProps {
  scene: FilledScene;
  hosting: Hosting;
}

const TABS = ["link", "embed", "export", "files"] as const;

export type TabId = (typeof TABS)[number];

/** The run waits while the dialog is open, so the moment on offer is the one that the user left. */
export function ShareDialog({ first, onClose }: { first: TabId; onClose(): void }) {
  const { player, shared, launcher } = usePlayground();
  const { say } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const tab = useSignal(first);
  const hosting = useMemo(() => new Hosting(), []);
  const pauses = useSignal(shared.peek()?.view?.pauseAt !== undefined);
  const titleId = useId();

  useLayoutEffect(() => {
    dialog.current?.showModal();
    player.isSeen.value = false;
    return () => {
      player.isSeen.value = true;
    };
  }, []);

  const close = () => dialog.current?.close();
  const sweep = Math.min(player.sweep.value, player.sweeps.value);
  const pauseAt = pauses.value ? sweep : undefined;
  const running = shared.value;
  const scene = useMemo(
    () => running && { ...running, view: { ...running.view, pauseAt } },
    [running, pauseAt],
  );

  return (
    <dialog
      ref={dialog}
      class="dialog card"
      aria-labelledby={titleId}
      onClose={onClose}
      onMouseDown={({ target }) => target === dialog.current && close()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{say("share.title")}</h2>
        <nav aria-label={say("share.ways")}>
          <Segments
            value={tab.value}
            options={TABS.map((id) => [id, say(`share.tab.${id}`)])}
            onChoose={(id) => {
              tab.value = id;
            }}
          />
        </nav>
        <IconButton icon="close" label={say("share.close")} onClick={close} />
      </div>
      <div class="dialog-body">
        {launcher.refusal.value && <p class="finding">{say(scene ? "share.lastGood" : "share.nothing")}</p>}
        {(tab.value === "link" || tab.value === "embed") && (
          <div class="story-fields">
            <StoryFields />
            <Toggle
              label={say("share.pause", { sweep: formatCount(sweep) })}
              checked={pauses.value}
              onToggle={(on) => {
                pauses.value = on;
              }}
            />
          </div>
        )}
        {scene && tab.value === "link" && <LinkTab scene={scene} hosting={hosting} />}
        {scene && tab.value === "embed" && <EmbedTab scene={scene} hosting={hosting} />}
        {scene && tab.value === "export" && <ExportTab scene={scene} hosting={hosting} />}
        {tab.value === "files" && <FilesTab scene={scene} onOpen={close} />}
      </div>
    </dialog>
  );
}

function StoryFields() {
  const { editor, reference } = usePlayground();
  const { say } = useWords();
  return (
    <>
      {(["title", "caption"] as const).map((field) => (
        <label key={field} class="input stacked">
          {say(`story.${field}`)}
          <input
            type="text"
            dir="auto"
            maxLength={reference.limits[field]}
            placeholder={say("story.optional")}
            value={editor.story.value[field] ?? ""}
            onInput={({ currentTarget }) => editor.tell({ [field]: currentTarget.value })}
          />
        </label>
      ))}
    </>
  );
}
