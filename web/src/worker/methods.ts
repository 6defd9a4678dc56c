import type { Progress } from "../bridge/api";
import type { Result } from "../bridge/reply-types";
import { exactCurve } from "./exact-curve";
import type { CallGo } from "./go";
import type { ForwardedMethods, Handle, Method, Methods } from "./protocol";
import { Slicer } from "./slices";

const SLICE_MILLISECONDS = 20;
/** Recording trails slows the end of every slice, so a call with a deadline uses one slice of up to this length. */
const LONGEST_SLICE_MILLISECONDS = 80;

/** One call in progress. */
export interface Task {
  cancelled: boolean;
  report(progress: Progress): void;
}

type Handlers = {
  [Name in Exclude<Method, keyof ForwardedMethods>]: (
    task: Task,
    ...args: Parameters<Methods[Name]>
  ) => ReturnType<Methods[Name]> | Promise<ReturnType<Methods[Name]>>;
};

interface LiveRunState {
  slicer: Slicer;
  /** Settles when all earlier calls on this run have settled. */
  queue: Promise<unknown>;
}

/** The methods whose first argument is a live run, apart from those that `Handlers` implements. */
const QUEUED: Method[] = ["watch", "focus", "recordPath", "inspect", "countFlow", "preview", "steer"];

export type Dispatcher = (task: Task, method: Method, args: unknown[]) => unknown;

/** Implements the worker's methods on Go's calls. */
export function createDispatcher(go: CallGo): Dispatcher {
  const liveRuns = new Map<Handle, LiveRunState>();

  const slicerFor = (run: Handle) => new Slicer((sweeps) => go("advance", run, sweeps));

  function enqueue<T>(run: Handle, work: (slicer: Slicer) => T | Promise<T>): Promise<T> {
    const live = liveRuns.get(run);
    if (!live) throw new Error(`there is no run ${run}`);
    const outcome = live.queue.then(() => work(live.slicer));
    live.queue = outcome.catch(() => undefined);
    return outcome;
  }

  async function runTo(
    task: Task,
    run: Handle,
    slicer: Slicer,
    from: number,
    sweeps: number,
  ): Promise<Result> {
    await slicer.work(sweeps - from, SLICE_MILLISECONDS, (done) => {
      task.report({ sweep: from + done, sweeps });
      return !task.cancelled;
    });
    return go("result", run);
  }

  const handlers: Handlers = {
    exactCurve: (task, ...args) => exactCurve(go, () => !task.cancelled, ...args),

    cheapLandscape(_, scene, grid, mostWork) {
      const { sign, work, model } = go("describe", scene);
      const isCheap = !model && grid.size.reduce((total, cells) => total * cells, work) <= mostWork;
      return isCheap ? { sign, energies: go("landscape", scene, grid) } : undefined;
    },

    fill(_, given) {
      const { handle, scene } = go("start", given, false);
      go("close", handle);
      return scene;
    },

    async run(task, given) {
      const { handle, scene } = go("start", given, false);
      try {
        return await runTo(task, handle, slicerFor(handle), 0, scene.sweeps);
      } finally {
        go("close", handle);
      }
    },

    start(_, scene) {
      const started = go("start", scene, true);
      liveRuns.set(started.handle, { slicer: slicerFor(started.handle), queue: Promise.resolve() });
      return started;
    },

    advance: (task, run, sweeps, milliseconds) =>
      enqueue(run, async (slicer) => {
        const slice = Number.isFinite(milliseconds)
          ? Math.min(Math.max(1, milliseconds), LONGEST_SLICE_MILLISECONDS)
          : SLICE_MILLISECONDS;
        const lastStart = performance.now() + milliseconds - slice / 2;
        await slicer.work(sweeps, slice, () => !task.cancelled && performance.now() < lastStart);
        return go("result", run);
      }),

    seek: (task, run, sweep) =>
      enqueue(run, (slicer) => runTo(task, run, slicer, go("rewind", run, sweep), sweep)),

    close(_, handle) {
      function close() {
        liveRuns.delete(handle);
        go("close", handle);
      }
      return liveRuns.has(handle) ? enqueue(handle, close) : close();
    },

    async runTimed(task, given) {
      const began = performance.now();
      const { handle, scene } = go("start", given, false);
      try {
        await slicerFor(handle).work(scene.sweeps, SLICE_MILLISECONDS, () => !task.cancelled);
        const { result, outcome } = go("finishOfSearch", handle);
        return { result, outcome: { ...outcome, seconds: (performance.now() - began) / 1000 } };
      } finally {
        go("close", handle);
      }
    },

    async runWithin(task, given, evaluations) {
      const { handle, scene } = go("startWithin", given, evaluations);
      try {
        await slicerFor(handle).work(scene.sweeps, SLICE_MILLISECONDS, () => !task.cancelled);
        return go("record", handle, evaluations);
      } finally {
        go("close", handle);
      }
    },
  };

  return (task, method, args) => {
    if (method in handlers) return Reflect.apply(handlers[method as keyof Handlers], null, [task, ...args]);
    const forward = () => Reflect.apply(go, null, [method, ...args]);
    return QUEUED.includes(method) ? enqueue(args[0] as Handle, forward) : forward();
  };
}
