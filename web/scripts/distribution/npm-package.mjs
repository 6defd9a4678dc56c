import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../command.mjs";

const entry = (stem) => ({ types: `./${stem}.d.ts`, default: `./${stem}.js` });

/** The bridge and the element. They are already bundled, so the package has no dependencies. */
export function packNpm({ site, project, outDir, scratchDir }) {
  for (const file of JSON.parse(readFileSync(join(site, "files.json"), "utf8")).package) {
    copyFileSync(join(site, file), join(scratchDir, file));
  }
  copyFileSync(new URL("npm-readme.md", import.meta.url), join(scratchDir, "README.md"));

  const { name, version, description, license, type, engines } = project;
  const manifest = {
    ...{ name, version, description, license, type, engines },
    repository: { type: "git", url: "git+https://github.com/anneal/anneal.git" },
    types: "./anneal.d.ts",
    exports: {
      ".": entry("anneal"),
      "./element": entry("anneal-playground"),
      "./package.json": "./package.json",
    },
  };
  writeFileSync(join(scratchDir, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  return run("npm", ["pack", "--loglevel=error", "--pack-destination", outDir], {
    cwd: scratchDir,
    capture: true,
  });
}
