import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "../support/browser.mjs";
import { DIGESTS, digestAll, SCENES } from "./replays.mjs";

const site = await openSite();
after(() => site.close());
const bridge = `${site.url}anneal.js`;

/** A page of the site's origin with nothing running in it. */
async function blankPage(t) {
  const context = await site.browser.newContext();
  t.after(() => context.close());
  const page = await context.newPage();
  await page.goto(`${site.url}package.json`);
  return page;
}

async function tryRun(bridge) {
  const scene = { problem: { kind: "formula", energy: "x^2", bounds: [[-1, 1]] }, chains: 8, sweeps: 10 };
  try {
    return (await (await (await import(bridge)).load()).run(scene)).backend;
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
}

test("both back ends give the bits that native Go does", async (t) => {
  const page = await blankPage(t);
  assert.deepEqual(await page.evaluate(digestAll, { bridge, scenes: SCENES }), DIGESTS);
});

test("the bridge runs from a page of another origin", async (t) => {
  const page = await blankPage(t);
  await page.goto(`${site.url.replace("127.0.0.1", "localhost")}package.json`);
  assert.equal(await page.evaluate(tryRun, bridge), "simd");
});

test("the engine loads whatever its media type, and a missing or damaged file is named", async (t) => {
  const asOctets = async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" });
  const cases = [
    ["*.wasm", asOctets, /^simd$/],
    ["*.wasm", (route) => route.fulfill({ status: 404 }), /^load-failed: .*\.wasm answered 404/],
    ["*.wasm", (route) => route.fulfill({ body: "<!doctype html>" }), /^load-failed: .*magic word/],
    ["worker-*.js", (route) => route.fulfill({ status: 404 }), /^load-failed: .*worker-.* did not start/],
  ];
  for (const [file, answer, outcome] of cases) {
    const page = await blankPage(t);
    await page.context().route(`**/${file}`, answer);
    assert.match(await page.evaluate(tryRun, bridge), outcome);
  }
});

test("where a security policy forbids workers, the engine runs on the page's own thread", async (t) => {
  const page = await blankPage(t);
  const headers = { "Content-Security-Policy": "worker-src 'none'" };
  await page.route("**/strict", (route) => route.fulfill({ headers, contentType: "text/html", body: "" }));
  await page.goto(`${site.url}strict`);
  assert.equal(await page.evaluate(tryRun, bridge), "simd");
  assert.equal(await page.locator("script[src*=worker-]").count(), 1);
});
