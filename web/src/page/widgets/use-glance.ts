import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Result } from "../../bridge";
import { usePlayground } from "../context";

const GLANCE_MS = 100;

/** The latest result, at a pace that text can be read and laid out. The last one always arrives. */
export function useGlance(): Result | undefined {
  const { result } = usePlayground().player;
  const glance = useSignal(result.peek());
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function look() {
      const changed = glance.peek() !== result.peek();
      timer = changed ? setTimeout(look, GLANCE_MS) : undefined;
      glance.value = result.peek();
    }
    const unsubscribe = result.subscribe(() => timer ?? look());
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [result]);
  return glance.value;
}
