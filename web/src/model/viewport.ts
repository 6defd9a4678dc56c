import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Entrant, Interval, Problem, Race, Region, Scene, View } from "../bridge";
import { between, fractionOf, type Span, tidy } from "../util/axis";
import { freeCoordinates, isSame, proposalOf } from "./edits";
import type { Run } from "./player";

/** How wide the window may be, as a multiple of the bounds. */
const MIN_WINDOW = 1e-6;
const MAX_WINDOW = 20;

/** A coordinate that is on screen, and the part of it that is visible. */
export interface ShownAxis extends Span {
  /** The coordinate's place in a state. */
  index: number;
  name: string;
  bounds: Interval;
}

/** A race, and the problem for which it was set up. */
interface ChosenRace {
  race?: Race;
  problem?: Problem;
}

/** The view state: axes, zoom, followed chain, regions and race. It never changes a run, so it is not part of undo. */
export class Viewport {
  readonly view: Signal<View>;
  readonly #run: ReadonlySignal<Run | undefined>;
  readonly #isSecond: boolean;
  readonly #scene = computed(() => this.#run.value?.scene);
  /** An opened scene and all its edits share one race, so undo never changes a race. */
  readonly #raceOf = new WeakMap<Scene, Signal<ChosenRace>>();
  readonly #shownScenes = new WeakSet<Scene>();
  /** The running scene's entry in `#raceOf`. */
  readonly #race = signal(signal<ChosenRace>({}));

  /** One axis in 1-D, two above, and none before the first run. A fixed coordinate is never one. */
  readonly axes = computed((): ShownAxis[] => {
    const coordinates = this.#run.value?.coordinates ?? [];
    const free = freeCoordinates(coordinates);
    const { axes, window } = this.view.value;
    const fits = axes?.length === 2 && axes.every((index) => free.includes(index));
    const chosen = fits ? axes : free.slice(0, 2);
    return chosen.flatMap((index, side) => {
      const coordinate = coordinates[index];
      return coordinate ? { ...coordinate, index, range: window?.[side] ?? coordinate.bounds } : [];
    });
  });

  /** The aspect ratio that the plot must have, or undefined if it may fill the available space. */
  readonly aspect = computed(() => {
    const [across, up] = this.axes.value;
    if (!this.sameScale.value || !across || !up || across.log || up.log) return undefined;
    return (across.bounds[1] - across.bounds[0]) / (up.bounds[1] - up.bounds[0]);
  });

  /**
   * The chosen race. If the problem has changed since, its target and any steps of the wrong dimension are dropped, and
   * so is the whole race if the problem lacks an entrant's method or proposal.
   */
  readonly race = computed((): Race | undefined => {
    const { race, problem: chosenFor } = this.#race.value.value;
    const run = this.#run.value;
    if (!race || isSame(run?.scene.problem, chosenFor)) return race;
    if (!run || run.scene.problem.kind !== chosenFor?.kind) return undefined;
    const { methods, proposals } = run.description.capabilities;
    const canRun = (entrant: Entrant) =>
      methods.includes(entrant.method ?? "anneal") && proposals.includes(proposalOf(entrant).kind ?? "auto");
    if (!race.entrants.every(canRun)) return undefined;
    const hasWrongLength = (field: unknown) =>
      Array.isArray(field) && field.length !== run.coordinates.length;
    const entrants = race.entrants.map(({ proposal, ...rest }) => ({
      ...rest,
      proposal:
        typeof proposal === "object" && Object.values(proposal).some(hasWrongLength)
          ? proposal.kind
          : proposal,
    }));
    return { entrants, evaluations: race.evaluations, runs: race.runs };
  });

  /** The view to store in a link, without axes or a window that no longer fit the dimension. */
  readonly shared = computed((): View => {
    const shown = this.axes.value;
    const { axes, window, ...rest } = this.view.value;
    return {
      axes: shown.length > 0 ? axes && shown.map(({ index }) => index) : undefined,
      window: window && shown.length > 0 ? shown.map(({ range }) => range) : undefined,
      ...rest,
      race: this.race.value,
    };
  });

  /** Whether a unit is as long across as it is up, so that circles look round. */
  readonly sameScale = computed(() => this.view.value.sameScale ?? false);
  readonly showsExact = computed(() => this.view.value.exact ?? true);
  readonly isMoved = computed(() => this.view.value.window !== undefined);
  /** The second of two runs may have fewer chains than the first, whose view it shares. */
  readonly followed = computed(() => {
    const { follow } = this.view.value;
    const chains = this.#isSecond ? this.#run.value?.live.scene.chains : undefined;
    return (follow ?? 0) >= (chains ?? Number.POSITIVE_INFINITY) ? undefined : follow;
  });

