import { usePalette, usePlayground, useWords } from "../../context";
import { isDiscrete } from "../../model/edits";
import type { Run } from "../../model/player";
import { fileName } from "../download";
import { statesCsv, traceCsv } from "../exports/csv";
import { makePng } from "../exports/figure";
import { packHtml } from "../exports/site-files";
import { goProgram, javaScriptSnippet, resultJson } from "../exports/take-away";
import type { Task } from "../exports/task";
import type { TabProps } from "./dialog";
import { Job } from "./job";

export function ExportTab({ scene, hosting }: TabProps) {
  const playground = usePlayground();
  const words = useWords();
  const { description } = playground.player.run.value as Run;
  const studio = { playground, words, palette: usePalette() };

  const finish = ({ signal, report }: Task) =>
    playground.engine.run(scene, {
      signal,
      onProgress: ({ sweep, sweeps }) => report(sweep / (sweeps || 1)),
    });
  const asCsv = (text: string) => new Blob([text], { type: "text/csv" });

  const exports = {
    png: { ending: ".png", make: () => makePng(studio) },
    gif: {
      ending: ".gif",
      make: async (task: Task) => (await import("../exports/gif")).makeGif(studio, scene, task),
    },
    trace: { ending: "-trace.csv", make: async (task: Task) => asCsv(traceCsv(await finish(task))) },
    states: { ending: "-states.csv", make: async (task: Task) => asCsv(statesCsv(await finish(task))) },
    solution: {
      ending: "-best.csv",
      make: async (task: Task) =>
        asCsv((await import("../../discrete/solution")).solutionCsv(await finish(task), description)),
    },
    tour: {
      ending: ".tour",
      make: async (task: Task) =>
        new Blob([(await import("../../discrete/solution")).tourFile(await finish(task), description)]),
    },
    json: { ending: "-result.json", make: async (task: Task) => new Blob([resultJson(await finish(task))]) },
    go: { ending: "-run.go", make: async () => new Blob([goProgram(scene)]) },
    js: { ending: "-run.mjs", make: async () => new Blob([javaScriptSnippet(scene)]) },
    html: { ending: ".html", make: (task: Task) => packHtml(task, scene, hosting.site.peek()) },
  };
  const applies = {
    states: !isDiscrete(scene),
    solution: isDiscrete(scene),
    tour: scene.problem.kind === "tsp",
  };
  const offered = Object.keys(exports).filter((id) => applies[id as keyof typeof applies] ?? true);
  return (
    <>
      {(offered as (keyof typeof exports)[]).map((id) => (
        <Job
          key={id}
          title={words.say(`export.${id}`)}
          about={words.say(`export.${id}.about`)}
          name={fileName(scene, exports[id].ending)}
          make={exports[id].make}
        />
      ))}
    </>
  );
}
