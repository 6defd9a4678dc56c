import { useWords } from "../context";
import { TextInput } from "../widgets/fields";
import { type Hosting, isLocal, siteFrom } from "./hosting";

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
