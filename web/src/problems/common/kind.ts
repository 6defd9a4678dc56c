// What the page needs to know of a kind of problem.

import type { ComponentChildren, FunctionComponent } from "preact";
import type { Description, Problem, Result, Scene } from "../../bridge";
import type { Playground } from "../../model/playground";
import type { Control } from "../../playground/controls";
import type { Palette } from "../../render/palette";
import type { Box, Pen, Surface } from "../../render/plot";
import type { Vocabulary } from "../../text/language";
import type { IdsIn, Words } from "../../text/words";

/**
 * A kind's module is part of the first load, so whatever is large in it is `lazy` or imported on demand.
 * Its English has the messages `presets.own.KIND` and `presets.own.KIND.hint`, and may have `kind.KIND` to name it,
 * `best.KIND` to label its best value, and `param.KIND.NAME` for a slider that is built in.
 */
export interface ProblemKind {
  words: Vocabulary;
  /** In the sidebar, above the sliders. */
  Editor?: FunctionComponent;
  /** In the sidebar, below the sliders. */
  Fields?: FunctionComponent<FieldsProps>;
  /** At the top of the topic `problem`. */
  Settings?: FunctionComponent<{ hasEditor: boolean }>;
  stage: StageParts;
  answer: Answer;
  /** The files of its solution that the Share dialog offers. The first is also the CSV of its answer. */
  files: [SolutionFile, ...SolutionFile[]];
  loadExports(): Promise<Exports>;
  /** The name that a problem's own file gives it. */
  nameOf?(problem: Problem): string | undefined;
  /** The kind that stands in for this one, given what the engine has read in a problem. */
  variant?(scene: Scene, description: Description): ProblemKind | undefined;
}

export interface FieldsProps {
  onOpenFile(file: File): void;
  /** Takes a whole table or file that was pasted, as this kind of problem if it can be one. */
  onOpenText(text: string): void;
}

export interface StagePartProps {
  /** Those that an embed allows. */
  controls: readonly Control[];
}

export interface StageParts {
  Picture: FunctionComponent<StagePartProps>;
  Caption: FunctionComponent<StagePartProps>;
  /** Buttons above the picture. */
  Tools?: FunctionComponent<StagePartProps>;
  /** An answer that is always shown, in place of the kind's table. It is an element of the class `stage-aside`. */
  Aside?: FunctionComponent<StagePartProps>;
  /** How many times faster than usual the speeds Normal and Fast play. */
  pace?: number;
  /** Playback waits until this returns true. It may read signals. */
  isReady(playground: Playground): boolean;
}

/** How the best state is read out. */
export interface Answer {
  /** All of it, in an element of the class `stage-aside`, which a button shows and hides. */
  Table?: FunctionComponent<AnswerProps>;
  /** Where there is room, the table is then shown unasked. */
  isShownAtFirst?(description: Description): boolean;
  /** Copied with the best value, and shown beside it if they are few and are the whole state. */
  values?(result: Result, description: Description): [name: string, value: number][];
  /** Extra lines for the clipboard, which are not shown. */
  lines?(result: Result, description: Description): string[];
}

export interface AnswerProps {
  /** What its CSV button saves. */
  file: SolutionFile;
  /** Shown below its heading. */
  children?: ComponentChildren;
}

export interface SolutionFile {
  /** The messages `export.ID` and `export.ID.about` describe it. */
  id: IdsIn<"export.", ".about">;
  /** The end of the file name, including its extension. */
  ending: string;
  write(result: Result, description: Description): Promise<string>;
}

/** What a kind supplies to the export formats that all kinds share. */
export interface Exports {
  /** Gives the function that draws one moment, for a PNG or each frame of a GIF. */
  figure(canvas: FigureCanvas): (result: Result) => Promise<void>;
  /** A state in the result's JSON. Where a file names its parts, `names` has one for each entry of `at`. */
  stateJson(state: number[], scene: Scene, description: Description): { at: object; names?: unknown[] };
  /** Statements that print `result.Best.State`. */
  printInGo(scene: Scene, description: Description): string;
  /** Statements that print `best.state`. */
  printInJavaScript(scene: Scene, description: Description): string;
}

export interface ExportContext {
  playground: Playground;
  words: Words;
  palette: Palette;
}

/** A blank figure, with the room for its picture and for the legend below. */
export interface FigureCanvas extends ExportContext {
  pen: Pen;
  surface: Surface;
  box: Box;
  legendBox: Box;
}

/** Paints a small picture of a problem over a whole blank canvas, whose size is `box`. `ratio` is the device pixels in one of the pen's units. */
export type Thumbnail = (
  setting: { pen: Pen; ratio: number; palette: Palette; words: Words },
  box: Box,
) => void;
