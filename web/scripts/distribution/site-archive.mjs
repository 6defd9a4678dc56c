import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "../command.mjs";

const FOLDER = "anneal-site";
const HASHED_NAME = /-[0-9A-Z]{8}\.\w+$/;
/** Cloudflare reads 100 rules, and one of them is for all files. */
const MAX_CACHE_RULES = 99;

/** The built site in one folder, with the settings that static hosts read. */
export function archiveSite({ site, project, outDir, scratchDir }) {
  const folder = join(scratchDir, FOLDER);
  cpSync(site, folder, { recursive: true });
  writeFileSync(join(folder, "_headers"), headerRules(site));
  writeFileSync(join(folder, ".nojekyll"), "");

  const name = `${FOLDER}-${project.version}.tar.gz`;
  // The variable stops macOS from adding a "._" file beside each real one.
  run("tar", ["-czf", join(outDir, name), FOLDER], { cwd: scratchDir, env: { COPYFILE_DISABLE: "1" } });
  return name;
}

/**
 * Hashed files are named one by one: a pattern would also cache the 404 of a file not yet uploaded. The smallest go
 * without a rule if there are too many, and are then merely checked again at each visit.
 */
function headerRules(site) {
  const forAll = readFileSync(join(ROOT, "docs/hosting/_headers"), "utf8");
  const keepForever = (name) => `/${name}\n  Cache-Control: public, max-age=31536000, immutable\n`;
  const sizeOf = (name) => statSync(join(site, name)).size;
  const hashed = readdirSync(site).filter((name) => HASHED_NAME.test(name));
  const largest = hashed.sort((one, other) => sizeOf(other) - sizeOf(one)).slice(0, MAX_CACHE_RULES);
  return [forAll, ...largest.sort().map(keepForever)].join("\n");
}
