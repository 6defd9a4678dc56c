// What the oldest supported browsers lack, by MDN's compatibility data.
import { createRequire } from "node:module";
import { readPage, rowsWith } from "./markdown.mjs";

export const compat = createRequire(import.meta.url)("@mdn/browser-compat-data");

const IDS = {
  Safari: "safari",
  "Safari on iOS and iPadOS": "safari_ios",
  "Chrome and Edge": "chrome",
  Firefox: "firefox",
};
const OLDEST = rowsWith("Oldest version", readPage("hosting.md")).map((row) => [
  IDS[row.Browser],
  Number(row["Oldest version"]),
]);

const versionIn = (text) => Number.parseFloat(String(text).replace("≤", ""));

/** Whether one of the oldest browsers lacks a feature. A prefix will do if `mayBePrefixed`. */
export function isTooNew(feature, { mayBePrefixed = false } = {}) {
  const support = feature?.__compat?.support;
  const isIn = (browser, version) =>
    [support[browser] ?? []].flat().some((entry) => {
      const isPlain = !entry.flags && !entry.alternative_name && (mayBePrefixed || !entry.prefix);
      return (
        isPlain && versionIn(entry.version_added) <= version && !(versionIn(entry.version_removed) <= version)
      );
    });
  return support !== undefined && !OLDEST.every(([browser, version]) => isIn(browser, version));
}

/** Every interface and built-in object, and each of their members. A global has no `member`. */
export const SCRIPT_FEATURES = Object.entries({ ...compat.api, ...compat.javascript.builtins }).flatMap(
  ([owner, features]) => [
    { owner, isTooNew: isTooNew(features) },
    ...Object.entries(features)
      .filter(([key]) => key !== "__compat" && key !== owner && /^[^_]+(_static)?$/.test(key))
      .map(([key, feature]) => ({ owner, member: key.replace("_static", ""), isTooNew: isTooNew(feature) })),
  ],
);

function remove(features) {
  // Members go first, while their owners can still be reached.
  for (const { owner, member } of features.filter((feature) => feature.member)) {
    const holders = owner === "Window" ? [globalThis] : [globalThis[owner], globalThis[owner]?.prototype];
    for (const holder of holders) if (holder) Reflect.deleteProperty(holder, member);
  }
  for (const { owner } of features.filter((feature) => !feature.member))
    Reflect.deleteProperty(globalThis, owner);
}

/** A `prepare` that takes from Chromium, in pages and workers, all that one of the oldest browsers lacks. */
export async function removeNewApis(page) {
  const script = `(${remove})(${JSON.stringify(SCRIPT_FEATURES.filter((feature) => feature.isTooNew))});`;
  await page.context().addInitScript(script);
  await page.context().route("**/worker-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: script + (await response.text()) });
  });
}
