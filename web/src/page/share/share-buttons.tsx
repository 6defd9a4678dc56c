import { useComputed, useSignal } from "@preact/signals";
import { usePlayground, useWords } from "../context";
import { Icon, IconButton } from "../widgets/icon";
import { lazy } from "../widgets/lazy";
import type { TabId } from "./dialog/dialog";
import { fragmentFor, TOO_LARGE } from "./links";
import { TooLarge } from "./too-large";

const ShareDialog = lazy(() => import("./dialog/dialog"), "ShareDialog");

export function ShareButtons() {
  const { say } = useWords();
  const tab = useSignal<TabId | undefined>(undefined);
  const show = (id: TabId | undefined) => () => {
    tab.value = id;
  };
  return (
    <>
      <IconButton icon="folder" label={say("share.files")} onClick={show("files")} />
      <button type="button" class="button primary share-button" onClick={show("link")}>
        <Icon name="share" />
        <span>{say("share.title")}</span>
      </button>
      {tab.value && <ShareDialog first={tab.value} onClose={show(undefined)} />}
    </>
  );
}

/** The address cannot carry this scene, and a visitor who copies it must not think that it does. */
export function TooLargeNote() {
  const { shared } = usePlayground();
  const unlinkable = useComputed(() => {
    const scene = shared.value;
    return scene && fragmentFor(scene) === TOO_LARGE ? scene : undefined;
  }).value;
  return unlinkable ? <TooLarge scene={unlinkable} /> : null;
}
