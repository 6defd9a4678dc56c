import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { assertNear, eventually, useSite } from "../page/visitor.mjs";
import { thorough } from "../support/thorough.mjs";

const visit = useSite();

async function openTopic(t, options) {
  const visitor = await visit(t, { viewport: { width: 400, height: 700 }, ...options });
  await visitor.press("Explore");
  await visitor.press("Fit a model");
  await visitor.sees("More examples");
  return visitor;
}

function shows({ page }, name, value, within) {
  const fact = page.locator(".fit .facts > div", { has: page.getByText(name, { exact: true }) });
  return eventually(async () => assertNear(Number(await fact.locator("dd").textContent()), value, within));
}

async function assertAccessible({ page }) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  const { violations } = await page.evaluate(() => axe.run(".panel"));
  assert.deepEqual(
    violations.map(({ id, nodes }) => [id, nodes[0].html]),
    [],
  );
}

function drop({ page }, name, bytes) {
  return page.locator(".panel").evaluate(
    (panel, [name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      for (const type of ["dragover", "drop"]) {
        panel.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      }
    },
    [name, [...Buffer.from(bytes)]],
  );
}

test("the example is fitted in one click, and its link carries on in an embed", async (t) => {
  const visitor = await openTopic(t);
  await visitor.press("Try an example");
  await visitor.sees("RMS error");
  await visitor.finish();
  await shows(visitor, "b", 0.06, 0.005);
  await assertAccessible(visitor);

  const { hash } = new URL(visitor.page.url());
  await visitor.page.goto(new URL(`embed.html?panels=explore&topics=fit${hash}`, visitor.site).href);
  assert.equal(await visitor.field("Model").inputValue(), "a*exp(-b*t) + c");
  await visitor.field("Model").fill("T = a*exp(-b*t) + room");
  await visitor.page.getByRole("checkbox", { name: "Logarithmic scale for room" }).check();
  assert.equal(await visitor.field("Lower bound of room").inputValue(), "0.001");
  await visitor.enter("Lower bound of room", 5);
  await visitor.enter("Upper bound of room", 6);
  await shows(visitor, "room", 5.5, 0.5);
});

test("a dropped table reaches the topic, and its faults are shown", thorough, async (t) => {
  const visitor = await openTopic(t, { colorScheme: "dark" });
  const { page } = visitor;
  await drop(visitor, "book.xlsx", "PK");
  await visitor.sees("Workbooks are not read");
  await drop(visitor, "latin.csv", Buffer.from("t,°C\n1,2\n", "latin1"));
  await visitor.sees("Line 1 is not Unicode text");

  const text = "\ufeff时间 (s)\tu\t<b>y</b>\r\n1\t0\t1,500\r\n2\t1\t#N/A\r\n3\t1\t6,500\r\n4\t3\t12,000\r\n";
  await drop(visitor, "excel.txt", Buffer.from(text, "utf16le"));
  await visitor.sees('Line 2: "1,500" could hold decimals or thousands');
  assert.equal(await page.locator(".notice, .dropping, .fit b").count(), 0);
  await visitor.choose("Decimal mark", "Comma: 1.234,5");
  await visitor.field("Model").fill("p*时间 + q*sine(u)");
  await eventually(async () => assert.equal(await page.locator(".fit mark").textContent(), "sine"));
  await assertAccessible(visitor);

  await visitor.field("Model").fill("p*时间 + q*u");
  await visitor.sees("missing value: 1 (lines 3)");
  await visitor.sees("Fitted <b>y</b>");
  await visitor.finish();
  await shows(visitor, "p", 1.5, 1e-3);
  await shows(visitor, "q", 2, 1e-3);

  await visitor.press("Maximise");
  await visitor.sees("Highest found");
  await visitor.press("Run this fit");
  await visitor.sees("Fitted <b>y</b>");
});
