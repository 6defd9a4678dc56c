import { useRef } from "preact/hooks";
import { usePlayground, useWords } from "../context";
import { Button } from "../widgets/section";
import { openFile } from "./open-file";

/** Opens a scene file or a problem file from the user's disk. */
export function OpenButton({ onOpen }: { onOpen?(): void }) {
  const playground = usePlayground();
  const { say } = useWords();
  const picker = useRef<HTMLInputElement>(null);

  function open({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    if (!file) return;
    void openFile(playground, file);
    currentTarget.value = ""; // so that the same file can be opened again
    onOpen?.();
  }

  return (
    <>
      <Button text={say("files.open")} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={open} />
    </>
  );
}
