import { useWords } from "../../context";
import { CopyField } from "../../widgets/copy-button";
import { TextInput } from "../../widgets/fields";
import { Button } from "../../widgets/section";
import { saveScene } from "../download";
import { type Hosting, isLocal, siteFrom } from "../hosting";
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
  const site = hosting.site.value ?? hosting.own;
  return (
    <>
      {hosting.isOwnLocal && <SiteField hosting={hosting} />}
      <LocalWarning site={site} />
      <CopyField label={say("link.label")} action={say("link.copy")} text={`${site}#${fragment}`} />
      <p class="note">{say("link.explain")}</p>
    </>
  );
}

export function SiteField({ hosting }: { hosting: Hosting }) {
  const { say } = useWords();
  function commit(text: string): string | undefined {
    const site = siteFrom(text);
    if (!site && text.trim()) return say("site.bad");
    hosting.give(site);
    return undefined;
  }
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child.
    <label class="stacked">
      {say("site.ask")}
      <TextInput
        value={hosting.given.value ?? ""}
        placeholder="https://example.com/anneal/"
        onCommit={commit}
      />
    </label>
  );
}

export function LocalWarning({ site }: { site: string }) {
  const { say } = useWords();
  if (!isLocal(site)) return null;
  return (
    <p class="finding" role="status">
      {say("site.local", { host: new URL(site).host })}
    </p>
  );
}
