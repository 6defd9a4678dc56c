// Runs a test binary as `go test -exec` asks, with its jumps structured as those of the site's engine are:
// node run-go-test.mjs GO_JS_WASM_EXEC BINARY [ARGUMENT...]
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { structureJumps } from "./shrink/jumps.mjs";
import { rewriteCode } from "./shrink/sections.mjs";

const [runner, binary, ...args] = process.argv.slice(2);
const structured = rewriteCode(readFileSync(binary), (body) => structureJumps(body));
writeFileSync(binary, structured);
process.exitCode = spawnSync("bash", [runner, binary, ...args], { stdio: "inherit" }).status ?? 1;
