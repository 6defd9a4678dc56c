// The page's own modules, and the built engine, for tests that need no browser.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { WEB } from "../../scripts/command.mjs";

/** Imports everything that the named files under src/page export. */
export async function importPage(...paths) {
  const contents = paths.map((path) => `export * from "./${path}";`).join("\n");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: join(WEB, "src/page") },
    bundle: true,
    format: "esm",
    external: ["node:*"],
    write: false,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString("base64")}`);
}

export async function loadEngine() {
  const site = process.env.SITE || join(WEB, "dist");
  const { load } = await import(pathToFileURL(join(site, "anneal.js")));
  return load();
}
