import type { Best, Fault } from "../../bridge/reply-types";
import type { FilledScene } from "../../bridge/scene";

/** A run at one moment. Like the bridge, it reports the energy, which is minus a maximised formula. */
export interface Moment {
  sweep: number;
  sweeps: number;
  temperature: number;
  /** Where `feasible` is false, it is only the state that is nearest to meeting the constraints. */
  best: Best;
  /** The second of two runs. `sweep` and `sweeps` above are then the timeline's, which counts the longer run's. */
  versus?: Moment;
}

/** The `detail` of each event that the element sends. An iframe posts the same fields, with `type`. */
export interface EventDetails {
  /** The scene that the article gave has opened. */
  "anneal-ready": { scene: FilledScene };
  /** The reader or a script has changed the scene. */
  "anneal-change": { scene: FilledScene };
  /** The run has moved. */
  "anneal-progress": Moment;
  "anneal-ended": Moment;
  "anneal-error": { error: Fault };
  /** The height in CSS pixels that suits the embed's present width. */
  "anneal-resize": { height: number };
}

type EventType = keyof EventDetails;
export type Emit = <Type extends EventType>(type: Type, detail: EventDetails[Type]) => void;

export const EVENT_TYPES: EventType[] = [
  "anneal-ready",
  "anneal-change",
  "anneal-progress",
  "anneal-ended",
  "anneal-error",
  "anneal-resize",
];

/** What a script can tell an embed to do. Commands given before the scene has opened wait for it. */
export interface Commands {
  /** From the start, if the run has ended. */
  play(): void;
  pause(): void;
  /** Goes to a sweep, and carries on if it was playing. */
  seek(sweep: number): void;
  /** Pauses at a fraction of the run, from 0 to 1. It suits a scroll position. */
  scrub(fraction: number): void;
  /** Moves a parameter under the live chains, as dragging its slider does. Follow it with `setParam`. */
  previewParam(name: string, value: number): void;
  /** Sets a parameter, and replays the run with it. */
  setParam(name: string, value: number): void;
  /** Holds the temperature from now on. */
  hold(temperature: number): void;
}

export const COMMANDS = [
  "play",
  "pause",
  "seek",
  "scrub",
  "previewParam",
  "setParam",
  "hold",
] as const satisfies (keyof Commands)[];
