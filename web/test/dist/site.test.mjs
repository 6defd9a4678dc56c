import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { WEB } from "../../scripts/command.mjs";
import { openSite } from "../support/browser.mjs";
import { assertBridgeRuns, assertPlays, openTab } from "./browsing.mjs";
import { distribute, output, scratchFolder } from "./outside.mjs";

const parent = scratchFolder();
output("tar", ["-xzf", distribute("site")], parent);
const folder = join(parent, "anneal-site");
const read = (name) => readFileSync(join(folder, name), "utf8");

const site = await openSite({ folder });
after(() => site.close());

test("the archive is one folder: the site, its licences and the hosts' settings", () => {
  assert.deepEqual(readdirSync(parent), ["anneal-site"]);
  const added = [".nojekyll", "_headers", "LICENSE.txt", "THIRD-PARTY-NOTICES.txt"];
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
  assert.deepEqual(loaded.filter((name) => !kept.includes(name)).sort(), [
    "anneal-playground.js",
    "anneal.js",
  ]);
  assert.ok(!kept.some((name) => /\.(html|json)$/.test(name)));
});

test("the unpacked site plays from a sub-path, and its bridge runs a scene", async (t) => {
  await assertPlays(t, site.browser, site.url);
  await assertPlays(t, site.browser, `${site.url}embed.html`);
  const { page } = await openTab(t, site.browser);
  await page.goto(`${site.url}package.json`);
  await assertBridgeRuns(page, site.url);
});
