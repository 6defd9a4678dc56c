// The snippets, built by the programs that they are for, with those programs' default settings.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { onPath } from "../../scripts/browsers.mjs";
import { loadEngine } from "../page/sources.mjs";
import { useSite } from "../page/visitor.mjs";
import { inFrame, serveBlog } from "./article.mjs";
import { openFile, TEMPLATE_TITLE, TOO_LARGE, WELLS } from "./scenes.mjs";

const visit = useSite();
const engine = await loadEngine();
after(() => engine.close());

const run = promisify(execFile);
const WHERE = "Where is Anneal hosted for your readers?";

/** Writes files in a new folder, runs a program there, and returns by name all that `output` then holds. */
async function build(t, files, [program, ...args], output) {
  const cwd = mkdtempSync(join(tmpdir(), "anneal-test-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  await run(program, args, { cwd });
  const folder = join(cwd, output);
  const names = readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
}

/** The post lies two folders deep, in a site that is not at its host's root. */
async function buildWithHugo(t, { author, snippet, folder }) {
  const shortcode = await author.download("Download: The shortcode");
  const files = {
    "config.toml": 'baseURL = "https://example.com/blog/"',
    "layouts/_default/single.html": '<!doctype html><meta charset="utf-8">{{ .Content }}',
    [`layouts/shortcodes/${shortcode.name}`]: shortcode.bytes,
    "content/posts/wells.md": `---\ntitle: Wells\n---\n\nBefore.\n\n${snippet}\n\nAfter.\n`,
    ...Object.fromEntries(Object.entries(folder).map(([name, content]) => [`static/${name}`, content])),
  };
  return { files: await build(t, files, ["hugo"], "public"), path: "posts/wells/index.html" };
}

/** Quarto runs pandoc, so either will do. */
async function buildWithPandoc(t, { snippet, folder }) {
  const post = `---\ntitle: Wells\nembed-resources: true\nresources: anneal/\n---\n\nBefore.\n\n${snippet}\n\nAfter.\n`;
  const files = { ...folder, "post.qmd": post };
  if (onPath("quarto")) {
    const project = { ...files, "_quarto.yml": "project:\n  output-dir: public\n" };
    return { files: await build(t, project, ["quarto", "render"], "public"), path: "post.html" };
  }
  // This is the older name of `--embed-resources --standalone`, which every version knows.
  const command = ["pandoc", "--self-contained", "--from=markdown", "--output=post.html", "post.qmd"];
  return { files: await build(t, files, command, "."), path: "post.html" };
}

const PUBLISHERS = [
  { form: "Hugo", programs: ["hugo"], publish: buildWithHugo },
  { form: "Quarto or pandoc", programs: ["quarto", "pandoc"], publish: buildWithPandoc },
];

for (const { form, programs, publish } of PUBLISHERS) {
  const skip = !programs.some((name) => onPath(name)) && `${programs.join(" or ")} is not installed`;
  for (const [size, untitled] of Object.entries({ small: WELLS, large: TOO_LARGE })) {
    test(`a ${size} scene plays in a post built by ${form}, and its title stays text`, {
      skip,
    }, async (t) => {
      const scene = { ...untitled, title: TEMPLATE_TITLE };
      const { best } = await engine.run(scene);
      const author = await visit(t);
      await openFile(author, scene);
      await author.slider(/^Parameter a$/).waitFor();
      await author.press("Share");
      await author.press("Embed");
      await author.choose("Snippet for", form);
      await author.page.getByLabel("Play by itself").uncheck();
      await author.choose("Theme", "Dark");

      async function assertPlays(folder) {
        const snippet = await author.field("Snippet").inputValue();
        const { files, path } = await publish(t, { author, snippet, folder });
        const article = await visit(t, { path: (await serveBlog(t, files)) + path, loads: false });
        await article.sees("After.");
        assert.equal(await article.page.locator("iframe").getAttribute("title"), TEMPLATE_TITLE);
        const reader = await inFrame(article);
        assert.equal(await reader.page.locator(".story h2").textContent(), TEMPLATE_TITLE);
        assert.equal(await reader.page.locator(".anneal").getAttribute("data-theme"), "dark");
        await reader.finish();
        await reader.finds(best.energy, 1e-5);
        await article.page.close();
      }

      await assertPlays(unzipSync((await author.download("Download: The folder")).bytes));
      await author.choose("Loaded from", "A hosted site");
      await author.enter(WHERE, author.site);
      await assertPlays({});
    });
  }
}
