import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { useWords } from "./appearance";
import { Button } from "./buttons";

/**
 * Incremented to retry every failed import at once. A reload is needed instead if the browser caches failed imports,
 * or if the host has replaced the files.
 */
const retries = signal(0);

/**
 * A module's component, whose code is fetched when it is first shown, to keep the first load small. If it
 * takes `onClose`, so does the message that stands in for it after a failure.
 */
export function lazy<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  const fetched = signal<Module | "waiting" | "failed">("waiting");

  async function start() {
    if (typeof fetched.peek() !== "string") return;
    fetched.value = "waiting";
    fetched.value = await Promise.all([load(), import("./part-support")]).then(
      ([code]) => code,
      () => "failed" as const,
    );
  }

  function Lazy(props: { onClose?(): void }) {
    useEffect(() => void start(), [retries.value]);
    const code = fetched.value;
    if (code === "waiting") return null;
    if (code === "failed") return <LoadFailure onClose={props.onClose} />;
    const Component = code[name] as FunctionComponent<typeof props>;
    return <Component {...props} />;
  }
  return Lazy as Module[Name];
}

function LoadFailure({ onClose }: { onClose?(): void }) {
  const { say } = useWords();
  return (
    <div class="fault with-action missing" role="alert">
      {say("load.partFailed")}
      <div class="actions">
        <Button text={say("load.retry")} onClick={() => retries.value++} />
        {onClose && <Button text={say("notice.dismiss")} onClick={onClose} />}
      </div>
    </div>
  );
}
