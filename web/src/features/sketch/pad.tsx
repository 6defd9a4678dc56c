import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { usePlayground } from "../../playground/context";
import { useWords } from "../../ui/appearance";
import { clamp } from "../../util/axis";
import { EXTENT, LEVEL, type Point, profileOf, withHeight, withStroke } from "./points";
import { problemOf } from "./scene";

const SAMPLES = 500;
const GRID = "M0 25H100M0 50H100M0 75H100M25 0V100M50 0V100M75 0V100";

/** How far each key raises the chosen point, or moves the choice to the right. */
const RAISES: Record<string, number> = { ArrowUp: 2, ArrowDown: -2, PageUp: 10, PageDown: -10 };
const MOVES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

interface PadProps {
  /** Undefined if the formula has no curve that the pad can show. A stroke then begins a new one. */
  points: Point[] | undefined;
  describedBy: string;
  onChange(points: Point[], gesture?: string): void;
}

export function Pad({ points, describedBy, onChange }: PadProps) {
  const { say } = useWords();
  const area = useRef<SVGSVGElement>(null);
  const stroke = useSignal<{ pointer: number; places: Point[] } | undefined>(undefined);
  const wanted = useSignal(0);
  const curve = useCurve(points);
  const base = points ?? LEVEL;
  const chosen = Math.min(wanted.value, base.length - 1);
  const [chosenX, chosenY] = base[chosen] as Point;

  function placeOf({ clientX, clientY }: PointerEvent): Point {
    const { left, bottom, width, height } = (area.current as Element).getBoundingClientRect();
    return [(EXTENT * (clientX - left)) / width, (EXTENT * (bottom - clientY)) / height];
  }

  function begin(event: PointerEvent) {
    if (event.button !== 0 || stroke.value) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    stroke.value = { pointer: event.pointerId, places: [placeOf(event)] };
  }

  function extend(event: PointerEvent) {
    if (stroke.value?.pointer !== event.pointerId) return;
    // A quick stroke has several places to a frame. Not every browser lists them.
    const events = "getCoalescedEvents" in event ? event.getCoalescedEvents() : [];
    const added = (events.length > 0 ? events : [event]).map(placeOf);
    stroke.value = { ...stroke.value, places: [...stroke.value.places, ...added] };
  }

  function end(event: PointerEvent) {
    if (stroke.value?.pointer !== event.pointerId) return;
    const { places } = stroke.value;
    stroke.value = undefined;
    if (event.type === "pointerup") onChange(withStroke(base, places));
  }

  function press(event: KeyboardEvent) {
    const [raise, move] = [RAISES[event.key], MOVES[event.key]];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (raise) onChange(withHeight(base, chosen, chosenY + raise), `sketch ${chosen}`);
    else if (move) wanted.value = clamp(chosen + move, 0, base.length - 1);
    else if (event.key === "Escape" && stroke.value) stroke.value = undefined;
    else return;
    event.preventDefault();
  }

  return (
    <div
      class="sketch-pad"
      role="slider"
      tabIndex={0}
      aria-label={say("sketch.pad")}
      aria-describedby={describedBy}
      aria-orientation="vertical"
      aria-valuemin={0}
      aria-valuemax={EXTENT}
      aria-valuenow={chosenY}
      aria-valuetext={say("sketch.point", { number: chosen + 1, count: base.length, x: chosenX, y: chosenY })}
      data-drawing={stroke.value !== undefined}
      onPointerDown={begin}
      onPointerMove={extend}
      onPointerUp={end}
      onPointerCancel={end}
      onKeyDown={press}
    >
      <svg ref={area} viewBox={`0 0 ${EXTENT} ${EXTENT}`} preserveAspectRatio="none" aria-hidden="true">
        <path class="sketch-grid" d={GRID} />
        {points && curve && (
          <g class="sketch-curve">
            <path d={`${pathOf(curve)}V${EXTENT}H0z`} />
            <path d={pathOf(curve)} />
          </g>
        )}
        <path class="sketch-points" d={base.map((point) => pathOf([point])).join("")} />
        <path class="sketch-chosen" d={pathOf([[chosenX, chosenY]])} />
        {stroke.value && <path class="sketch-stroke" d={pathOf(profileOf(stroke.value.places))} />}
      </svg>
    </div>
  );
}

/** A single point is a line of no length, which its round ends make a dot. */
function pathOf(points: Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(2)} ${(EXTENT - y).toFixed(2)}`).join("L")}h0`;
}

/** The engine's values of the formula, so that the pad shows what anneals. The old ones stay until the new arrive. */
function useCurve(points: Point[] | undefined): Point[] | undefined {
  const { engine, player } = usePlayground();
  const curve = useSignal<Point[] | undefined>(undefined);
  useEffect(() => {
    if (!points) return;
    let isLatest = true;
    const xs = Array.from({ length: SAMPLES + 1 }, (_, index) => (EXTENT * index) / SAMPLES);
    const show = (heights: Float64Array | undefined) => {
      if (isLatest) curve.value = heights && xs.map((x, index) => [x, heights[index] as number]);
    };
    // The stage says so if the engine has failed.
    engine.tabulate({ problem: problemOf(points) }, xs).then(show, () => show(undefined));
    return () => {
      isLatest = false;
    };
  }, [points, player.failure.value]);
  return curve.value;
}
