// Every link within the manual leads somewhere, and so does every mention of it in the code.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { test } from "node:test";
import { ROOT } from "../scripts/command.mjs";

const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");

function filesUnder(folder, pattern) {
  const names = readdirSync(join(ROOT, folder), { recursive: true });
  return names.filter((name) => pattern.test(name)).map((name) => join(ROOT, folder, name));
}

const withoutBlocks = (markdown) => markdown.replace(/^```.*?^```$/gms, "");

/** As GitHub makes them from the headings. */
function anchorsIn(path) {
  return Array.from(withoutBlocks(read(path)).matchAll(/^#+ (.*)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

const leadsSomewhere = (path, anchor) => existsSync(path) && (!anchor || anchorsIn(path).includes(anchor));

test("every relative link and anchor in the manual and the README resolves", () => {
  const broken = [];
  for (const page of [join(ROOT, "README.md"), ...filesUnder("docs", /\.md$/)]) {
    const prose = withoutBlocks(read(page)).replace(/`[^`\n]*`/g, "");
    for (const [, link] of prose.matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)) {
      const [file, anchor] = link.split("#");
      const target = file ? resolve(dirname(page), file) : page;
      if (!leadsSomewhere(target, anchor)) broken.push(`${relative(ROOT, page)}: ${link}`);
    }
  }
  assert.deepEqual(broken, []);
});

test("every page that the code names exists", () => {
  const folders = ["engine", "wasm", "web/bench", "web/scripts", "web/src", "web/test"];
  const sources = folders.flatMap((folder) => filesUnder(folder, /\.(go|tsx?|mjs|css)$/));
  const broken = [];
  for (const source of [...sources, join(ROOT, ".golangci.yml"), join(ROOT, "Makefile")]) {
    for (const [mention, page, anchor] of read(source).matchAll(/\b(docs\/[\w-]+\.md)(?:#([\w-]+))?/g)) {
      if (!leadsSomewhere(join(ROOT, page), anchor)) broken.push(`${relative(ROOT, source)}: ${mention}`);
    }
  }
  assert.deepEqual(broken, []);
});
