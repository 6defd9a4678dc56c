import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../command.mjs";
import { goModules, siteParts, writeLicences } from "./licences.mjs";

/** serve.go with the site inside, for the system that GOOS and GOARCH name. It needs no C library. */
export function buildServer({ site, project, outDir, scratchDir }) {
  // The server's notices also cover its own modules. An overlay swaps them in, and leaves web/dist as it is.
  const licences = writeLicences(scratchDir, [...siteParts(), ...goModules(".")]);
  const added = licences.map((file) => [join(site, file), join(scratchDir, file)]);
  const overlay = join(scratchDir, "overlay.json");
  writeFileSync(overlay, JSON.stringify({ Replace: Object.fromEntries(added) }));

  const target = JSON.parse(run("go", ["env", "-json", "GOOS", "GOARCH", "GOEXE"], { capture: true }));
  const name = `anneal-server-${project.version}-${target.GOOS}-${target.GOARCH}${target.GOEXE}`;
  const flags = ["-tags", "site", "-overlay", overlay, "-trimpath", "-ldflags=-s -w"];
  run("go", ["build", ...flags, "-o", join(outDir, name), "."], { env: { CGO_ENABLED: "0" } });
  return name;
}
