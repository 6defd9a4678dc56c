// Opens a built site in real Chromium, served as a plain static host would serve it.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/browsers.mjs";
import { SITE } from "./site.mjs";

// Not the root, so that an absolute address in the site fails here as it would on a real host.
const SUB_PATH = "/some/site/";

/**
 * Each new window would draw its address bar's pop-ups, which costs more than most tests do. Chromium reads only one list
 * of disabled features, so the others are those that Playwright's own list needs for its work or to stay off the network.
 */
const DISABLED_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
];

// SwiftShader gives WebGL without a graphics card. Chromium no longer falls back to it unasked.
const ARGS = [
  "--disable-gpu",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  `--disable-features=${DISABLED_FEATURES}`,
];

const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

async function respond({ folder, cors }, request, response) {
  // Parsing resolves every "..", so the path cannot leave the folder.
  const { pathname } = new URL(`http://127.0.0.1${request.url}`);
  const name = pathname.slice(SUB_PATH.length) || "index.html";
  const body = pathname.startsWith(SUB_PATH) && (await readFile(join(folder, name)).catch(() => false));
  if (cors) response.setHeader("Access-Control-Allow-Origin", "*");
  if (body) {
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
  } else {
    response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
  }
}

/**
 * Serves `folder` on loopback, to other origins too unless `cors` is false, and launches Chromium.
 * `url` is the site's address and ends in "/". `close` stops both the browser and the server.
 */
export async function openSite({ folder = SITE, cors = true } = {}) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chrome or Chromium found. Run `make browser`, or set CHROMIUM.");
  const browser = await chromium.launch({ executablePath, args: ARGS });

  const server = createServer((request, response) => respond({ folder, cors }, request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");

  async function close() {
    server.close();
    server.closeAllConnections();
    await browser.close();
  }
  return { browser, url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, close };
}
