// The page's own modules, and the built engine, for tests that need no browser.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { WEB } from "../../scripts/command.mjs";
import { goGlue } from "../../scripts/go-glue.mjs";
import { BRIDGE } from "../support/site.mjs";

/** Imports everything that the named files under src export. */
export async function importPage(...paths) {
  const contents = paths.map((path) => `export * from "./${path}";`).join("\n");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: join(WEB, "src") },
    bundle: true,
    format: "esm",
    external: ["node:*"],
    plugins: [goGlue],
    write: false,
  });
  // Unnamed, the module would print its whole address in every frame of a stack.
  const code = `${outputFiles[0].text}\n//# sourceURL=page-sources.js`;
  return import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);
}

export async function loadEngine() {
  const { load } = await import(BRIDGE);
  return load();
}

/** Every message of the page in one language, even those that arrive on demand. */
export async function loadMessages(id) {
  const { LANGUAGES, VOCABULARIES } = await importPage("text/language", "problems/registry");
  const files = readdirSync(join(WEB, "src"), { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /^text\/en\/(?!index)|\/en-on-demand\.ts$/.test(path));
  const english = id === "en" ? Object.values(await importPage(...files)) : [];
  return Object.assign({}, await LANGUAGES[id].fetch(VOCABULARIES), ...english);
}
