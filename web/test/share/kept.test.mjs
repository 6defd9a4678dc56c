import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../page/visitor.mjs";
import { thorough } from "../support/thorough.mjs";
import { WELLS } from "./scenes.mjs";

const visit = useSite();

/** Opens the Files tab of a browser that keeps a scene under each name, with that name as its title. */
async function withKept(t, names) {
  const visitor = await visit(t);
  const kept = names.map((title) => [`anneal.scene.${title}`, JSON.stringify({ ...WELLS, title })]);
  await visitor.page.evaluate(
    (entries) => void Object.assign(localStorage, Object.fromEntries(entries)),
    kept,
  );
  await visitor.press("Open and save files");
  return visitor;
}

const stored = ({ page }) => page.evaluate(() => ({ ...localStorage }));

test("a double click removes one scene, and every removal can be undone later", thorough, async (t) => {
  const visitor = await withKept(t, ["a", "b", "c"]);
  const before = await stored(visitor);
  const place = await visitor.placeOn(visitor.button("Remove a"), 0.5);
  await visitor.page.mouse.dblclick(...place, { delay: 50 });
  // Not every browser counts a second tap as part of a double click.
  await visitor.page.mouse.click(...place);
  assert.deepEqual(Object.keys(await stored(visitor)).sort(), ["anneal.scene.b", "anneal.scene.c"]);

  await visitor.press("Remove c");
  assert.deepEqual(await visitor.accessibilityFaults(), []);
  await visitor.press("Link");
  await visitor.press("Close");
  await visitor.press("Open and save files");
  await visitor.button("Bring back the earlier “a”").dblclick();
  await visitor.press("Bring back the earlier “c”");
  assert.deepEqual(await stored(visitor), before);
});

test("every version that was replaced can be brought back", thorough, async (t) => {
  const visitor = await withKept(t, ["a"]);
  const before = await stored(visitor);
  const earlier = visitor.button("Bring back the earlier “a”");
  await visitor.field("A name for this scene").fill("a");
  await visitor.press("Replace");
  await visitor.press("Replace");
  assert.equal(await earlier.count(), 1);

  await visitor.press("Link");
  await visitor.field("Title").fill("Third");
  await visitor.press("Files");
  await visitor.press("Replace");
  const third = await stored(visitor);
  await earlier.nth(1).click();
  assert.deepEqual(await stored(visitor), before);
  await earlier.first().click();
  assert.deepEqual(await stored(visitor), third);
});
