// The elements around every kind's canvas.

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, RefObject } from "preact";
import { useId, useRef } from "preact/hooks";
import { usePlayground, useThrottledResult } from "../../playground/context";
import { acrossBox, type Box, type Point, type Surface, upBox } from "../../render/plot";
import { useSize } from "../../render/use-size";
import { formatCount, formatNumber, formatPercent, formatState, formatValue } from "../../text/numbers";
import { joinSentences } from "../../text/words";
import { useWords } from "../../ui/appearance";

export interface PictureCanvas {
  holder: RefObject<HTMLDivElement | null>;
  canvas: RefObject<HTMLCanvasElement | null>;
  size: ReadonlySignal<Surface | undefined>;
}

export function usePictureCanvas(): PictureCanvas {
  const holder = useRef<HTMLDivElement>(null);
  return { holder, canvas: useRef<HTMLCanvasElement>(null), size: useSize(holder) };
}

interface FrameProps {
  picture: PictureCanvas;
  class: string | undefined;
  label: string;
  isDrawn: boolean;
  /** Keyboard help. Without it the canvas is not focusable. */
  keys: string | undefined;
  /** What the picture holds, for a reader who cannot see it. */
  summary?: ComponentChildren;
  /** What is under the pointer or the cursor. */
  children: ComponentChildren;
}

export function PictureFrame(props: FrameProps) {
  const { holder, canvas, size } = props.picture;
  const { width = 0, height = 0 } = size.value ?? {};
  const helpId = useId();
  return (
    <div class="landscape" ref={holder}>
      <canvas
        ref={canvas}
        class={props.class}
        style={{ width: `${width}px`, height: `${height}px`, opacity: props.isDrawn ? 1 : 0 }}
        tabIndex={props.keys ? 0 : undefined}
        role="img"
        aria-label={props.label}
        aria-describedby={helpId}
      />
      <span id={helpId} hidden>
        <RunSummary /> {props.summary} {props.keys}
      </span>
      <div role="status">{props.children}</div>
    </div>
  );
}

/** What the picture shows at this moment, for a reader who cannot see it. */
function RunSummary() {
  const { say } = useWords();
  const result = useThrottledResult();
  const coordinates = usePlayground().player.coordinates.value;
  if (!result) return null;
  const { sweep, temperature, energies, best, minima } = result;
  const signed = (energy: number) => formatValue(result.sign * energy);
  const [fullest] = minima.toSorted((one, other) => other.share - one.share);
  return joinSentences(
    say("summary.run", {
      chains: formatCount(energies.length),
      sweep: formatCount(sweep),
      temperature: formatNumber(temperature, 3),
      best: best.feasible ? signed(best.energy) : say("best.infeasible"),
    }),
    fullest &&
      coordinates.length > 0 &&
      say("summary.well", {
        share: formatPercent(fullest.share, 2),
        place: formatState(fullest.state, coordinates),
        value: signed(fullest.energy),
      }),
  );
}

interface MarkProps {
  box: Box;
  /** In the canvas's CSS pixels. */
  place: Point;
  children: ComponentChildren;
}

/** A marker on the picture, with a tooltip on the side that has room. */
export function ProbeMark({ box, place: [x, y], children }: MarkProps) {
  return (
    <div
      class="probe"
      style={{ left: `${x}px`, top: `${y}px` }}
      data-left={x > acrossBox(box, 0.7)}
      data-below={y < upBox(box, 0.75)}
    >
      <div class="probe-values">{children}</div>
    </div>
  );
}
