// A sketch as an ordinary formula, and back.
import { batch } from "@preact/signals";
import type { Problem, Scene } from "../../bridge";
import { SETTINGS } from "../../model/automatic";
import type { Editor } from "../../model/editor";
import { isSame, withProblem } from "../../model/edits";
import { cooling, gaussian } from "../../model/scene-shorthands";
import { EXTENT, type Point } from "./points";

/**
 * Cubic Hermite interpolation. The slope at a point is the harmonic mean of the chords beside it, or 0 at a turn,
 * so the curve is monotone between any two points. The formula works the slopes out, so edited lists keep that.
 * Links hold this text, and can be sketched on only while it stays as it is.
 */
const CURVE = `w(i) = X[i+1] - X[i]
chord(i) = (Y[i+1] - Y[i])/w(i)
blend(a, b) = if(a*b > 0, 2*a*b/(a + b), 0)
slope(i) = blend(chord(max(i - 1, 1)), chord(min(i, len(X) - 1)))
bend(i, t) = (1 - t)*slope(i) - t*slope(i + 1)
rise(i, t) = w(i)*t*(chord(i)*t*(3 - 2t) + (1 - t)*bend(i, t))
Y[1] + sum(i=1..len(X)-1, rise(i, clamp((x - X[i])/w(i), 0, 1)))`;

const PARTS = /^# A sketch.*\nX *= *\[([\d\s.,]*)\] *\nY *= *\[([\d\s.,]*)\] *\n([\s\S]*)$/;

/** Automatic settings would spend most of the run frozen, with steps that jump every hill. These are for watching. */
const FOR_WATCHING = { schedule: cooling(60, 1), proposal: gaussian(6) };

export function problemOf(points: Point[]): Problem {
  const energy = `# A sketch through the points (X, Y)
X = [${points.map(([x]) => x).join(", ")}]
Y = [${points.map(([, y]) => y).join(", ")}]
${CURVE}`;
  return { kind: "formula", energy, bounds: [[0, EXTENT]] };
}

/** Undefined unless the pad would show just what the formula says. */
export function pointsOf({ kind, energy = "", bounds, names }: Problem): Point[] | undefined {
  const [, across = "", up = "", curve = ""] = PARTS.exec(energy) ?? [];
  const isPlain = kind === "formula" && bounds?.length === 1 && !names && curve.trim() === CURVE;
  const [xs, ys] = [numbersIn(across), numbersIn(up)];
  const fits = [...xs, ...ys].every((value) => value >= 0 && value <= EXTENT);
  const rises = xs.every((x, index) => x > (xs[index - 1] ?? -1));
  const spans = isSame([xs[0], xs.at(-1)], [0, EXTENT]);
  if (!isPlain || !fits || !rises || !spans || xs.length !== ys.length) return undefined;
  return xs.map((x, index) => [x, ys[index] as number]);
}

/** An empty entry is NaN, not 0. */
const numbersIn = (list: string) =>
  list.split(",").map((entry) => (entry.trim() ? Number(entry) : Number.NaN));

const THREE_WELLS: Point[] = [
  [0, 90],
  [16, 40],
  [33, 70],
  [49, 28],
  [66, 60],
  [83, 12],
  [100, 88],
];

export const FIRST_SKETCH: { scene: Scene } = {
  scene: {
    problem: problemOf(THREE_WELLS),
    seed: 1,
    ...FOR_WATCHING,
  },
};

/** One step of undo, unless it goes on with a `gesture`. The settings that the user has chosen are kept. */
export function setPoints(editor: Editor, points: Point[], gesture?: string): void {
  const { scene: old, fromPreset } = editor.history.present.peek();
  const problem = problemOf(points);
  if (problem.energy === old.problem.energy && pointsOf(old.problem)) return;
  const redrawn: Scene = pointsOf(old.problem)
    ? withProblem(old, { energy: problem.energy })
    : { problem, seed: old.seed };
  // As a preset's do, these settings become automatic again when another formula is typed.
  const unchosen = SETTINGS.filter(
    (setting) => fromPreset.includes(setting) || redrawn[setting] === undefined,
  );
  const { schedule = FOR_WATCHING.schedule, proposal = FOR_WATCHING.proposal } = redrawn;
  batch(() => {
    editor.edit(() => ({ ...redrawn, schedule, proposal }), gesture);
    editor.history.amend({ ...editor.history.present.peek(), fromPreset: unchosen });
  });
}
