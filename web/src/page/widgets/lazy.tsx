import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { useWords } from "../context";

/** A component whose code is fetched when it is first shown, to keep the first load small. */
export function lazy<Props extends object>(
  fetchCode: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const fetched = signal<{ Component?: FunctionComponent<Props> } | undefined>(undefined);
  async function start() {
    if (fetched.peek()?.Component) return;
    fetched.value = { Component: await fetchCode().catch(() => undefined) };
  }
  return function Lazy(props) {
    const { say } = useWords();
    useEffect(() => void start(), []);
    if (!fetched.value) return null;
    const { Component } = fetched.value;
    if (Component) return <Component {...props} />;
    return (
      <p class="fault" role="alert">
        {say("load.partFailed")}
      </p>
    );
  };
}
