import { usePlayground, useWords } from "../context";
import { FileButton } from "../widgets/file-button";
import { openFile } from "./open-file";

/** Opens a scene file or a problem file from the user's disk. */
export function OpenButton() {
  const playground = usePlayground();
  const { say } = useWords();
  return <FileButton text={say("files.open")} onPick={(file) => void openFile(playground, file)} />;
}
