import { effect, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Result } from "../../bridge";

/** Where the chains take most of a frame to draw, each glance costs one. */
const GLANCE_MS = { few: 100, crowd: 200 };
const CROWD = 4000;

/**
 * Copies results to a glance: at once while the chains rest, and otherwise at a pace that text can be read.
 * Frames between glances then change only a canvas, and need no layout. Returns a function that stops it.
 */
export function glanceAt(
  result: ReadonlySignal<Result | undefined>,
  isMoving: ReadonlySignal<boolean>,
  glance: Signal<Result | undefined>,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function look(): void {
    const latest = result.peek();
    const pause = (latest?.scene.chains ?? 0) > CROWD ? GLANCE_MS.crowd : GLANCE_MS.few;
    clearTimeout(timer);
    timer = glance.peek() === latest ? undefined : setTimeout(look, pause);
    glance.value = latest;
  }
  const stop = effect(() => {
    const [latest, mayWait] = [result.value, isMoving.value];
    if (latest !== glance.peek() && (!mayWait || timer === undefined)) look();
  });
  return () => {
    stop();
    clearTimeout(timer);
  };
}
