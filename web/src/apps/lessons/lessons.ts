// Each lesson's scene, and how it is embedded. Its text is in text/, and a test checks the text's claims against the scene.
import type { Interval, Problem, Scene, Schedule, Topic } from "../../bridge";
import { DEFAULT_OPTIONS, type EmbedOptions } from "../../features/share/embed-options";
import { cooling, cube, gaussian } from "../../model/scene-shorthands";
import { panelsWith } from "../../model/topics";
import type { PaperId } from "./papers";

export type LessonId =
  | "no-gradient"
  | "hot-and-cold"
  | "mean-energy"
  | "balance"
  | "metropolis-hastings"
  | "cooling"
  | "one-step"
  | "freezing"
  | "puzzle";

export interface Exhibit {
  scene: Scene;
  /** The views on offer. The first is open. */
  topics: Topic[];
  /** Lines of the scene's model, to be read above it. */
  listing?: string;
}

export interface Lesson extends Exhibit {
  /** The text after "#" in the lesson's link, so it never changes. */
  id: LessonId;
  /** The same point on a few bits, where every state can be seen. */
  onBits?: Exhibit;
  /** The same problem, with its rules stated as constraints. */
  withConstraints?: Exhibit;
  /** Which of the prediction's choices is right, counted from 0. */
  answer: number;
  papers?: PaperId[];
}

type Slider = [name: string, value: number, min: number, max: number];

function formula(energy: string, bounds: Interval[], ...sliders: Slider[]): Problem {
  const params = sliders.map(([name, value, min, max]) => [name, { value, min, max }]);
  return { kind: "formula", energy, bounds, params: Object.fromEntries(params) };
}

const constant = (temperature: number): Schedule => ({ kind: "constant", temperature });

const TILTED = formula("(x^2 - 1)^2 + a*x", [[-2, 2]], ["a", 0.3, -1, 1]);
const THREE_BITS: Problem = { kind: "bits", n: 3, energy: "x1 + x2 + x3 - 2*x1*x2*x3" };
const HALVES = [
  { axes: [0], window: [[-2, 0] as Interval] },
  { axes: [0], window: [[0, 2] as Interval] },
];

/** A line that ends at NaN is not drawn. */
const BOARD = `draw rect(i - 0.5, j - 0.5, 1, 1) for i=1..N, j=1..N if mod(i + j, 2) == 0
draw line(i, q[i], if(attack(i, j), j, 0/0), q[j], "red") for i=1..N, j=i+1..N
draw text(i, q[i], "♛") for i=1..N`;

const QUEENS_COUNTED = `N = 8
unknown q[1..N] in 1..N
attack(i, j) = q[i] == q[j] or abs(q[i] - q[j]) == j - i
attacks = sum(i=1..N, j=i+1..N, attack(i, j))
minimize min(attacks, cap)`;

const QUEENS_CONSTRAINED = `unknown q in permutation(N)
attack(i, j) = abs(q[i] - q[j]) == j - i
subject to not attack(i, j) for i=1..N, j=i+1..N`;

