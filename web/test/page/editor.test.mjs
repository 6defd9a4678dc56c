// The formula editor in a browser: the hand-over from its stand-in, completion, errors, input methods and the bounds.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inFrame, openArticle, scriptOf } from "../share/article.mjs";
import { formula, linkTo } from "../support/links.mjs";
import { thorough } from "../support/thorough.mjs";
import { importPage } from "./sources.mjs";
import { eventually, useSite } from "./visitor.mjs";

const { decodeLink } = await importPage("bridge/link");
const visit = useSite();

const SIDE = [-2, 2];
const linkOf = (problem) => linkTo({ problem, chains: 16, sweeps: 300 });
const BOWL = linkOf({ ...formula("x^2 + y^2", SIDE, SIDE), params: { depth: 1 } });
const EDITOR_FILE = /code-editor-\w+\.js$/;

const holds = (visitor, text) =>
  eventually(async () => assert.equal(await visitor.formula.inputValue(), text));
const stores = ({ page }, check) => eventually(() => check(decodeLink(page.url()).problem));
const editorOf = ({ page }) => page.locator(".cm-content");
const optionsOf = ({ page }) => page.getByRole("listbox").getByRole("option");

/** Opens the bowl, with the editor's code held back until `release` is called. */
async function visitSlowly(t, options) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const prepare = (page) => page.route(EDITOR_FILE, (route) => released.then(() => route.continue()));
  const visitor = await visit(t, { path: BOWL, prepare, ...options });
  async function deliver() {
    const response = visitor.page.waitForResponse(EDITOR_FILE);
    release();
    await visitor.page.evaluate((url) => import(url).then(() => {}), (await response).url());
    await visitor.frames(2);
  }
  return { visitor, deliver };
}

/** Holds letters in an input method, as Pinyin does before a character is chosen. */
function compose(session, text) {
  return session.send("Input.imeSetComposition", {
    text,
    selectionStart: text.length,
    selectionEnd: text.length,
  });
}

test("the editor takes over with the text, the selection and the size of its stand-in", async (t) => {
  const { visitor, deliver } = await visitSlowly(t);
  const { keyboard } = visitor.page;
  const frame = visitor.page.locator(".formula-input");
  await visitor.formula.press("End");
  await keyboard.type(" + sin(3*x)*cos(3*y)/2 + 1234");
  await keyboard.press("Shift+ArrowLeft");
  const { height } = await frame.boundingBox();
  await deliver();
  await editorOf(visitor).waitFor();
  assert.ok(Math.abs((await frame.boundingBox()).height - height) < 0.5);
  await keyboard.press("Shift+ArrowLeft");
  await keyboard.type("9 ");
  await holds(visitor, "x^2 + y^2 + sin(3*x)*cos(3*y)/2 + 129 ");
  assert.deepEqual(await visitor.page.locator(".token-function").allTextContents(), ["sin", "cos"]);
});

