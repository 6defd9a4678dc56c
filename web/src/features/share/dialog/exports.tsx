import type { Run } from "../../../model/player";
import { usePlayground } from "../../../playground/context";
import { usePalette } from "../../../render/palette";
import { useWords } from "../../../ui/appearance";
import { type ExportInput, formatsFor } from "../exports/formats";
import { fileName } from "../scene-file";
import { DownloadJob } from "./job";
import type { TabProps } from "./props";

/** A download for each of the scene's formats, or `only` for the one with that id. */
export function Exports({ scene, hosting, only }: TabProps & { only?: string }) {
  const playground = usePlayground();
  const words = useWords();
  const input: ExportInput = {
    scene,
    description: (playground.player.run.value as Run).description,
    context: { playground, words, palette: usePalette() },
    site: hosting.site.value,
  };
  return formatsFor(scene, input.description)
    .filter(({ id }) => !only || id === only)
    .map(({ id, ending, make }) => (
      <DownloadJob
        key={id}
        title={words.say(`export.${id}`)}
        about={words.say(`export.${id}.about`)}
        name={fileName(scene, ending)}
        make={(task) => make(input, task)}
      />
    ));
}
