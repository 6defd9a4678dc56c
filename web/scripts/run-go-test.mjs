// Runs a test binary as `go test -exec` asks, with its code rewritten as that of the site's engine is:
// node run-go-test.mjs GO_JS_WASM_EXEC BINARY [ARGUMENT...]
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { improveCode } from "./shrink/code.mjs";

const [runner, binary, ...args] = process.argv.slice(2);
writeFileSync(binary, improveCode(readFileSync(binary)));
process.exitCode = spawnSync("bash", [runner, binary, ...args], { stdio: "inherit" }).status ?? 1;
