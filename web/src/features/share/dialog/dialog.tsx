import { computed, type Signal, signal, useSignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Scene } from "../../../bridge";
import { perPlayground } from "../../../model/per-playground";
import { usePlayground } from "../../../playground/context";
import { formatCount } from "../../../text/numbers";
import { useWords } from "../../../ui/appearance";
import { Button, Segments } from "../../../ui/buttons";
import { setterOf, Toggle } from "../../../ui/fields";
import { IconButton } from "../../../ui/icon";
import { Hosting } from "../hosting";
import { LinkField } from "../link-field";
import { fragmentFor, TOO_LARGE } from "../links";
import { TooLarge } from "../too-large";
import { EmbedTab } from "./embed-tab";
import { Exports } from "./exports";
import { FilesTab } from "./files-tab";
import type { PreviewProps, TabProps } from "./props";

const TABS = ["link", "embed", "export", "files"] as const;

export type TabId = (typeof TABS)[number];

export interface ShareDialogProps {
  first: TabId;
  /** Shows an embed as its readers will get it. */
  Preview: FunctionComponent<PreviewProps>;
  onClose(): void;
}

/** The run is suspended while the dialog is open, so what is shared is the sweep that the user last saw. */
export function ShareDialog({ first, Preview, onClose }: ShareDialogProps) {
  const playground = usePlayground();
  const { player, shared, sceneLoader } = playground;
  const { say } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const tab = useSignal(first);
  const hosting = useMemo(() => new Hosting(), []);
  // These belong to one tab each, and are held here so that they survive a visit to another.
  const showsCode = useSignal(false);
  const typedName = useSignal<string | undefined>(undefined);
  const titleId = useId();

  useLayoutEffect(() => {
    dialog.current?.showModal();
    player.isOnScreen.value = false;
    return () => {
      player.isOnScreen.value = true;
    };
  }, []);

  const close = () => dialog.current?.close();
  const pauseAt = pauseOf(playground).sweep.value;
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
            onChoose={setterOf(tab)}
          />
        </nav>
        <IconButton icon="close" label={say("share.close")} onClick={close} />
      </div>
      <div class="dialog-body">
        {sceneLoader.refusal.value && (
          <p class="finding">{say(scene ? "share.lastGood" : "share.nothing")}</p>
        )}
        {sceneLoader.idle.value && <p class="finding">{say("share.idle")}</p>}
        {scene && (tab.value === "link" || tab.value === "embed") && (
          <div class="story-fields">
            <StoryFields />
            <PauseFields />
          </div>
        )}
        {scene && tab.value === "link" && <LinkTab scene={scene} hosting={hosting} showsCode={showsCode} />}
        {scene && tab.value === "embed" && <EmbedTab Preview={Preview} scene={scene} hosting={hosting} />}
        {scene && tab.value === "export" && <Exports scene={scene} hosting={hosting} />}
        {tab.value === "files" && <FilesTab scene={scene} typedName={typedName} onOpen={close} />}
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
            onInput={({ currentTarget }) => editor.setStory({ [field]: currentTarget.value })}
          />
        </label>
      ))}
    </>
  );
}

function LinkTab({ scene, hosting, showsCode }: TabProps & { showsCode: Signal<boolean> }) {
  const { say } = useWords();
  const fragment = fragmentFor(scene);
  if (fragment === TOO_LARGE) return <TooLarge scene={scene} />;
  return (
    <>
      <LinkField hosting={hosting} path={`#${fragment}`} showsCode={showsCode} />
      <p class="note">{say("link.explain")}</p>
    </>
  );
}

/** The `pauseAt` to share: the scene's own, unless the user has chosen another since the scene was last edited. */
const pauseOf = perPlayground(({ shared, editor, player }) => {
  const choice = signal<{ scene: Scene; sweep: number | undefined } | undefined>(undefined);
  const own = computed(() => shared.value?.view?.pauseAt);
  return {
    own,
    sweep: computed(() => {
      const { scene, sweep } = choice.value ?? {};
      // Closing the longer of two runs shortens the timeline, and leaves the scene as it is.
      const holds = scene === editor.scene.value && (sweep ?? 0) <= player.timeline.sweeps.value;
      return holds ? sweep : own.value;
    }),
    choose(sweep: number | undefined) {
      choice.value = { scene: editor.scene.peek(), sweep };
    },
  };
});

function PauseFields() {
  const playground = usePlayground();
  const { player } = playground;
  const { say } = useWords();
  const pause = pauseOf(playground);
  const present = Math.min(player.timeline.sweep.value, player.timeline.sweeps.value);
  const offered = pause.sweep.value ?? pause.own.value ?? present;
  return (
    <>
      <Toggle
        label={say("share.pause", { sweep: formatCount(offered) })}
        checked={pause.sweep.value !== undefined}
        onToggle={(on) => pause.choose(on ? offered : undefined)}
      />
      {offered !== present && (
        <Button
          text={say("share.pauseHere", { sweep: formatCount(present) })}
          onClick={() => pause.choose(present)}
        />
      )}
    </>
  );
}
