// Builds the static site: node scripts/build.mjs [outDir]
//
// The output is one flat folder that works from any sub-path. Files that others link to keep their
// names. The rest are named by their content, so a cache never pairs old wasm with new JavaScript.
import { createHash } from "node:crypto";
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, extname, join, resolve } from "node:path";
import * as esbuild from "esbuild";
import { Failure, main, run, WEB } from "./command.mjs";
import { commonChunk } from "./common-chunk.mjs";
import { writeDeclarations } from "./declarations.mjs";
import { siteParts, writeLicences } from "./distribution/licences.mjs";
import { goGlue } from "./go-glue.mjs";
import { improveCode } from "./shrink/code.mjs";
import { dropLineTables } from "./shrink/line-tables.mjs";
import { rewriteData } from "./shrink/sections.mjs";

const outDir = resolve(process.argv[2] ?? join(WEB, "dist"));
const ELEMENT = "anneal-playground.js";
/** esbuild rewrites syntax and prefixes CSS for these. It adds no missing API. */
const OLDEST_BROWSERS = ["chrome117", "firefox121", "safari16.4", "ios16.4"];

const write = (name, contents) => writeFileSync(join(outDir, name), contents);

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

/** Writes `stem.ext` as `stem-HASH.ext`, as esbuild names its chunks. serve.go recognises this form. */
function writeHashed(name, contents) {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 8).toUpperCase();
  const hashed = `${basename(name, extname(name))}-${hash}${extname(name)}`;
  write(hashed, contents);
  return hashed;
}

/** Bundles in memory. `constants` are substituted for the `declare const` strings in the sources. */
function bundle(entryPoints, constants, options = {}) {
  const define = Object.entries(constants).map(([key, text]) => [key, JSON.stringify(text)]);
  return esbuild
    .build({
      absWorkingDir: WEB,
      entryPoints,
      outdir: outDir,
      entryNames: "[name]",
      write: false,
      metafile: true,
      bundle: true,
      minify: true,
      format: "esm",
      target: OLDEST_BROWSERS,
      charset: "utf8",
      external: ["node:*"],
      loader: { ".woff2": "dataurl" },
      define: Object.fromEntries(define),
      ...options,
      plugins: [goGlue, ...(options.plugins ?? [])],
    })
    .catch((error) => {
      // esbuild has already printed errors in the sources.
      throw error.errors ? new Failure(`Cannot bundle ${entryPoints.join(", ")}.`) : error;
    });
}

async function bundleOne(entry, constants = {}, options = {}) {
  return (await bundle([entry], constants, options)).outputFiles[0].text;
}

/**
 * Inlining lengthens the download, so only the packages that a run spends its time in get it. The build for a first
 * visit also does without it in the kernel's compiler and in all of Go's library but the runtime.
 */
function inliningFlags(isFirstLoad) {
  const without = isFirstLoad
    ? ["all"]
    : ["reflect", "strconv", "internal/strconv", "strings", "syscall/js", "./..."];
  const hot = [
    ...(isFirstLoad ? [] : ["simd"]),
    ...["lane", "sampler", "discrete", "interval", "graph", "formats/cities"],
    ...[
      "continuous/walk",
      "continuous/exact",
      "spins/spin",
      "tsp/tour",
      "fit",
      "fit/lsq",
      "models/search",
      "models/incremental",
    ].map((name) => `kinds/${name}`),
  ];
  return [
    ...without.map((name) => `-gcflags=${name}=-l`),
    ...hot.map((name) => `-gcflags=./engine/internal/${name}=`),
    ...["runtime", "internal/runtime/...", "internal/abi"].map((name) => `-gcflags=${name}=`),
    // A function is inlined only if its own package allows that too.
    ...["math", "math/bits"].map((name) => `-gcflags=${name}=`),
  ];
}

function buildEngine(scratchDir, name, program, { isFirstLoad = false } = {}) {
  const binary = join(scratchDir, name);
  const flags = ["-trimpath", "-tags=lean", "-ldflags=-s -w", ...inliningFlags(isFirstLoad)];
  run("go", ["build", ...flags, "-o", binary, program], { env: { GOOS: "js", GOARCH: "wasm" } });
  return writeHashed(name, rewriteData(improveCode(readFileSync(binary)), dropLineTables));
}

/** A classic script, because a sandboxed frame starts no other kind of worker. */
async function buildWorker() {
  return writeHashed("worker.js", await bundleOne("src/worker/main.ts", {}, { format: "iife" }));
}

