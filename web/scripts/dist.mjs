// Packs the site that is built in web/dist: node scripts/dist.mjs outDir [site] [package] [server]
//
// With no kind named it makes all three. It replaces its own files in outDir, and touches no others.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Failure, main, WEB } from "./command.mjs";
import { packNpm } from "./distribution/npm-package.mjs";
import { buildServer } from "./distribution/server.mjs";
import { archiveSite } from "./distribution/site-archive.mjs";

/** Each takes `{ site, project, outDir, scratchDir }`, and returns the name of the file that it made. */
const MAKERS = { site: archiveSite, package: packNpm, server: buildServer };

await main(() => {
  const [folder, ...kinds] = process.argv.slice(2);
  if (!folder || !kinds.every((kind) => Object.hasOwn(MAKERS, kind))) {
    throw new Failure("Usage: node scripts/dist.mjs outDir [site] [package] [server]");
  }
  const site = join(WEB, "dist");
  if (!existsSync(join(site, "index.html"))) throw new Failure("There is no built site. Run `make build`.");
  const project = JSON.parse(readFileSync(join(WEB, "package.json"), "utf8"));
  const outDir = resolve(folder);
  mkdirSync(outDir, { recursive: true });

  for (const kind of kinds.length > 0 ? kinds : Object.keys(MAKERS)) {
    const scratchDir = mkdtempSync(join(tmpdir(), "anneal-dist-"));
    try {
      console.log(`Made ${join(outDir, MAKERS[kind]({ site, project, outDir, scratchDir }))}`);
    } finally {
      rmSync(scratchDir, { recursive: true, force: true });
    }
  }
});
