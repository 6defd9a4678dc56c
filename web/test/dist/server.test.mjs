import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { WEB } from "../../scripts/command.mjs";
import { openSite } from "../support/browser.mjs";
import { assertBridgeRuns, assertPlays, openTab } from "./browsing.mjs";
import { distribute, startServer } from "./outside.mjs";

const binary = distribute("server");
const serve = (t) => startServer(t, binary, ["-addr", "127.0.0.1:0"], dirname(binary));

const elsewhere = await openSite();
after(() => elsewhere.close());

test("the binary alone serves every file of the site, with its type and cache policy", async (t) => {
  const url = await serve(t);
  const built = join(WEB, "dist");
  for (const name of readdirSync(built)) {
    const response = await fetch(url + name);
    const body = Buffer.from(await response.arrayBuffer());
    assert.ok(body.equals(readFileSync(join(built, name))), `${name} differs`);
    assert.notEqual(response.headers.get("Content-Type"), "application/octet-stream", `${name} has no type`);
    const isHashed =
      /\.(js|css|svg|wasm)$/.test(name) && !["anneal.js", "anneal-playground.js"].includes(name);
    assert.equal(
      response.headers.get("Cache-Control").includes("immutable"),
      isHashed,
      `the caching of ${name}`,
    );
  }
  assert.match(await (await fetch(`${url}THIRD-PARTY-NOTICES.txt`)).text(), /klauspost\/compress/);
});

test("its page plays, and another origin runs a scene with its bridge", async (t) => {
  const url = await serve(t);
  await assertPlays(t, elsewhere.browser, url);
  const { page } = await openTab(t, elsewhere.browser);
  await page.goto(`${elsewhere.url}package.json`);
  await assertBridgeRuns(page, url);
});
