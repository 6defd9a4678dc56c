import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "../command.mjs";

const FOLDER = "anneal-site";
const HASHED_NAME = /-[0-9A-Z]{8}\.\w+$/;

/** The built site in one folder, with the settings that static hosts read. */
export function archiveSite({ site, project, outDir, scratchDir }) {
  const folder = join(scratchDir, FOLDER);
  cpSync(site, folder, { recursive: true });
  writeFileSync(join(folder, "_headers"), headerRules(readdirSync(site)));
  writeFileSync(join(folder, ".nojekyll"), "");

  const name = `${FOLDER}-${project.version}.tar.gz`;
  // The variable stops macOS from adding a "._" file beside each real one.
  run("tar", ["-czf", join(outDir, name), FOLDER], { cwd: scratchDir, env: { COPYFILE_DISABLE: "1" } });
  return name;
}

/** Hashed files are named one by one: a pattern would also cache the 404 of a file not yet uploaded. */
function headerRules(names) {
  const forAll = readFileSync(join(ROOT, "docs/hosting/_headers"), "utf8");
  const keepForever = (name) => `/${name}\n  Cache-Control: public, max-age=31536000, immutable\n`;
  return [forAll, ...names.filter((name) => HASHED_NAME.test(name)).map(keepForever)].join("\n");
}
