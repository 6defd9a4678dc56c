import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { WEB } from "./command.mjs";

/**
 * An esbuild plugin that puts the modules which all of `apps` load at once into one chunk. `inputs` are those of the
 * metafile of a build without it. `others` are entry points that load the same chunk whole, so as not to split it.
 *
 * esbuild makes a chunk for each set of entry points that reach a module, which here gives dozens of tiny ones that
 * compress badly. So each module that is fetched on demand is made to import all the common ones, which are loaded by then.
 */
export function commonChunk(inputs, apps, others) {
  const importsOf = (path, kind) =>
    inputs[path].imports
      .filter((each) => each.kind === kind && /^src\/.*\.tsx?$/.test(each.path))
      .map((each) => each.path);
  const loadedBy = apps.map((app) => {
    // A Set's iterator also visits what is added on the way.
    const loaded = new Set([app]);
    for (const path of loaded) for (const next of importsOf(path, "import-statement")) loaded.add(next);
    return loaded;
  });
  const common = [...loadedBy[0]].filter((path) => loadedBy.every((loaded) => loaded.has(path)));
  const imports = common.map((path) => `import ${JSON.stringify(join(WEB, path))};`).join("\n");
  const onDemand = Object.keys(inputs)
    .flatMap((path) => importsOf(path, "dynamic-import"))
    .concat(others)
    .map((path) => join(WEB, path));
  return {
    name: "common-chunk",
    setup: (build) =>
      build.onLoad({ filter: /\.tsx?$/ }, ({ path }) =>
        onDemand.includes(path)
          ? { contents: readFileSync(path, "utf8") + imports, loader: extname(path).slice(1) }
          : undefined,
      ),
  };
}
