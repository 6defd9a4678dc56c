// Turns a 3-D picture by mouse, finger and keys. Nothing moves by itself.

import type { Viewport } from "../../model/viewport";
import { type CameraRules, cameraOf } from "../../render/surface/camera";
import { followPress } from "../../ui/press";

const DEGREES_PER_PIXEL = 0.4;
const KEY_DEGREES = 10;

/** Each key turns the picture as a drag in its direction would. */
export const ARROWS: Record<string, [rightwards: number, downwards: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const hasModifier = ({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  ctrlKey || metaKey || altKey;

/**
 * Listens until `signal` aborts. A finger must set off sideways, so that a vertical swipe scrolls the page. Whatever is
 * done with Shift is left to the caller, and so is the wheel.
 */
export function listenForTurning(
  element: HTMLElement,
  viewport: Viewport,
  rules: CameraRules,
  signal: AbortSignal,
): void {
  function turn(rightwards: number, downwards: number) {
    const [azimuth, elevation] = cameraOf(viewport.view.peek().camera, rules);
    viewport.setCamera(cameraOf([azimuth - rightwards, elevation + downwards], rules));
  }

  function press(down: PointerEvent) {
    if (down.shiftKey) return;
    let last = down;
    followPress(down, {
      drag(event) {
        const [across, along] = [event.clientX - last.clientX, event.clientY - last.clientY];
        last = event;
        if (!signal.aborted) turn(DEGREES_PER_PIXEL * across, DEGREES_PER_PIXEL * along);
      },
    });
    // The drag then goes on outside an embed's frame.
    if (down.button === 0) element.setPointerCapture(down.pointerId);
  }

  function type(event: KeyboardEvent) {
    const arrow = event.shiftKey ? undefined : ARROWS[event.key];
    if (hasModifier(event) || !(arrow || event.key === "0")) return;
    event.preventDefault();
    if (arrow) turn(KEY_DEGREES * arrow[0], KEY_DEGREES * arrow[1]);
    else viewport.setCamera(undefined);
  }

  element.addEventListener("pointerdown", press, { signal });
  element.addEventListener("keydown", type, { signal });
}
