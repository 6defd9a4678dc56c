import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, useSite } from "./visitor.mjs";

const visit = useSite();
const viewport = { width: 360, height: 640 };

test("on a phone, a panel that its tab opens comes into sight, and the tab stays there", async (t) => {
  const visitor = await visit(t, { viewport });
  const tab = visitor.button("Understand");
  await tab.evaluate((button) => button.scrollIntoView({ block: "end" }));
  await tab.click();
  await eventually(async () => {
    const panel = await visitor.page.locator(".panel").boundingBox();
    assert.ok(panel.y < 0.6 * viewport.height, `the panel begins at ${panel.y}`);
  });
  assert.ok((await tab.boundingBox()).y >= 0);
});
