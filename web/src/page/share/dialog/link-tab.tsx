import { useWords } from "../../context";
import { Button } from "../../widgets/section";
import { saveScene } from "../download";
import { LinkField } from "../link-field";
import { fragmentFor, TOO_LARGE } from "../links";
import type { TabProps } from "./dialog";

export function LinkTab({ scene, hosting }: TabProps) {
  const { say } = useWords();
  const fragment = fragmentFor(scene);
  if (fragment === TOO_LARGE) {
    return (
      <div class="finding with-action">
        {say("link.tooLarge")}
        <Button text={say("files.save")} onClick={() => saveScene(scene)} />
      </div>
    );
  }
  return (
    <>
      <LinkField hosting={hosting} path={`#${fragment}`} />
      <p class="note">{say("link.explain")}</p>
    </>
  );
}