export const LESSONS: Lesson[] = [
  {
    id: "no-gradient",
    scene: {
      problem: formula("x^2 + y^2 + A*(2 - cos(2pi*x) - cos(2pi*y))", cube(2, 4.5), ["A", 2, 0, 10]),
      chains: 256,
      sweeps: 5000,
      schedule: cooling(3, 0.15),
      // Too short to jump from one dimple to the next, which would let greedy search win with no climbing.
      proposal: gaussian(0.2),
      view: { exact: false },
    },
    topics: ["baselines"],
    answer: 1,
    papers: ["kirkpatrick"],
  },
  {
    id: "hot-and-cold",
    scene: {
      problem: formula("min(k*(x + 1)^2, (x - 1)^2)", [[-2.5, 2.5]], ["k", 4, 1, 16]),
      chains: 2048,
      sweeps: 2000,
      schedule: cooling(200, 0.01),
      proposal: gaussian(1.2),
    },
    topics: ["equilibrium"],
    onBits: {
      scene: {
        problem: { kind: "bits", n: 4, energy: "ones = x1 + x2 + x3 + x4\nif(ones = 0, 0, (4 - ones)/2)" },
        chains: 2048,
        sweeps: 1000,
        schedule: cooling(10, 0.05),
        proposal: { kind: "flip-each", probability: 0.4 },
      },
      topics: ["equilibrium"],
    },
    answer: 2,
  },
  {
    id: "mean-energy",
    scene: {
      problem: TILTED,
      chains: 2048,
      sweeps: 2000,
      schedule: cooling(20, 0.01),
      proposal: gaussian(1),
    },
    topics: ["energy"],
    answer: 0,
  },
  {
    id: "balance",
    scene: {
      problem: TILTED,
      start: [1],
      chains: 2048,
      sweeps: 600,
      schedule: constant(0.5),
      proposal: gaussian(0.4),
      view: { regions: HALVES },
    },
    topics: ["balance"],
    onBits: {
      scene: {
        problem: THREE_BITS,
        start: [1, 1, 1],
        chains: 2048,
        sweeps: 60,
        schedule: constant(1),
        proposal: "flip",
      },
      topics: ["balance"],
    },
    answer: 2,
    papers: ["metropolis"],
  },
  {
    id: "metropolis-hastings",
    scene: {
      problem: formula("(x^2 - 1)^2", [[-2, 2]]),
      chains: 2048,
      sweeps: 600,
      schedule: constant(0.6),
      proposal: { kind: "drift", scale: 0.5, drift: 0.1 },
      view: { regions: HALVES, follow: 0 },
    },
    topics: ["move", "balance"],
    onBits: {
      scene: {
        problem: THREE_BITS,
        chains: 2048,
        sweeps: 60,
        schedule: constant(1),
        proposal: { kind: "flip-each", probability: 0.3 },
      },
      topics: ["balance", "settings"],
    },
    answer: 1,
    papers: ["metropolis", "hastings"],
  },
  {
    id: "cooling",
    scene: {
      problem: formula("(x^2 + y - 11)^2 + (x + y^2 - 7)^2", cube(2, 5)),
      chains: 1024,
      sweeps: 2000,
      schedule: cooling(300, 0.03),
      proposal: gaussian(0.3),
    },
    topics: ["run", "settings"],
    answer: 2,
    papers: ["kirkpatrick"],
  },
  {
    id: "one-step",
    scene: { problem: TILTED, chains: 2048, sweeps: 600, schedule: constant(0.5), proposal: gaussian(0.5) },
    topics: ["one-step"],
    answer: 1,
  },
  {
    id: "freezing",
    scene: {
      problem: formula("b*(x^2 - 1)^2 + 0.3x", [[-1.6, 1.6]], ["b", 2, 0.1, 4]),
      chains: 1024,
      sweeps: 1500,
      schedule: cooling(4, 0.02),
      proposal: gaussian(0.2),
      view: { versus: { sweeps: 30_000, stretch: true } },
    },
    topics: ["equilibrium", "settings"],
    answer: 1,
    papers: ["kirkpatrick"],
  },
  {
    id: "puzzle",
    scene: {
      problem: {
        kind: "formula",
        energy: `${QUEENS_COUNTED}\n\n${BOARD}`,
        params: { cap: { value: 28, min: 1, max: 28, step: 1 } },
      },
      chains: 256,
      sweeps: 1000,
      schedule: cooling(1, 0.1),
      proposal: "single",
    },
    topics: ["run"],
    listing: QUEENS_COUNTED,
    withConstraints: {
      scene: {
        problem: {
          kind: "formula",
          energy: `${QUEENS_CONSTRAINED}\n\n${BOARD}`,
          params: { N: { value: 8, min: 3, max: 30, step: 1 } },
        },
      },
      topics: ["run"],
      listing: QUEENS_CONSTRAINED,
    },
    answer: 2,
  },
];

/** The scene and the embed options that show an exhibit. */
export function embeddingOf({ scene, topics }: Exhibit): { scene: Scene; options: EmbedOptions } {
  const [topic] = topics;
  const [panel] = panelsWith(topics.slice(0, 1));
  return {
    scene: { ...scene, view: { ...scene.view, panel, topic } },
    options: {
      ...DEFAULT_OPTIONS,
      controls: ["play", "timeline", "temperature", "sliders", "speed"],
      panels: panelsWith(topics),
      topics,
      autoplay: false,
    },
  };
}
