import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useWords } from "../context";
import { IconButton } from "./icon";

const CONFIRM_MS = 1500;

/** Copies text. Where the clipboard is denied, it offers the text already selected. */
export function CopyButton({ label, text }: { label: string; text(): string }) {
  const { say } = useWords();
  const copied = useSignal(false);
  const offered = useSignal<string | undefined>(undefined);

  useEffect(() => {
    if (!copied.value) return undefined;
    const timer = setTimeout(() => {
      copied.value = false;
    }, CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [copied.value]);

  async function copy() {
    const content = text();
    try {
      await navigator.clipboard.writeText(content);
      copied.value = true;
    } catch {
      offered.value = content;
    }
  }

  function withdraw() {
    offered.value = undefined;
  }

  return (
    <span class="copy">
      <IconButton icon={copied.value ? "check" : "copy"} label={label} onClick={copy} />
      <span class="unseen" role="status">
        {copied.value && say("copy.done")}
      </span>
      {offered.value !== undefined && (
        <label class="popover card">
          {say("copy.denied")}
          <textarea
            readOnly
            rows={4}
            value={offered.value}
            ref={selectAll}
            onBlur={withdraw}
            onKeyDown={({ key }) => key === "Escape" && withdraw()}
          />
        </label>
      )}
    </span>
  );
}

function selectAll(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.select();
}
