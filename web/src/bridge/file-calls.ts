// The calls on files. The code that reads them is fetched with the first.
import type { Engine } from "./api";
import { failToLoad } from "./files";
import type { Pools } from "./pools";
import type { Scene } from "./scene";

export function fileMethods(
  pools: Pools,
  check: (scene: Scene) => Promise<unknown>,
): Pick<Engine, "importFile" | "previewFile" | "listsOf" | "editCities"> {
  const reader = async () => new (await import("./file-reader").catch(failToLoad)).FileImporter(pools, check);
  return {
    importFile: async (...file) => (await reader()).import(...file),
    previewFile: async (...file) => (await reader()).preview(...file),
    listsOf: (text) => pools.whole.call("listsOf", [text]),
    editCities: (...edit) => pools.whole.call("editCities", edit),
  };
}