  readonly showsPath = computed(() => this.view.value.path ?? false);

  /** The chosen regions, or by default the two middle quarters of the horizontal axis. */
  readonly regions = computed((): Region[] => {
    const [across] = this.axes.value;
    if (this.view.value.regions || !across) return this.view.value.regions ?? [];
    const at = (fraction: number) => tidy(between({ range: across.bounds, log: across.log }, fraction), 6);
    return [0.25, 0.5].map((from) => ({ axes: [across.index], window: [[at(from), at(from + 0.25)]] }));
  });

  /** The second of two runs is given the first's viewport, and a change to the view of either is one to both. */
  constructor(run: ReadonlySignal<Run | undefined>, first?: Viewport) {
    this.view = first?.view ?? signal({});
    this.#isSecond = first !== undefined;
    this.#run = run;
    this.#scene.subscribe(
      (running) => running && this.#useRace(running, this.#raceOf.get(running) ?? this.#race.peek()),
    );
  }

  /** Whether `show` has been called for a scene, so that opening it again is a return by undo or redo. */
  hasShown(scene: Scene): boolean {
    return this.#shownScenes.has(scene);
  }

  /** Applies the view that the running scene came with. When undo returns to it, the user's race and regions stay. */
  show(view: View): void {
    const { axes, window, follow, path, picture, camera, sameScale, regions, race } = view;
    const exact = view.exact ?? this.view.peek().exact;
    const scene = this.#scene.peek();
    const isReturn = scene !== undefined && this.#shownScenes.has(scene);
    const chosen = isReturn ? this.view.peek().regions : undefined;
    batch(() => {
      this.view.value = {
        axes,
        window,
        follow,
        path,
        picture,
        camera,
        sameScale,
        regions: chosen ?? regions,
        exact,
      };
      if (!scene || isReturn) return;
      this.#shownScenes.add(scene);
      this.#useRace(scene, signal({ race, problem: scene.problem }));
    });
  }

  /** The race is stored in links, so the caller must have had the engine validate it. */
  setRace(race: Race | undefined): void {
    this.#race.peek().value = { race, problem: this.#scene.peek()?.problem };
  }

  setExact(isOn: boolean): void {
    this.#change({ exact: isOn ? undefined : false });
  }

  setPath(isOn: boolean): void {
    this.#change({ path: isOn || undefined });
  }

  setPicture(picture: View["picture"]): void {
    this.#change({ picture });
  }

  setCamera(camera: View["camera"]): void {
    this.#change({ camera });
  }

  setRegion(which: number, region: Region): void {
    this.#change({ regions: this.regions.peek().with(which, region) });
  }

  setSameScale(isOn: boolean): void {
    this.#change({ sameScale: isOn || undefined });
  }

  /** Choosing the coordinate that the other axis shows swaps the two. */
  showAxis(side: number, index: number): void {
    const old = this.axes.peek().map((axis) => axis.index);
    const axes = old.map((shown) => (shown === index ? (old[side] as number) : shown));
    this.#change({ axes: axes.with(side, index), window: undefined });
  }

  follow(chain: number | undefined): void {
    this.#change({ follow: chain });
  }

  /** Moves the window by a fraction of its size along each axis. */
  pan(by: number[]): void {
    this.#setWindow((side) => [by[side] ?? 0, 1 + (by[side] ?? 0)]);
  }

  /** Magnifies about a point, given as a fraction of the window along each axis. */
  zoom(factor: number, about: number[] = []): void {
    this.#setWindow((side) => {
      const anchor = about[side] ?? 0.5;
      return [anchor - anchor / factor, anchor + (1 - anchor) / factor];
    });
  }

  fit(): void {
    if (this.isMoved.peek()) this.#change({ window: undefined });
  }

  /** Clears the window and the regions, for when the bounds change. */
  reset(): void {
    this.#change({ window: undefined, regions: undefined });
  }

  #useRace(scene: Scene, race: Signal<ChosenRace>): void {
    this.#raceOf.set(scene, race);
    this.#race.value = race;
  }

  #setWindow(fractions: (side: number) => Interval): void {
    const axes = this.axes.peek();
    const window = axes.map((axis, side): Interval => {
      const [low, high] = fractions(side);
      return [between(axis, low), between(axis, high)];
    });
    const isUsable = ([low, high]: Interval, side: number) => {
      const { bounds, log } = axes[side] as ShownAxis;
      const whole = { range: bounds, log };
      const width = fractionOf(whole, high) - fractionOf(whole, low);
      return width >= MIN_WINDOW && width <= MAX_WINDOW;
    };
    if (window.every(isUsable)) this.#change({ window });
  }

  #change(change: View): void {
    this.view.value = { ...this.view.peek(), ...change };
  }
}
