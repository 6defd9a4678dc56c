// The built site, its libraries included, uses nothing that the oldest supported browsers lack.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { WEB } from "../scripts/command.mjs";
import { eventually, useSite, Visitor } from "./page/visitor.mjs";
import { openArticle, scriptOf } from "./share/article.mjs";
import { compat, isTooNew, removeNewApis, SCRIPT_FEATURES } from "./support/oldest-browsers.mjs";
import { SITE } from "./support/site.mjs";
import { thorough } from "./support/thorough.mjs";
import { openTopic } from "./support/topics.mjs";

const visit = useSite();

const wordsOf = (text) => text.trim().split(/\s+/);

/** The 3-D pictures are tested with the newer APIs taken away. */
const IN_THREE = [
  // WebXR, which the page never starts.
  ...wordsOf(`
    XRWebGLBinding XRWebGLLayer angularVelocity colorTexture createProjectionLayer depthFar depthNear
    depthStencilTexture depthUsage detectedPlanes enabledFeatures environmentBlendMode fixedFoveation
    framebufferHeight framebufferWidth getCameraImage getDepthInformation getJointPose getPose
    getViewSubImage getViewerPose getViewport gripSpace ignoreDepthValues inputSource jointName
    linearVelocity makeXRCompatible renderState requestReferenceSpace targetRaySpace textureHeight
    textureWidth updateRenderState`),
  // Kinds of texture and mesh, and ways to keep depth, that the page does not use.
  ...wordsOf(`
    Float16Array VideoFrame changedElements clipControlEXT displayHeight displayWidth
    getElementImageDefaultSize multiDrawArraysWEBGL multiDrawElementsWEBGL requestPaint
    texElementSubImage2D`),
  // Its own names.
  ...wordsOf(`
    addHandler colorSpace copyTextureToTexture isPresenting isValid projectionMatrix renderStart
    setViewport toArray`),
  // It only sets these, to what they are by default.
  "drawingBufferColorSpace",
  "unpackColorSpace",
];

const IN_CODEMIRROR = [
  // It looks for these first. Most are of EditContext, which it uses on Android.
  ...wordsOf(`
    Intl.Segmenter editContext getComposedRanges getTextFormats isInputPending rangeEnd rangeStart
    timeRemaining underlineStyle underlineThickness updateCharacterBounds updateRangeEnd updateRangeStart
    updateSelection updateSelectionBounds updateText`),
  // It reads this from touch events, and a browser that lacks it sends none.
  "targetTouches",
  // Its own name.
  "addElement",
];

/** Names of newer APIs that the scripts may hold. */
const HARMLESS = [
  ...IN_THREE,
  ...IN_CODEMIRROR,
  // Libraries look for these before they use them.
  "Error.captureStackTrace",
  "Symbol.dispose",
  "moveBefore",
  // The sketch looks for this before it uses it.
  "getCoalescedEvents",
  // uPlot only compares these with 0.
  "movementX",
  "movementY",
  // Preact's own name for a component.
  "displayName",
  // Lezer's own names, on its parser and its types of node.
  "closedBy",
  "getName",
  "isError",
];

/** Without these, only looks change. */
const DISPENSABLE = [
  // A browser that lacks this does no scroll anchoring, which is all that it turns off.
  "overflow-anchor",
  // Touch screens have no use for these.
  "cursor",
  "resize",
  // Each has a counterpart for the other browsers. The data date the first to Safari 18, though it is far older.
  ":-webkit-slider-thumb",
  ":-moz-range-thumb",
  // These end lists of fonts, or are followed by others.
  "font-family: math",
  "font-family: ui-monospace",
  "forced-color-adjust",
  "scrollbar-color",
  "scrollbar-width",
  // Temml's refinements of typesetting.
  "display: math",
  "font-size-adjust",
  "math-shift",
  "print-color-adjust",
];

/** The video export needs WebCodecs. A test below checks that it says so where that is missing. */
const VIDEO_CHUNK = /^video-\w+\.js$/;

function builtText(ending) {
  const names = readdirSync(SITE).filter((name) => name.endsWith(ending) && !VIDEO_CHUNK.test(name));
  return names.map((name) => readFileSync(join(SITE, name), "utf8")).join("\n");
}

const matchesOf = (text, pattern) => new Set(Array.from(text.matchAll(pattern), ([, found]) => found));

