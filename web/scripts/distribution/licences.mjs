// Gathers the licences of the code that is compiled or bundled in, from the installed packages themselves.
// A part is `{ title, folders }`: a library, and where its licence files may lie.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, ROOT, run, WEB } from "../command.mjs";

const LICENCE_FILE = /^(licen[cs]e|copying|notice)(\.md|\.txt)?$/i;
const RULE = "=".repeat(80);

/** Writes the project's licence and the parts' notices in a folder, and returns the files' names. */
export function writeLicences(folder, parts) {
  const [own, others] = ["LICENSE.txt", "THIRD-PARTY-NOTICES.txt"];
  copyFileSync(join(ROOT, "LICENSE"), join(folder, own));
  // The Mozilla Public License asks that recipients be told where the source is.
  const opening =
    "Anneal is built with the following software, under these terms.\n" +
    "The source of each npm package is at https://www.npmjs.com, under the name and version given here.\n";
  writeFileSync(join(folder, others), [opening, ...parts.map(notice)].join("\n"));
  return [own, others];
}

function notice({ title, folders }) {
  const texts = folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => LICENCE_FILE.test(name))
      .map((name) => readFileSync(join(folder, name), "utf8").trim()),
  );
  if (texts.length === 0) throw new Failure(`${title} has no licence file in ${folders[0]}.`);
  return `${RULE}\n${title}\n${RULE}\n\n${[...new Set(texts)].join("\n\n")}\n`;
}

/** What the engine, the bridge and the page are built with. */
export function siteParts() {
  return [goItself(), ...goModules("./wasm/whole", { GOOS: "js", GOARCH: "wasm" }), ...npmPackages()];
}

/** Packaged toolchains often leave the licence out of GOROOT. The Go project's x/sys has the same text. */
function goItself() {
  const { Dir } = JSON.parse(run("go", ["mod", "download", "-json", "golang.org/x/sys"], { capture: true }));
  return { title: "Go: the runtime, the standard library and wasm_exec.js", folders: [Dir] };
}

/** The other modules that a Go program imports. A package may add a licence to its module's. */
export function goModules(program, env = {}) {
  const format = "{{if and .Module (not .Module.Main)}}{{.Module}}\t{{.Module.Dir}}\t{{.Dir}}{{end}}";
  const lines = run("go", ["list", "-deps", "-f", format, program], { env, capture: true }).split("\n");
  const modules = new Map();
  for (const [title, moduleDir, packageDir] of lines.filter(Boolean).map((line) => line.split("\t"))) {
    modules.set(title, [...(modules.get(title) ?? [moduleDir]), packageDir]);
  }
  return Array.from(modules, ([title, folders]) => ({ title, folders }));
}

function npmPackages() {
  const { packages } = JSON.parse(readFileSync(join(WEB, "package-lock.json"), "utf8"));
  return Object.entries(packages)
    .filter(([path, { dev, devOptional }]) => path !== "" && !dev && !devOptional)
    .map(([path, { version }]) => ({
      title: `${path.split("node_modules/").at(-1)} ${version}`,
      folders: [join(WEB, path)],
    }));
}
