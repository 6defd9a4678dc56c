// Turns strokes into the points that a sketch's curve passes through.
import { clamp } from "../../util/axis";

/** Both coordinates go from 0 to this. Those of a drawn point are whole numbers. */
export const EXTENT = 100;

export type Point = readonly [x: number, y: number];

/** A stroke that is narrower than this is a tap. */
const TAP_WIDTH = 3;
/** The old points within this distance of a stroke make way for it, so that it joins the old curve gently. */
const JOIN_WIDTH = 4;
/** A stroke that stops this near a side was meant to reach it. It is wider than a join, so both ends always have a point. */
const SIDE_WIDTH = 7;
/** A turn that is shallower than this is the tremor of a hand, and not a well or a hill. */
const TREMOR = 2.5;
/** How far the stroke may stray from the line between two neighbouring points. */
const TOLERANCE = 0.7;
/** Points lie at most this far apart, so that a later stroke changes the curve only near itself. */
const MAX_GAP = 12;

export const LEVEL: Point[] = Array.from({ length: 11 }, (_, index) => [(index * EXTENT) / 10, EXTENT / 2]);

const withinPad = (value: number) => clamp(value, 0, EXTENT);

/** A stroke's height at each whole x that it crosses, from left to right. Where it doubles back, its last pass counts. */
export function profileOf(stroke: Point[]): Point[] {
  const heights = new Map<number, number>();
  let last: Point | undefined;
  /** The height at which the stroke entered the column that it is in. */
  let entry = 0;
  for (const place of stroke) {
    const [x, y] = [Math.round(withinPad(place[0])), withinPad(place[1])];
    const [lastX, lastY] = last ?? [x, y];
    if (last && x === lastX) {
      // The tip of a sharp well lies within one column.
      if (Math.abs(y - entry) > Math.abs((heights.get(x) as number) - entry)) heights.set(x, y);
    } else {
      const step = Math.sign(x - lastX);
      for (let between = lastX + step; between !== x; between += step) {
        heights.set(between, lastY + ((y - lastY) * (between - lastX)) / (x - lastX));
      }
      heights.set(x, y);
      entry = last ? lastY : y;
    }
    last = [x, y];
  }
  return [...heights].sort(([one], [other]) => one - other);
}

/** Replaces the stretch of the curve that a stroke spans. A tap pulls the curve to where it ends. */
export function withStroke(points: Point[], stroke: Point[]): Point[] {
  const profile = profileOf(stroke);
  const end = stroke.at(-1);
  if (!end) return points;
  const traced = profile.length > TAP_WIDTH ? simplified(profile) : [end];
  const drawn = traced.map(([x, y], index): Point => {
    const isAtLeft = index === 0 && x <= SIDE_WIDTH;
    const isAtRight = index === traced.length - 1 && x >= EXTENT - SIDE_WIDTH;
    return [isAtLeft ? 0 : isAtRight ? EXTENT : Math.round(x), Math.round(withinPad(y))];
  });
  const [from] = drawn[0] as Point;
  const [to] = drawn.at(-1) as Point;
  return [
    ...points.filter(([x]) => x < from - JOIN_WIDTH),
    ...drawn,
    ...points.filter(([x]) => x > to + JOIN_WIDTH),
  ];
}

export function withHeight(points: Point[], index: number, height: number): Point[] {
  return points.with(index, [(points[index] as Point)[0], Math.round(withinPad(height))]);
}

/** Few points that keep a profile's shape. Its wells and hills stay exactly where they are, and there are no others. */
function simplified(profile: Point[]): Point[] {
  const turns = turnsOf(profile.map(([, y]) => y));
  const stretches = turns
    .slice(1)
    .map((to, index) => monotone(smoothed(profile.slice(turns[index], to + 1))));
  return [profile[0] as Point, ...stretches.flatMap(cornersOf)];
}

/** The indexes of both ends, and of each well and hill that is more than a tremor. */
function turnsOf(heights: number[]): number[] {
  const heightAt = (index: number) => heights[index] as number;
  const turns = [0];
  /** 1 on the way up and -1 on the way down. It is 0 until the stroke has left its first level. */
  let direction = 0;
  let furthest = 0;
  heights.forEach((height, index) => {
    const change = height - heightAt(furthest);
    if (direction * change > 0) {
      furthest = index;
    } else if (Math.abs(change) >= TREMOR) {
      if (direction !== 0) turns.push(furthest);
      direction = Math.sign(change);
      furthest = index;
    }
  });
  return [...turns, heights.length - 1];
}

/** Averages each height with its neighbours'. The ends stay, so that a well keeps its depth. */
function smoothed(stretch: Point[]): Point[] {
  return stretch.map(([x, y], index) => {
    const [before, after] = [stretch[index - 1], stretch[index + 1]];
    return [x, before && after ? (before[1] + y + after[1]) / 3 : y];
  });
}

/** Removes the tremors between two turns, so that the heights only rise or only fall. */
function monotone(stretch: Point[]): Point[] {
  const [, goal] = stretch.at(-1) as Point;
  let [, reached] = stretch[0] as Point;
  return stretch.map(([x, y]) => {
    reached = clamp(y, Math.min(reached, goal), Math.max(reached, goal));
    return [x, reached];
  });
}

/** The points to keep after a stretch's first: those of Ramer, Douglas and Peucker, and more where they are sparse. */
function cornersOf(stretch: Point[]): Point[] {
  const [left, leftHeight] = stretch[0] as Point;
  const last = stretch.at(-1) as Point;
  const [run, rise] = [last[0] - left, last[1] - leftHeight];
  const distances = stretch.map(
    ([x, y]) => Math.abs(rise * (x - left) - run * (y - leftHeight)) / Math.hypot(run, rise),
  );
  const greatest = Math.max(...distances);
  if (greatest <= TOLERANCE && run <= MAX_GAP) return [last];
  const split = greatest > TOLERANCE ? distances.indexOf(greatest) : Math.floor(stretch.length / 2);
  return [...cornersOf(stretch.slice(0, split + 1)), ...cornersOf(stretch.slice(split))];
}
