// Builds the static site: node scripts/build.mjs [outDir]
//
// The output is one flat folder that works from any sub-path. Files that others link to keep their
// names. The rest are named by their content, so a cache never pairs old wasm with new JavaScript.
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, extname, join, resolve } from "node:path";
import * as esbuild from "esbuild";
import { Failure, main, run, WEB } from "./command.mjs";
import { writeDeclarations } from "./declarations.mjs";

const outDir = resolve(process.argv[2] ?? join(WEB, "dist"));

/** Refuses a folder that holds anything but an earlier build, since its name may have been mistyped. */
function emptyOutDir() {
  mkdirSync(outDir, { recursive: true });
  const names = readdirSync(outDir);
  const isBuild = names.some((name) => /^engine-\w+\.wasm$/.test(name));
  if (!isBuild && names.some((name) => name !== ".DS_Store")) {
    throw new Failure(`${outDir} holds files but no earlier build. Empty it, or name another folder.`);
  }
  for (const name of names) rmSync(join(outDir, name), { recursive: true });
}

/** Writes `stem.ext` as `stem-HASH.ext` and returns that name. serve.go recognises this form. */
function writeHashed(name, contents) {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 12);
  const hashed = `${basename(name, extname(name))}-${hash}${extname(name)}`;
  writeFileSync(join(outDir, hashed), contents);
  return hashed;
}

/** Bundles one entry point in memory. `files` become the string constants that sources declare. */
async function bundle(entry, files, options) {
  const { outputFiles } = await esbuild
    .build({
      absWorkingDir: WEB,
      entryPoints: [entry],
      outdir: outDir,
      write: false,
      bundle: true,
      target: "es2022",
      charset: "utf8",
      external: ["node:*"],
      define: Object.fromEntries(
        Object.entries(files).map(([key, name]) => [key, JSON.stringify(`./${name}`)]),
      ),
      ...options,
    })
    .catch((error) => {
      // esbuild has already printed errors in the sources.
      throw error.errors ? new Failure(`Cannot bundle ${entry}.`) : error;
    });
  return outputFiles;
}

function buildEngine(scratchDir) {
  const binary = join(scratchDir, "engine.wasm");
  run("go", ["build", "-trimpath", "-ldflags=-s -w", "-o", binary, "./wasm"], {
    env: { GOOS: "js", GOARCH: "wasm" },
  });
  return writeHashed("engine.wasm", readFileSync(binary));
}

/** A classic script, because a sandboxed frame starts no other kind of worker. */
async function buildWorker(files) {
  // Go's glue code only fits wasm from the same toolchain.
  const glue = join(run("go", ["env", "GOROOT"], { capture: true }), "lib/wasm/wasm_exec.js");
  const [script] = await bundle("src/worker/main.ts", files, {
    format: "iife",
    minify: true,
    alias: { wasm_exec: glue },
  });
  return writeHashed("worker.js", script.contents);
}

async function buildBridge(files, scratchDir) {
  const [script] = await bundle("src/bridge/index.ts", files, { format: "esm" });
  writeFileSync(join(outDir, "anneal.js"), script.contents);
  // Without this, Node reads anneal.js as CommonJS once the folder is copied elsewhere.
  writeFileSync(join(outDir, "package.json"), `${JSON.stringify({ type: "module" })}\n`);
  writeDeclarations(outDir, scratchDir);
}

async function buildPage(files) {
  let html = readFileSync(join(WEB, "src/page/index.html"), "utf8");
  for (const output of await bundle("src/page/main.tsx", files, { format: "esm", minify: true })) {
    const name = basename(output.path);
    html = html.replaceAll(name, writeHashed(name, output.contents));
  }
  writeFileSync(join(outDir, "index.html"), html);
}

await main(async () => {
  emptyOutDir();
  const scratchDir = mkdtempSync(join(tmpdir(), "anneal-build-"));
  try {
    const WASM_FILE = buildEngine(scratchDir);
    const WORKER_FILE = await buildWorker({ WASM_FILE });
    await buildBridge({ WASM_FILE, WORKER_FILE }, scratchDir);
    // Last, so that a fault in the page still leaves a usable bridge.
    await buildPage({ WASM_FILE, WORKER_FILE });
  } finally {
    rmSync(scratchDir, { recursive: true, force: true });
  }
  console.log(`Built ${outDir}`);
});
