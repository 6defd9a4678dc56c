import { useComputed, useSignal } from "@preact/signals";
import { usePlayground, useWords } from "../context";
import { Icon, IconButton } from "../widgets/icon";
import { lazy } from "../widgets/lazy";
import { Button } from "../widgets/section";
import type { TabId } from "./dialog/dialog";
import { saveScene } from "./download";
import { fragmentFor, TOO_LARGE } from "./links";

const ShareDialog = lazy(async () => (await import("./dialog/dialog")).ShareDialog);

export function ShareButtons() {
  const { say } = useWords();
  const tab = useSignal<TabId | undefined>(undefined);
  const opener = (id: TabId) => () => {
    tab.value = id;
  };
  return (
    <>
      <IconButton icon="folder" label={say("share.files")} onClick={opener("files")} />
      <button type="button" class="button primary share-button" onClick={opener("link")}>
        <Icon name="share" />
        <span>{say("share.title")}</span>
      </button>
      {tab.value && <ShareDialog tab={tab} />}
    </>
  );
}

/** The address cannot carry this scene, and a visitor who copies it must not think that it does. */
export function TooLargeNote() {
  const { shared } = usePlayground();
  const { say } = useWords();
  const isTooLarge = useComputed(() => shared.value && fragmentFor(shared.value) === TOO_LARGE);
  if (!isTooLarge.value) return null;
  return (
    <div class="finding with-action" role="status">
      {say("link.tooLarge")}
      <Button text={say("files.save")} onClick={() => shared.value && saveScene(shared.value)} />
    </div>
  );
}
