// The files that a scene can be exported as. The messages `export.<id>` and `export.<id>.about` describe each.

import type { Description, FilledScene, Result } from "../../../bridge";
import type { ExportContext, SolutionFile } from "../../../problems/common/kind";
import { kindOf } from "../../../problems/registry";
import { feasibleBests, firstSweepOf } from "../../../render/charts/trace-spans";
import { scaled } from "../../../util/axis";
import { csvText, type Task } from "../../../util/download";
import { makePng } from "./figure";
import { goProgram, javaScriptSnippet, resultJson } from "./programs";
import { packHtml } from "./site-files";

/** All that an export is made from. */
export interface ExportInput {
  scene: FilledScene;
  description: Description;
  context: ExportContext;
  /** The site's public address, if it is known. */
  site: string | undefined;
}

interface Format extends Pick<SolutionFile, "id" | "ending"> {
  make(input: ExportInput, task: Task): Promise<Blob>;
}

/** A format that needs the final result. It makes its own complete run, apart from the page's. */
function ofWholeRun({ id, ending, write }: SolutionFile): Format {
  async function make({ scene, description, context }: ExportInput, { signal, report }: Task) {
    const result = await context.playground.engine.run(scene, {
      signal,
      onProgress: ({ sweep, sweeps }) => report(sweep / (sweeps || 1)),
    });
    return new Blob([await write(result, description)], { type: ending.endsWith(".csv") ? "text/csv" : "" });
  }
  return { id, ending, make };
}

async function makeSvg({ context }: ExportInput): Promise<Blob> {
  const code = await import("./svg");
  return code.makeSvg(context);
}

async function makeGif({ context, scene }: ExportInput, task: Task): Promise<Blob> {
  const code = await import("./gif");
  return code.makeGif(context, scene, task);
}

async function makeVideo({ context, scene }: ExportInput, task: Task): Promise<Blob> {
  const code = await import("./video");
  return code.makeVideo(context, scene, task);
}

export function formatsFor(scene: FilledScene, description: Description): Format[] {
  return [
    { id: "png", ending: ".png", make: ({ context }) => makePng(context) },
    { id: "svg", ending: ".svg", make: makeSvg },
    { id: "gif", ending: ".gif", make: makeGif },
    { id: "video", ending: ".mp4", make: makeVideo },
    ofWholeRun({ id: "trace", ending: "-trace.csv", write: async (result) => traceCsv(result) }),
    ...kindOf(scene, description).files.map(ofWholeRun),
    ofWholeRun({ id: "json", ending: "-result.json", write: resultJson }),
    {
      id: "go",
      ending: "-run.go",
      make: async ({ description }) => new Blob([await goProgram(scene, description)]),
    },
    {
      id: "js",
      ending: "-run.mjs",
      make: async ({ description }) => new Blob([await javaScriptSnippet(scene, description)]),
    },
    {
      id: "html",
      ending: ".html",
      make: ({ site, context }, task) => packHtml(task, scene, site, context.words),
    },
  ];
}

/**
 * A row averages a span of sweeps, except for `best`, which is the best feasible value by the span's end. Values have every digit,
 * and the sign of the user's formula. No cell needs quoting, and a spreadsheet finds nothing to run.
 */
export function traceCsv({ sign, trace }: Result): string {
  const { sweep, temperature, mean, variance, acceptance, violation, feasible, bestViolation } = trace;
  const columns = {
    first_sweep: sweep.map((_, entry) => firstSweepOf(trace, entry)),
    last_sweep: sweep,
    mean_temperature: temperature,
    [sign < 0 ? "mean_value" : "mean_energy"]: scaled(sign, mean),
    variance,
    acceptance,
    best: scaled(sign, feasibleBests(trace)).map((value) => (Number.isNaN(value) ? "" : value)),
    ...(violation && { mean_violation: violation, feasible_share: feasible, best_violation: bestViolation }),
  };
  const rows = sweep.map((_, row) => Object.values(columns).map((column) => column?.[row]));
  return csvText(Object.keys(columns), rows);
}
