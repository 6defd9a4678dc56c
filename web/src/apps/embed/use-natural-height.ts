import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** A smaller change, in CSS pixels, may be rounding. Reporting it could make a frame's parent resize it for ever. */
const MIN_CHANGE = 2;

/** Reports the height that suits an embed's column whenever it changes, and anew for each `content`. */
export function useNaturalHeight(
  holder: RefObject<HTMLElement | null>,
  content: unknown,
  report: (height: number) => void,
): void {
  useLayoutEffect(() => {
    const column = holder.current as HTMLElement;
    let reported = 0;
    const sizes = new ResizeObserver(() => {
      // A stage whose code is still on its way has no picture.
      const picture = column.querySelector<HTMLElement>(".stage-picture, .waiting");
      if (!picture) return;
      const height = naturalHeight(column, picture);
      if (Math.abs(height - reported) < MIN_CHANGE) return;
      reported = height;
      report(height);
    });
    // In a frame of fixed height the column keeps its size, whatever happens to its parts.
    function observeParts() {
      for (const part of [column, ...column.querySelectorAll(":scope > *, .stage > *, .stage-body > *")])
        sizes.observe(part);
      const stage = column.querySelector(".stage");
      if (stage) mutations.observe(stage, { childList: true });
    }
    const mutations = new MutationObserver(observeParts);
    mutations.observe(column, { childList: true });
    observeParts();
    return () => {
      mutations.disconnect();
      sizes.disconnect();
    };
  }, [content]);
}

/** The picture stretches to fill a given height, so this counts it at the height that it would prefer. */
function naturalHeight(column: HTMLElement, picture: HTMLElement): number {
  return Math.ceil(
    column.scrollHeight + 2 * column.clientTop - picture.offsetHeight + preferredHeight(picture),
  );
}

/** getComputedStyle does not resolve a custom property to pixels, so this reads it through `flex-basis`. */
function preferredHeight(picture: HTMLElement): number {
  picture.style.flexBasis = "var(--picture-height)";
  const height = Number.parseFloat(getComputedStyle(picture).flexBasis);
  picture.style.flexBasis = "";
  return height;
}
