import type { LessonId } from "../lessons";

/** In all of these, TeX stands between dollar signs. A paragraph of TeX alone is set on a line of its own. */
export interface LessonText {
  title: string;
  body: string[];
  question: string;
  choices: string[];
  answer: string;
  try: string;
  derivation?: string[];
  onBits?: string;
  withConstraints?: string;
}

/** The lessons in one language. */
export interface Course {
  title: string;
  predict: string;
  reveal: string;
  right: string;
  wrong: string;
  /** Stands before the right choice. */
  answer: string;
  try: string;
  derivation: string;
  onBits: string;
  withConstraints: string;
  sources: string;
  share: string;
  previous: string;
  next: string;
  /** Leads from the last lesson to the playground. */
  onward: string;
  unknown: string;
  lessons: Record<LessonId, LessonText>;
}
