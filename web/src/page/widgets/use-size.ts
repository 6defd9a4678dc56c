import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Surface } from "../picture/plot";

/** An element's size, kept up to date through resizing, zooming and moves between screens. */
export function useSize(target: RefObject<Element | null>): ReadonlySignal<Surface | undefined> {
  const size = useSignal<Surface | undefined>(undefined);
  useLayoutEffect(() => {
    const element = target.current as Element;
    const listening = new AbortController();
    function measure() {
      const { clientWidth: width, clientHeight: height } = element;
      if (width > 0) size.value = { width, height, ratio: devicePixelRatio };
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