// A member's name shows that it is meant only if it is of several words, and no older member has it too.
test("the scripts name no newer API, but for the harmless ones", () => {
  const scripts = builtText(".js");
  const globals = matchesOf(scripts, /(?:new |instanceof |[^\w.](?=\w+\.\w+\())([A-Z]\w{3,})/g);
  const statics = matchesOf(scripts, /\b([A-Z]\w{2,}\.\w+)/g);
  const members = matchesOf(scripts, /\.([a-z]+[A-Z]\w*)/g);
  for (const { member, isTooNew } of SCRIPT_FEATURES) if (!isTooNew) members.delete(member);
  for (const member of members) {
    const property = compat.css.properties[member.replace(/[A-Z]/g, "-$&").toLowerCase()];
    if (property && !isTooNew(property)) members.delete(member);
  }

  const used = new Set();
  for (const { owner, member } of SCRIPT_FEATURES.filter((feature) => feature.isTooNew)) {
    if (!member && globals.has(owner)) used.add(owner);
    else if (statics.has(`${owner}.${member}`)) used.add(`${owner}.${member}`);
    else if (members.has(member)) used.add(member);
  }
  assert.deepEqual(used, new Set(HARMLESS));
});

test("the styles use nothing newer, but for what they can do without", () => {
  // The element's own sheet is built into a script.
  const styles = builtText(".css") + readFileSync(join(WEB, "src/apps/embed/embed.css"), "utf8");
  const { properties, selectors, types, "at-rules": atRules } = compat.css;
  const used = new Set();
  const note = (name, feature) => isTooNew(feature, { mayBePrefixed: true }) && used.add(name);

  for (const [, property, value] of styles.matchAll(/([\w-]+):([^;{}]+)(?=[;}])/g)) {
    note(property, properties[property]);
    if (DISPENSABLE.includes(property)) continue;
    for (const word of matchesOf(value, /([a-z][\w-]*)/g))
      note(`${property}: ${word}`, properties[property]?.[word]);
    for (const name of matchesOf(value, /([\w-]+)\(/g)) note(`${name}()`, types[name] ?? types.color[name]);
  }
  for (const selector of matchesOf(styles, /([^;{}]+)\{/g)) {
    for (const name of matchesOf(selector, /:([a-z-]+)/g)) note(`:${name}`, selectors[name]);
    for (const name of matchesOf(selector, /@([a-z-]+)/g)) note(`@${name}`, atRules[name]);
    if (selector.includes("&")) note("nesting", selectors.nesting);
  }
  assert.deepEqual(
    [...used].filter((name) => !DISPENSABLE.includes(name)),
    [],
  );
});

test("with the newer APIs taken away, the page runs, explains, races and shares", thorough, async (t) => {
  const visitor = await visit(t, { prepare: removeNewApis });
  assert.equal(await visitor.page.evaluate(() => typeof URL.canParse), "undefined");
  await visitor.type("(x - 1)^2 + y^2 + 3");
  await visitor.finish();
  await visitor.finds(3);
  await visitor.slider("Sweep").press("Home");
  await visitor.press("One sweep");

  for (const [topic, text] of [
    ["run", "Moves accepted"],
    ["equilibrium", "Each well's share"],
    ["energy", "Heat capacity"],
    ["move", "Tried x′"],
    ["balance", "The regions"],
    ["one-step", "The two cross"],
    ["baselines", "Gradient"],
  ]) {
    await openTopic(visitor, topic);
    await visitor.sees(text);
  }
  await visitor.press("Tune");
  await visitor.enter("Sweeps", 50);
  await visitor.press("Race");
  await visitor.press("Start the race");
  await visitor.page.locator(".panel .chart").waitFor();

  await visitor.press("Share");
  await visitor.page.getByRole("dialog").getByRole("textbox").last().waitFor();
  await visitor.press("Embed");
  await visitor.page.locator(".embed-preview canvas").waitFor();
  await visitor.press("Export");
  assert.ok((await visitor.download("Download: Trace (CSV)")).bytes.length > 0);
  await visitor.press("Download: Video (MP4)");
  await visitor.sees("cannot encode video here");
});

test("with the newer APIs taken away, an embed plays and opens in the playground", thorough, async (t) => {
  const write = (site) => `${scriptOf(site)}<anneal-playground></anneal-playground>`;
  const article = await openArticle(visit, t, write, { prepare: removeNewApis });
  await eventually(async () => assert.ok((await article.sweep()) > 0));
  const [tab] = await Promise.all([article.page.waitForEvent("popup"), article.press("Open in playground")]);
  await new Visitor(tab).drawn();
});