test("a composition is neither interrupted nor run, before or after the hand-over", thorough, async (t) => {
  const { visitor, deliver } = await visitSlowly(t, {
    hasTouch: true,
    viewport: { width: 375, height: 700 },
  });
  const session = await visitor.page.context().newCDPSession(visitor.page);
  const undo = visitor.button("Undo");
  await visitor.formula.tap();
  await visitor.page.keyboard.press("End");
  await compose(session, "gao");
  await deliver();
  assert.deepEqual([await editorOf(visitor).count(), await undo.isDisabled()], [0, true]);
  await session.send("Input.insertText", { text: "高" });
  await editorOf(visitor).waitFor();
  assert.equal(await visitor.underlined(), "高");

  await compose(session, "si");
  await holds(visitor, "x^2 + y^2高si");
  await compose(session, "sin");
  await visitor.frames(10);
  assert.equal(await visitor.page.getByText(/"高si/).or(optionsOf(visitor)).count(), 0);
  await session.send("Input.insertText", { text: "度" });
  await visitor.button("Make 高度 a slider").waitFor();
  await holds(visitor, "x^2 + y^2高度");
});

test("the stand-in goes on working if the editor cannot be fetched", thorough, async (t) => {
  const prepare = (page) => page.route(EDITOR_FILE, (route) => route.abort());
  const visitor = await visit(t, { path: BOWL, prepare });
  await visitor.formula.fill("x +\n* y");
  await visitor.sees(/^line 2: /);
  await visitor.formula.press("ControlOrMeta+a");
  await visitor.formula.paste(String.raw`\frac{x}{2}`);
  await holds(visitor, "x/2");
  assert.equal(await editorOf(visitor).count(), 0);
});

test("completion, remedies and undo", thorough, async (t) => {
  const fetched = [];
  const prepare = (page) => page.on("request", (request) => fetched.push(request.url()));
  const visitor = await visit(t, { path: BOWL, prepare });
  const { page, formula: field } = visitor;
  const { keyboard } = page;
  assert.ok(!fetched.some((url) => EDITOR_FILE.test(url)));
  await field.hover();
  await editorOf(visitor).waitFor();

  await t.test("Enter and Tab ignore a list in which nothing is chosen", async () => {
    await field.fill("  co = 2; ");
    await keyboard.type("r = si");
    await optionsOf(visitor).first().waitFor();
    await keyboard.press("Enter");
    await keyboard.type("(ta");
    await optionsOf(visitor).first().waitFor();
    await keyboard.press("Tab");
    await holds(visitor, "  co = 2; r = si\n(ta");
    assert.equal(await page.locator(".cm-content:focus").count(), 0);
  });

  await t.test("a function comes with its signature and help, and a slider is offered too", async () => {
    await field.clear();
    await keyboard.type("2hy");
    assert.equal(await optionsOf(visitor).textContent(), "hypot(x, y, …)Distance from the origin.");
    assert.deepEqual(await visitor.accessibilityFaults(), []);
    await keyboard.press("ArrowDown");
    await keyboard.press("Enter");
    await keyboard.type("x, de");
    await optionsOf(visitor).getByText("depth").click();
    await keyboard.type(")");
    await stores(visitor, ({ energy }) => assert.equal(energy, "2hypot(x, depth)"));
    assert.deepEqual(await page.locator(".cm-matchingBracket").allTextContents(), ["(", ")"]);
  });

  await t.test("Ctrl+Space lists every word, a page at a time", async () => {
    await field.fill("1 + ");
    await keyboard.press("Control+Space");
    await optionsOf(visitor).getByText("A slider.").waitFor();
    assert.deepEqual(await visitor.accessibilityFaults(), []);
    await keyboard.press("ArrowUp");
    await keyboard.press("Tab");
    await holds(visitor, "1 + sphere(");
  });

  await t.test("a remedy is offered at the error, and is one step of the page's undo", async () => {
    await field.fill("1 + sqrtt(x^2) + y");
    assert.equal(await visitor.underlined(), "sqrtt");
    await page.locator(".cm-lintRange-error").hover();
    await page.locator(".cm-tooltip").getByRole("button", { name: "Change it to sqrt" }).click();
    await holds(visitor, "1 + sqrt(x^2) + y");
    await keyboard.press("ControlOrMeta+z");
    await holds(visitor, "1 + sqrtt(x^2) + y");
    await field.evaluate((element) =>
      element.dispatchEvent(
        new InputEvent("beforeinput", { inputType: "historyRedo", bubbles: true, cancelable: true }),
      ),
    );
    await keyboard.type("!");
    await holds(visitor, "1 + sqrt!(x^2) + y");
  });

  await t.test("only the lines in sight of a huge text are drawn", async () => {
    const rows = Array.from({ length: 20_000 }, (_, row) => `${row}.25,`).join("\n");
    await field.fill("t = [1]; x + t[1]");
    await keyboard.press("Home");
    for (const _ of "t = [") await keyboard.press("ArrowRight");
    await field.paste(rows);
    await keyboard.type("7");
    await holds(visitor, `t = [${rows}71]; x + t[1]`);
    assert.ok((await page.locator(".cm-line").count()) < 500);
  });
});

test("on Android a word that stays composed is run, and a fit completes its columns", thorough, async (t) => {
  const problem = { kind: "fit", data: "time,height\n1,2\n2,4.1\n3,5.9\n4,8", model: "height = a*time" };
  const userAgent =
    "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36";
  const visitor = await visit(t, { path: linkOf(problem), userAgent, hasTouch: true });
  const session = await visitor.page.context().newCDPSession(visitor.page);
  await visitor.page.locator('.cm-content[aria-label="Model"]').waitFor();
  await visitor.field("Model").press("End");
  await visitor.page.keyboard.type(" + ");
  await compose(session, "ti");
  await stores(visitor, ({ model }) => assert.equal(model, "height = a*time + ti"));
  await optionsOf(visitor).getByText("A column of the table.").tap();
  await stores(visitor, ({ model }) => assert.equal(model, "height = a*time + time"));
});

test("many unknowns that are alike share a row, until one is made logarithmic", thorough, async (t) => {
  const visitor = await visit(t, { path: linkOf(formula("sum(i=1..n, x[i]^2)", SIDE, SIDE, SIDE, SIDE)) });
  await visitor.enter("Upper bound of x1…x4", 10);
  await stores(visitor, ({ bounds }) => assert.deepEqual(bounds, Array(4).fill([-2, 10])));
  await visitor.press("Dimension, scale and goal");
  await visitor.press("Log scale for x2");
  await stores(visitor, ({ log }) => assert.deepEqual(log, [false, true, false, false]));
  assert.deepEqual(await visitor.accessibilityFaults(), []);
  await visitor.press("Dimension, scale and goal");
  assert.equal(await visitor.field("Lower bound of x2").inputValue(), "0.001");
});

test(
  "an element has the editor under the manual's policy, and bounds without the formula",
  thorough,
  async (t) => {
    const write = (site) =>
      `${scriptOf(site)}<anneal-playground link="${BOWL}" controls="formula" lang="zh"></anneal-playground>
    <anneal-playground id="bare" link="${BOWL}" panels="explore" topics="problem"></anneal-playground>`;
    const headers = (site) => ({
      "Content-Security-Policy": `default-src 'none'; script-src ${site} 'wasm-unsafe-eval'; connect-src ${site}; worker-src ${site} blob:`,
    });
    const visitor = await openArticle(visit, t, write, { headers });
    const { page } = visitor;
    await page.evaluate(() => {
      window.refused = [];
      addEventListener("securitypolicyviolation", ({ violatedDirective }) => refused.push(violatedDirective));
    });
    await visitor.field("公式").fill("x + ");
    await editorOf(visitor).waitFor();
    await page.keyboard.type("sq");
    assert.equal(await optionsOf(visitor).textContent(), "sqrt(x)平方根。");
    await visitor.underlined();
    assert.equal(
      await page.locator(".cm-editor").evaluate((editor) => getComputedStyle(editor).display),
      "flex",
    );
    assert.deepEqual(await page.evaluate(() => refused), []);

    await page.locator("#bare .panel-tabs button").first().click();
    await page.locator("#bare").getByRole("textbox", { name: "Lower bound of x" }).waitFor();
  },
);

test("a sandboxed frame has the editor, whose keys are not the playground's", thorough, async (t) => {
  const write = (site) =>
    `<iframe sandbox="allow-scripts" width="700" height="800" src="${site}embed.html?controls=all${BOWL}"></iframe>`;
  const article = await openArticle(visit, t, write, { reducedMotion: "reduce" });
  const frame = await inFrame(article);
  await frame.formula.press("End");
  await editorOf(frame).waitFor();
  await article.page.keyboard.type(" + round(.5)");
  await holds(frame, "x^2 + y^2 + round(.5)");
});
