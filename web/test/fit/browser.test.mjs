import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { loadEngine } from "../page/sources.mjs";
import { assertNear, eventually, useSite } from "../page/visitor.mjs";
import { readPage } from "../support/markdown.mjs";
import { BRIDGE } from "../support/site.mjs";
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
  assert.deepEqual(await visitor.accessibilityFaults(), []);

  const { hash } = new URL(visitor.page.url());
  const [, attributes] = readPage("fitting.md").match(/`(panels=.*?)`/);
  const query = attributes.replaceAll('"', "").replaceAll(" ", "&");
  await visitor.page.goto(new URL(`embed.html?${query}${hash}`, visitor.site).href);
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
  assert.deepEqual(await visitor.accessibilityFaults(), []);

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

/** A ringing beam, as Excel copies it: tabs, CRLF, units in the header and a last line break. */
const TIMES = Array.from({ length: 60 }, (_, row) => row / 20);
const ringing = (time) => 4 * Math.exp(-0.8 * time) * Math.cos(6 * time + 0.7) + 16;
const CELLS = `Time (s)\tDeflection (µm)\r\n${TIMES.map((time) => `${time}\t${ringing(time).toFixed(3)}\r\n`).join("")}`;

test("cells pasted on the page are offered for a fit, whose answer leaves as code", thorough, async (t) => {
  const visitor = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = visitor;
  await visitor.paste(CELLS, { withPicture: true });
  await visitor.sees("This table was opened as: Cities.");
  await visitor.press("Fit a model to it");
  await visitor.sees("Rows: 60.");
  await visitor.sees("Each dot is a chain");

  await visitor.field("Model").fill("A*exp(-k*Time)*cos(w*Time + phi) + c");
  await visitor.sees("RMS error");
  await visitor.finish();
  await visitor.sees("against the bound");
  const { y } = await visitor.field("Model").boundingBox();
  assert.ok(y < 300, "the outcome has pushed the model's field down");
  await visitor.press("Widen the bounds");
  await eventually(async () => assert.equal(await visitor.field("Upper bound of c").inputValue(), "100"));
  await visitor.reaches(0);
  await visitor.finish();
  await shows(visitor, "RMS error", 0, 5e-4);

  await visitor.press("Share");
  await visitor.press("Export");
  const script = String((await visitor.download("Download: JavaScript snippet")).bytes);
  const input = script.replace('from "anneal"', `from "${BRIDGE}"`);
  const printed = execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" });
  await visitor.press("Close");

  await visitor.press("Copy the fitted model");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.deepEqual(copied.split("\n").slice(0, 5), printed.trim().split("\n").slice(1));
  const engine = await loadEngine();
  t.after(() => engine.close());
  const problem = { kind: "formula", energy: `${copied}\nDeflection(x)`, bounds: [[0, 3]] };
  assertNear(await engine.evaluate({ problem }, [1.234]), ringing(1.234), 1e-3);
});

test(
  "a table that is no problem file, or is pasted beside the Fit topic, can be fitted",
  thorough,
  async (t) => {
    const visitor = await visit(t);
    await visitor.paste("p,q,r,s\n1,2,3,4\n5,6,7,9\n2,4,1,1\n");
    await visitor.sees("your scene is as it was");
    await visitor.press("Fit a model to it");
    await visitor.sees("Rows: 3.");
    await visitor.paste(CELLS);
    await visitor.sees("Rows: 60.");
    assert.equal(await visitor.page.locator(".notice").count(), 0);
  },
);
