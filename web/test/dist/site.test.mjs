import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { parse } from "jsonc-parser";
import { ROOT, WEB } from "../../scripts/command.mjs";
import { openSite } from "../support/browser.mjs";
import { readPage } from "../support/markdown.mjs";
import { assertBridgeRuns, assertPlays, openTab } from "./browsing.mjs";
import { commandsUnder } from "./manual.mjs";
import { distribute, output, scratchFolder } from "./outside.mjs";

/** Runs commands in a folder that stands for a clone after `make dist`, and returns the folder. */
function inClone(commands) {
  const clone = scratchFolder();
  cpSync(archive, join(clone, ".build/dist", basename(archive)));
  cpSync(join(ROOT, "docs/hosting"), join(clone, "docs/hosting"), { recursive: true });
  output("sh", ["-ec", commands.join("\n")], clone);
  return clone;
}

const archive = distribute("site");
const parent = inClone(commandsUnder("Any static host"));
const folder = join(parent, "anneal-site");
const read = (name) => readFileSync(join(folder, name), "utf8");
const sizeOf = (name) => statSync(join(folder, name)).size;

const site = await openSite({ folder });
after(() => site.close());

test("the archive is one folder: the site, its licences and the hosts' settings", () => {
  assert.deepEqual(readdirSync(parent).sort(), [".build", "anneal-site", "docs"]);
  const added = [".nojekyll", "_headers"];
  assert.equal(read("LICENSE.txt"), readFileSync(join(ROOT, "LICENSE"), "utf8"));
  assert.deepEqual(new Set(readdirSync(folder)), new Set([...readdirSync(join(WEB, "dist")), ...added]));
});

test("the notices cover Go and every library that is bundled", () => {
  const notices = read("THIRD-PARTY-NOTICES.txt");
  assert.match(notices, /Copyright.* The Go Authors/);
  const { dependencies } = JSON.parse(readFileSync(join(WEB, "package.json"), "utf8"));
  for (const [name, version] of Object.entries(dependencies)) {
    assert.ok(notices.includes(`\n${name} ${version}\n`), `${name} has no notice`);
  }
});

test("_headers opens the site to other origins, and lets only hashed files be kept", () => {
  const rules = read("_headers");
  assert.match(rules, /^\/\*\n {2}Access-Control-Allow-Origin: \*$/m);
  assert.ok(rules.match(/^\//gm).length <= 100, "Cloudflare reads at most 100 rules");
  const kept = Array.from(rules.matchAll(/^\/(.+)\n {2}Cache-Control: .*immutable$/gm), ([, name]) => name);
  const loaded = readdirSync(folder).filter((name) => /\.(js|css|wasm)$/.test(name));
  const unhashed = ["anneal-check.js", "anneal-playground.js", "anneal.js", "page-check.js"];
  assert.ok(unhashed.every((name) => loaded.includes(name) && !kept.includes(name)));
  const leftOut = loaded.filter((name) => !kept.includes(name) && !unhashed.includes(name));
  assert.ok(leftOut.length === 0 || kept.length === 99, "a hashed file lacks a rule that there is room for");
  assert.ok(Math.max(...leftOut.map(sizeOf)) <= Math.min(...kept.map(sizeOf)));
  assert.ok(!kept.some((name) => /\.(html|json)$/.test(name)));
});

test("the unpacked site plays from a sub-path, and its bridge runs a scene", async (t) => {
  await assertPlays(t, site.browser, site.url);
  await assertPlays(t, site.browser, `${site.url}embed.html`);
  const { page } = await openTab(t, site.browser);
  await page.goto(`${site.url}package.json`);
  await assertBridgeRuns(page, site.url);
});

test("the commands for Cloudflare and GitHub leave the site where their settings look for it", () => {
  const beforeDeploying = commandsUnder("Cloudflare's static assets").slice(0, -1);
  const forCloudflare = inClone(beforeDeploying);
  const { assets } = parse(readFileSync(join(forCloudflare, "wrangler.jsonc"), "utf8"));
  assert.deepEqual(readdirSync(join(forCloudflare, assets.directory)), readdirSync(folder));

  const [, unpack, path] = readPage("hosting/github-pages.yml").match(
    /run: make dist && (.*?)\n.*?path: (\S+)/s,
  );
  assert.deepEqual(readdirSync(join(inClone([unpack]), path)), readdirSync(folder));
});

test("the largest file is the engine, which is under 12 MiB and compresses to a third", () => {
  const [largest] = readdirSync(folder).sort((one, other) => sizeOf(other) - sizeOf(one));
  assert.match(largest, /^engine-/);
  assert.ok(sizeOf(largest) < 12 * 2 ** 20);
  assert.ok(gzipSync(readFileSync(join(folder, largest))).length < sizeOf(largest) / 3);
});

test("with no CORS header the page and a plain iframe play, and a sandboxed one names the header", async (t) => {
  const bare = await openSite({ folder, cors: false });
  t.after(() => bare.close());
  await assertPlays(t, site.browser, bare.url);

  const { page } = await openTab(t, site.browser);
  await page.goto(`${site.url}package.json`);
  const frame = (attributes) => `<iframe ${attributes} height="600" src="${bare.url}embed.html"></iframe>`;
  await page.setContent(frame('id="plain"') + frame('id="sandboxed" sandbox="allow-scripts"'));
  await page.frameLocator("#plain").getByText("Lowest found").waitFor();
  await page.frameLocator("#sandboxed").getByText("Access-Control-Allow-Origin: *").waitFor();
});
