import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Point, Surface } from "../picture/plot";

/** The CSS zoom that a presentation applies. */
function zoomOf(element: Element): number {
  return element.currentCSSZoom ?? 1;
}

/** A place in the window, in an element's own CSS pixels from its top left corner. */
export function placeIn(element: Element, [x, y]: Point): Point {
  const { left, top } = element.getBoundingClientRect();
  return [(x - left) / zoomOf(element), (y - top) / zoomOf(element)];
}

/** An element's size, kept up to date through resizing, zooming and moves between screens. */
export function useSize(target: RefObject<Element | null>): ReadonlySignal<Surface | undefined> {
  const size = useSignal<Surface | undefined>(undefined);
  useLayoutEffect(() => {
    const element = target.current as Element;
    const listening = new AbortController();
    function measure() {
      const { clientWidth: width, clientHeight: height } = element;
      if (width > 0) size.value = { width, height, ratio: devicePixelRatio * zoomOf(element) };
    }
    function watchRatio() {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      const changed = () => {
        measure();
        watchRatio();
      };
      query.addEventListener("change", changed, { once: true, signal: listening.signal });
    }
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    watchRatio();
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, []);
  return size;
}
