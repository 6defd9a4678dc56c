import { useSignal } from "@preact/signals";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { LiveRun, Schedule, SchedulePoint } from "../../../bridge";
import { usePlayground, useWords } from "../../context";
import { scheduleOf } from "../../model/edits";
import { curveAt, handlesOf, withHandle, withNewHandle, withoutHandle } from "../../model/schedule-edits";
import { clamp, fractionOf, type Span, ticksOf } from "../../picture/axis";
import { temperatureAt, temperatureSpan } from "../../picture/temperature-axis";
import { formatCount, formatNumber, formatPercent, formatTick } from "../../text/numbers";

/** How far each key moves a handle, as fractions of the plot. */
const NUDGES: Record<string, [across: number, up: number]> = {
  ArrowUp: [0, 0.025],
  ArrowDown: [0, -0.025],
  ArrowLeft: [-0.025, 0],
  ArrowRight: [0.025, 0],
};

/** The engine's own curve of the schedule, with handles that edit it. */
export function ScheduleCurve({ live }: { live: LiveRun }) {
  const { editor } = usePlayground();
  const { say } = useWords();
  const area = useRef<HTMLDivElement>(null);
  // The axis stays still during a drag, or the curve would slide away from the pointer.
  const drag = useSignal<{ handle: number; span: Span } | undefined>(undefined);
  /** The handle that a key has just added. */
  const toFocus = useRef<number>(null);
  const hintId = useId();

  useLayoutEffect(() => {
    if (toFocus.current === null) return;
    area.current?.querySelectorAll<HTMLElement>(".schedule-handle")[toFocus.current]?.focus();
    toFocus.current = null;
  });

  const drafted = scheduleOf(editor.scene.value);
  const schedule = drafted.kind === "auto" ? live.scene.schedule : drafted;
  const handles = handlesOf(schedule, live.curve);
  const span = drag.value?.span ?? temperatureSpan(live.curve);
  const heightOf = (temperature: number) =>
    temperature > 0 ? clamp(fractionOf(span, temperature), 0, 1) : 0;
  const set = (next: Schedule) => next !== schedule && editor.set({ schedule: next }, "schedule curve");

  function pointAt(across: number, up: number): SchedulePoint {
    return [Number(clamp(across, 0, 1).toFixed(3)), temperatureAt(span, clamp(up, 0, 1))];
  }

  function pointUnder({ clientX, clientY }: PointerEvent): SchedulePoint {
    const { left, bottom, width, height } = (area.current as HTMLElement).getBoundingClientRect();
    return pointAt((clientX - left) / width, (bottom - clientY) / height);
  }

  function grab(event: PointerEvent, handle: number) {
    event.stopPropagation();
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    drag.value = { handle, span };
  }

  function addHandle(event: PointerEvent) {
    if (event.button !== 0) return;
    const [drawn, handle] = withNewHandle(schedule, live.curve, pointUnder(event));
    set(drawn);
    grab(event, handle);
  }

  function pressKey(event: KeyboardEvent, handle: number) {
    const [progress, temperature] = handles[handle] as SchedulePoint;
    const nudge = NUDGES[event.key];
    if (nudge) {
      const [moved, warmed] = pointAt(progress + nudge[0], heightOf(temperature) + nudge[1]);
      set(withHandle(schedule, handle, [moved, nudge[1] ? warmed : temperature]));
    } else if (event.key === "Enter") {
      const neighbour = handles[handle + 1]?.[0] ?? (progress < 1 ? 1 : (handles[handle - 1]?.[0] ?? 0));
      const halfway = Number(((progress + neighbour) / 2).toFixed(3));
      const [drawn, added] = withNewHandle(schedule, live.curve, [halfway, curveAt(live.curve, halfway)]);
      set(drawn);
      toFocus.current = added;
    } else if (event.key === "Delete" || event.key === "Backspace") {
      set(withoutHandle(schedule, handle));
    } else return;
    event.preventDefault();
  }

  // A logarithmic axis has no place for 0, so where the curve reaches it the floor stands in.
  const ruled = ticksOf(span, 5);
  const ticks = live.curve.includes(0) ? [0, ...ruled.filter((tick) => heightOf(tick) > 0.1)] : ruled;
  const line = live.curve
    .map((temperature, index) => `${index / (live.curve.length - 1)},${1 - heightOf(temperature)}`)
    .join(" ");
  return (
    <div class="schedule">
      <div
        class="schedule-area"
        ref={area}
        onPointerDown={addHandle}
        onPointerMove={(event) =>
          drag.value && set(withHandle(schedule, drag.value.handle, pointUnder(event)))
        }
        onLostPointerCapture={() => {
          drag.value = undefined;
        }}
      >
        {ticks.map((tick) => (
          <span
            key={tick}
            class="schedule-rule"
            style={{ bottom: percent(heightOf(tick)) }}
            data-text={formatTick(tick)}
          />
        ))}
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,1 ${line} 1,1`} />
          <polyline points={line} />
        </svg>
        <Playhead />
        {handles.map(([progress, temperature], handle) => (
          <div
            key={handle}
            class="schedule-handle"
            style={{ left: percent(progress), bottom: percent(heightOf(temperature)) }}
            role="slider"
            tabIndex={0}
            aria-label={say("schedule.handle", { progress: formatPercent(progress) })}
            aria-describedby={hintId}
            aria-orientation="vertical"
            aria-valuenow={Math.round(100 * heightOf(temperature))}
            aria-valuetext={formatNumber(temperature, 3)}
            onPointerDown={(event) => grab(event, handle)}
            onDblClick={() => set(withoutHandle(schedule, handle))}
            onKeyDown={(event) => pressKey(event, handle)}
          />
        ))}
      </div>
      <div class="schedule-time note">
        <span>0</span>
        <span>{say("timeline.label")}</span>
        <span>{formatCount(live.scene.sweeps)}</span>
      </div>
      <span id={hintId} hidden>
        {say("schedule.keys")}
      </span>
    </div>
  );
}

function Playhead() {
  const { player } = usePlayground();
  const progress = Math.min(1, (player.glance.value?.sweep ?? 0) / Math.max(1, player.sweeps.value));
  return <span class="schedule-playhead" style={{ left: percent(progress) }} />;
}

function percent(fraction: number): string {
  return `${100 * fraction}%`;
}
