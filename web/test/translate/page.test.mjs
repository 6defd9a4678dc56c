// Pasting other languages into the formula editor.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { eventually, useSite } from "../page/visitor.mjs";
import { openArticle, scriptOf } from "../share/article.mjs";
import { formula, linkTo } from "../support/links.mjs";
import { thorough } from "../support/thorough.mjs";

const visit = useSite();
const BOWL = linkTo({ problem: formula("x^2 + y^2", [-2, 2], [-2, 2]), chains: 16, sweeps: 300 });
const LATEX = String.raw`\left(x-1\right)^{2}+\frac{y^{2}}{2}+7`;
const PLAIN = "(x - 1)^2 + y^2/2 + 7";

const holds = (visitor, text) =>
  eventually(async () => assert.equal(await visitor.formula.inputValue(), text));

/** Pastes over the whole formula, or else at its end. */
async function paste(visitor, text, { atEnd = false } = {}) {
  await visitor.formula.press(atEnd ? "ControlOrMeta+End" : "ControlOrMeta+a");
  await visitor.formula.paste(text);
}

test("a paste is translated and runs, and Undo gives back the text", async (t) => {
  const fetched = [];
  const prepare = (page) => page.on("request", (request) => fetched.push(request.url()));
  const visitor = await visit(t, { path: BOWL, prepare });
  assert.ok(!fetched.some((address) => address.includes("translator")));
  await paste(visitor, LATEX);
  await holds(visitor, PLAIN);
  await visitor.sees("Translated from LaTeX.");
  await eventually(async () => assert.match(await visitor.page.locator(".typeset").textContent(), /7/));
  await visitor.finish();
  await visitor.finds(7, 0.01);
  await visitor.press("Undo");
  await holds(visitor, LATEX);
  await visitor.press("Undo");
  await holds(visitor, "x^2 + y^2");

  await paste(visitor, String.raw` + \sin x`, { atEnd: true });
  await holds(visitor, "x^2 + y^2 + sin(x)");
});

test("a paste with no translation stays, with its fault or its readings", thorough, async (t) => {
  const visitor = await visit(t, { path: BOWL });
  await paste(visitor, "def f(x):\r\n    return gamma(x)");
  await visitor.sees('"gamma" cannot be written as a formula');
  assert.equal(await visitor.underlined(), "gamma");
  await paste(visitor, "x[0] % 2");
  await visitor.press("mod(x[1], 2)");
  await holds(visitor, "mod(x[1], 2)");
});

test("an embed on another origin translates too", thorough, async (t) => {
  const write = (site) =>
    `${scriptOf(site)}<anneal-playground link="${BOWL}" controls="all"></anneal-playground>`;
  const visitor = await openArticle(visit, t, write);
  await paste(visitor, LATEX);
  await holds(visitor, PLAIN);
});

test("an offline page says that it has no translator, and takes a plain paste", thorough, async (t) => {
  const author = await visit(t, { path: BOWL });
  await author.press("Share");
  await author.press("Export");
  const { bytes } = await author.download("Download: Offline page (HTML)");
  const folder = mkdtempSync(join(tmpdir(), "anneal-test-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "page.html"), bytes);

  const reader = await visit(t, { path: pathToFileURL(join(folder, "page.html")).href, offline: true });
  await paste(reader, LATEX);
  await reader.sees("could not be loaded");
  await holds(reader, LATEX);
  await paste(reader, PLAIN);
  await reader.page.getByText("could not be loaded").waitFor({ state: "detached" });
  await holds(reader, PLAIN);
});
