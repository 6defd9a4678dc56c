import { useSignal } from "@preact/signals";
import type { FilledScene } from "../../../bridge";
import { usePlayground, useWords } from "../../context";
import { keysAfter, recall, remember } from "../../model/storage";
import { Button } from "../../widgets/button";
import { FileButton } from "../../widgets/file-button";
import { IconButton } from "../../widgets/icon";
import { saveScene, sceneText } from "../download";
import { openFile } from "../open-file";

/** Each kept scene has a key of its own, so two tabs cannot overwrite each other's list. */
const KEPT = "scene.";
const MOST_NAME_LENGTH = 200;

interface FilesTabProps {
  scene: FilledScene | undefined;
  onOpen(): void;
}

export function FilesTab({ scene, onOpen }: FilesTabProps) {
  const playground = usePlayground();
  const { say } = useWords();

  function open(file: File) {
    void openFile(playground, file);
    onOpen();
  }

  return (
    <>
      <section class="section">
        <h2>{say("files.title")}</h2>
        <p class="note">{say("files.about")}</p>
        <div class="actions">
          <Button text={say("files.save")} disabled={!scene} onClick={() => scene && saveScene(scene)} />
          <FileButton text={say("files.open")} onPick={open} />
        </div>
      </section>
      <Kept scene={scene} open={open} />
    </>
  );
}

function Kept({ scene, open }: { scene: FilledScene | undefined; open(file: File): void }) {
  const { say } = useWords();
  const listed = () => keysAfter(KEPT).sort((one, other) => one.localeCompare(other));
  const names = useSignal(listed());
  const typed = useSignal(scene?.title ?? "");
  const failed = useSignal(false);
  /** What the latest change removed or replaced. */
  const lost = useSignal<{ name: string; text: string } | undefined>(undefined);
  const name = typed.value.trim();

  function change(key: string, text: string | undefined) {
    const old = recall(KEPT + key);
    failed.value = !remember(KEPT + key, text);
    if (!failed.value) lost.value = old === undefined || old === text ? undefined : { name: key, text: old };
    names.value = listed();
  }

  function keep(event: Event) {
    event.preventDefault();
    if (scene && name) change(name, sceneText(scene));
  }

  return (
    <section class="section">
      <h2>{say("kept.title")}</h2>
      <form class="keep" onSubmit={keep}>
        <span class="input">
          <input
            type="text"
            aria-label={say("kept.name")}
            placeholder={say("kept.name")}
            maxLength={MOST_NAME_LENGTH}
            value={typed.value}
            onInput={({ currentTarget }) => {
              typed.value = currentTarget.value;
            }}
          />
        </span>
        <button type="submit" class="button" disabled={!scene || !name}>
          {say(names.value.includes(name) ? "kept.replace" : "kept.keep")}
        </button>
      </form>
      {failed.value && (
        <p class="fault" role="alert">
          {say("kept.failed")}
        </p>
      )}
      {names.value.length === 0 && <p class="note">{say("kept.none")}</p>}
      {names.value.map((kept) => (
        <div key={kept} class="kept">
          <button
            type="button"
            class="link"
            onClick={() => open(new File([recall(KEPT + kept) ?? ""], kept))}
          >
            {kept}
          </button>
          <IconButton
            icon="close"
            label={say("kept.remove", { name: kept })}
            onClick={() => change(kept, undefined)}
          />
        </div>
      ))}
      {lost.value && (
        <div class="actions">
          <Button
            text={say("kept.restore", { name: lost.value.name })}
            onClick={() => lost.value && change(lost.value.name, lost.value.text)}
          />
        </div>
      )}
    </section>
  );
}
