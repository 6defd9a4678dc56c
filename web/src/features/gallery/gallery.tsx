import { useSignal } from "@preact/signals";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { type Preset, presetDraft } from "../../model/draft";
import { prefersMotion } from "../../model/engine";
import { usePlayground } from "../../playground/context";
import { useWords } from "../../ui/appearance";
import { ignoreSecondClick, Segments } from "../../ui/buttons";
import { IconButton } from "../../ui/icon";
import { Sentence } from "../../ui/sentence";
import { ignoreSecondPress } from "../import/double-click";
import { FIRST_SKETCH } from "../sketch/scene";
import { isSketch } from "../sketch/slot";
import { GROUPS, type GroupId } from "./groups";
import { Picture } from "./picture";

const GROUP_IDS = Object.keys(GROUPS) as GroupId[];

/** Every preset, in one list that scrolls. The run goes on behind it. */
export function Gallery({ onClose }: { onClose(): void }) {
  const { say } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const current = useSignal<GroupId>("idea");
  const titleId = useId();

  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => {
    const button = dialog.current?.querySelector<HTMLElement>('nav [aria-pressed="true"]');
    button?.closest("nav")?.scrollTo({ left: button.offsetLeft - button.offsetWidth });
  }, [current.value]);

  const close = () => dialog.current?.close();
  const sections = () => Array.from((list.current as HTMLElement).children) as HTMLElement[];

  /** The focus goes there too, so that Tab carries on from the group. */
  function goTo(group: GroupId) {
    const section = sections()[GROUP_IDS.indexOf(group)] as HTMLElement;
    list.current?.scrollTo({ top: section.offsetTop });
    section.querySelector("button")?.focus({ preventScroll: true });
  }

  function followScroll({ currentTarget: { scrollTop, clientHeight } }: { currentTarget: HTMLElement }) {
    const reached = sections().findLastIndex(({ offsetTop }) => offsetTop <= scrollTop + clientHeight / 4);
    current.value = GROUP_IDS[reached] ?? "idea";
  }

  return (
    <dialog
      ref={dialog}
      class="dialog card gallery"
      aria-labelledby={titleId}
      onClose={onClose}
      onClickCapture={ignoreSecondClick}
      onMouseDown={({ target, detail }) => target === dialog.current && detail < 2 && close()}
    >
      <div class="gallery-head">
        <h2 id={titleId}>{say("presets.gallery")}</h2>
        <nav aria-label={say("gallery.groups")}>
          <Segments
            value={current.value}
            options={GROUP_IDS.map((id) => [id, say(`gallery.${id}`)])}
            onChoose={goTo}
          />
        </nav>
        <IconButton icon="close" label={say("gallery.close")} onClick={close} />
      </div>
      <div class="gallery-list" ref={list} onScroll={followScroll}>
        {GROUP_IDS.map((id) => (
          <Group key={id} id={id} onChoose={close} />
        ))}
      </div>
    </dialog>
  );
}

function Group({ id, onChoose }: { id: GroupId; onChoose(): void }) {
  const { editor } = usePlayground();
  const { say } = useWords();
  const presets = GROUPS[id].map((wanted) => editor.presets.find((each) => each.id === wanted) as Preset);
  return (
    <section>
      <h3>{say(`gallery.${id}`)}</h3>
      <p class="gallery-about">{say(`gallery.${id}.about`)}</p>
      <div class="gallery-cards">
        {id === "idea" && (
          <Card
            preset={FIRST_SKETCH}
            name={say("gallery.sketch")}
            sentence={say("gallery.sketch.shows")}
            isCurrent={isSketch(editor.scene.value)}
            onChoose={onChoose}
          />
        )}
        {presets.map((preset) => (
          <Card
            key={preset.id}
            preset={preset}
            name={say(`preset.${preset.id}`)}
            sentence={say(`preset.${preset.id}.shows`)}
            isCurrent={preset === editor.preset.value}
            onChoose={onChoose}
          />
        ))}
      </div>
    </section>
  );
}

interface CardProps {
  preset: Omit<Preset, "id">;
  name: string;
  sentence: string;
  isCurrent: boolean;
  onChoose(): void;
}

function Card({ preset, name, sentence, isCurrent, onChoose }: CardProps) {
  const playground = usePlayground();
  const sentenceId = useId();

  function choose(event: MouseEvent) {
    ignoreSecondPress(event);
    onChoose();
    playground.open(presetDraft(preset), prefersMotion());
  }

  return (
    <div class="gallery-card">
      <Picture preset={preset} />
      <button type="button" aria-describedby={sentenceId} aria-current={isCurrent} onClick={choose}>
        {name}
      </button>
      <p id={sentenceId}>
        <Sentence text={sentence} />
      </p>
    </div>
  );
}