/** The page, the frame, the lessons and the element share chunks. Returns each entry's file, and all that the element needs. */
async function buildScripts(constants) {
  const entries = ["src/apps/page/main.tsx", "src/apps/embed/frame.ts", "src/apps/lessons/lessons-page.tsx"];
  const { inputs } = (await bundle(entries, constants, { splitting: true })).metafile;
  const plugins = [
    commonChunk(
      inputs,
      ["src/apps/page/main.tsx", "src/apps/embed/embed.tsx"],
      ["src/apps/lessons/lessons-page.tsx"],
    ),
  ];
  const { outputFiles, metafile } = await bundle(entries, constants, { splitting: true, plugins });
  const renamed = {};
  for (const { path, contents } of outputFiles) {
    const name = basename(path);
    if (["main.js", "frame.js", "lessons-page.js"].includes(name))
      renamed[name] = writeHashed(name, contents);
    else write(name, contents);
  }
  const imports = new Map(
    Object.entries(metafile.outputs).map(([path, output]) => [basename(path), output.imports]),
  );
  // A Set's iterator also visits what is added on the way.
  const reached = (entry, kinds) => {
    const names = new Set([entry]);
    for (const name of names) {
      for (const { path, kind } of imports.get(name)) if (kinds.includes(kind)) names.add(basename(path));
    }
    return [...names];
  };

  // Scripts that keep their names may be cached past an update, so they run without any hashed file.
  const [embedPath] = Object.entries(metafile.outputs).find(
    ([, { entryPoint }]) => entryPoint === "src/apps/embed/embed.tsx",
  );
  const embed = basename(embedPath);
  const linkToEmbed = {
    name: "link-to-embed",
    setup: (build) =>
      build.onResolve({ filter: /^\.\/embed$/ }, () => ({ path: `./${embed}`, external: true })),
  };
  write(ELEMENT, await bundleOne("src/apps/embed/anneal-playground.ts", {}, { plugins: [linkToEmbed] }));
  for (const check of ["page-check", "anneal-check"]) {
    // A classic script is read in the encoding of the article that loads it.
    const options = { format: "iife", charset: "ascii" };
    write(`${check}.js`, await bundleOne(`src/apps/startup/${check}.ts`, {}, options));
  }
  return {
    renamed,
    elementFiles: [ELEMENT, ...reached(embed, ["import-statement", "dynamic-import"])],
    pageChunks: reached("main.js", ["import-statement"]).slice(1),
  };
}

/** Copies a page, with the names of its files replaced by their hashed ones. */
function writePage(source, renamed, { preloads = [], name: output = basename(source) } = {}) {
  const html = readFileSync(join(WEB, source), "utf8")
    .replace(/(?<=")[\w.-]+(?=")/g, (name) => renamed[name] ?? name)
    .replace(
      "  </head>",
      `${preloads.map((name) => `    <link rel="modulepreload" href="${name}" />\n`).join("")}$&`,
    );
  write(output, html);
}

async function buildSite(scratchDir) {
  const wasm = buildEngine(scratchDir, "engine.wasm", "./wasm/whole");
  const formulas = buildEngine(scratchDir, "formulas.wasm", "./wasm/formulas", { isFirstLoad: true });
  const worker = await buildWorker();
  const workbook = writeHashed("workbook.js", await bundleOne("src/bridge/workbook.ts"));
  const translator = writeHashed("translator.js", await bundleOne("src/bridge/translate/index.ts"));
  const engineFiles = {
    WASM_FILE: `./${wasm}`,
    FORMULAS_FILE: `./${formulas}`,
    WORKER_FILE: `./${worker}`,
    WORKBOOK_FILE: `./${workbook}`,
    TRANSLATOR_FILE: `./${translator}`,
  };
  write("anneal.js", await bundleOne("src/bridge/index.ts", engineFiles, { minify: false }));
  // Without this, Node reads anneal.js as CommonJS once the folder is copied elsewhere.
  write("package.json", `${JSON.stringify({ type: "module" })}\n`);
  copyFileSync(join(WEB, "src/bridge/scene.schema.json"), join(outDir, "scene.schema.json"));
  const declarations = writeDeclarations(outDir, scratchDir);

  const constants = {
    ...engineFiles,
    EMBED_CSS: await bundleOne("src/apps/embed/embed.css"),
    PARTS_CSS: await bundleOne("src/shell/styles/parts.css"),
  };
  const { renamed, elementFiles, pageChunks } = await buildScripts(constants);
  for (const sheet of [
    "src/apps/page/main.css",
    "src/apps/embed/frame.css",
    "src/apps/lessons/lessons.css",
  ]) {
    renamed[basename(sheet)] = writeHashed(basename(sheet), await bundleOne(sheet));
  }
  renamed["icon.svg"] = writeHashed("icon.svg", readFileSync(join(WEB, "src/apps/page/icon.svg")));
  writePage("src/apps/page/index.html", renamed, { preloads: pageChunks });
  writePage("src/apps/embed/embed.html", renamed);
  const lessonFiles = { "main.js": renamed["lessons-page.js"], "main.css": renamed["lessons.css"] };
  writePage("src/apps/page/index.html", { ...renamed, ...lessonFiles }, { name: "lessons.html" });
  const standalone = writeHashed("standalone.js", await bundleOne("src/apps/embed/standalone.ts", constants));
  const licences = writeLicences(outDir, siteParts());

  const files = {
    embed: [...readdirSync(outDir).filter((name) => !name.endsWith(".d.ts")), "files.json"],
    package: [
      "anneal.js",
      "scene.schema.json",
      wasm,
      formulas,
      worker,
      workbook,
      translator,
      ...elementFiles,
      ...declarations,
      ...licences,
    ],
    standalone: [standalone, worker, wasm, ...licences],
  };
  write("files.json", `${JSON.stringify(files, null, 2)}\n`);

  // Left readable, since the article is there to be copied from.
  renamed["example.js"] = writeHashed(
    "example.js",
    await bundleOne("src/apps/example/example.ts", {}, { minify: false }),
  );
  renamed["example.css"] = writeHashed(
    "example.css",
    readFileSync(join(WEB, "src/apps/example/example.css")),
  );
  writePage("src/apps/example/example.html", renamed);
}

await main(async () => {
  emptyOutDir();
  const scratchDir = mkdtempSync(join(tmpdir(), "anneal-build-"));
  await buildSite(scratchDir).finally(() => rmSync(scratchDir, { recursive: true, force: true }));
  console.log(`Built ${outDir}`);
});
