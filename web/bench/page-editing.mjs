// How quickly the page answers an edit, and whether edits leave anything behind.
import { rastrigin } from "./page-scenes.mjs";
import { openScene, visiting } from "./page-visit.mjs";
import { median } from "./timing.mjs";

const KEYSTROKES = 15;
/** The browser's own caches fill during the first few hundred, so the last two readings tell them from a leak. */
const EDITS = [10, 500, 1000];

/**
 * A formula that slopes along its last letter. A new constant would reuse the compiled kernel, so the number's
 * binary digits choose the signs of some terms.
 */
function tilted(number) {
  const terms = [...number.toString(2)].map((digit) => (digit === "1" ? "+ 1" : "- 1"));
  return `${rastrigin(1, 1).problem.energy} ${terms.join(" ")} + 100x`;
}

/**
 * Runs in the page: the milliseconds from the next key's press to the end of the first frame in which the
 * map slopes the other way. Two opposite corners tell, since one is high and the other low.
 */
function timeNextKey(canvas) {
  const pen = canvas.getContext("2d");
  const greenAt = (across, down) =>
    pen
      .getImageData(across * canvas.width, down * canvas.height, 16, 16)
      .data.reduce((sum, level, at) => sum + (at % 4 === 1 ? level : 0), 0);
  const slope = () => Math.sign(greenAt(0.2, 0.25) - greenAt(0.7, 0.75));
  const endOfFrame = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));

  const before = slope();
  const pressed = new Promise((resume) => addEventListener("keydown", resume, { once: true }));
  const elapsed = pressed.then(async ({ timeStamp }) => {
    do await endOfFrame();
    while (slope() === before);
    return performance.now() - timeStamp;
  });
  return { elapsed };
}

/** On the first scene, while it plays. */
export function measureKeystroke(site) {
  return visiting(site, async (visitor) => {
    const { page, formula, canvas } = visitor;
    await visitor.press("Play");
    const times = [];
    for (let stroke = 0; stroke < KEYSTROKES; stroke++) {
      await formula.fill(tilted(stroke));
      await page.keyboard.press("Shift+ArrowLeft");
      await page.waitForTimeout(400);
      const timer = await canvas.evaluateHandle(timeNextKey);
      await page.keyboard.press("y");
      times.push(await timer.evaluate(({ elapsed }) => elapsed));
    }
    const figure = `${median(times).toFixed(0)} ms; ${Math.max(...times).toFixed(0)} ms`;
    return [["From a keystroke in the formula to the new picture: median; slowest", figure]];
  });
}

/** Runs in the page. Each formula is typeset, and so has started to run, before the next replaces it. */
async function enterEach(field, formulas) {
  const typeset = () => document.querySelector(".typeset").textContent;
  for (const formula of formulas) {
    const old = typeset();
    const { view } = field.cmTile.root;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: formula } });
    while (typeset() === old) await new Promise(requestAnimationFrame);
  }
}

/** The private memory of the largest renderer, after collecting garbage. Its workers and their code are in it. */
async function megabytes(browser) {
  const session = await browser.newBrowserCDPSession();
  await browser.startTracing(undefined, { categories: ["disabled-by-default-memory-infra"] });
  await session.send("Tracing.requestMemoryDump", { deterministic: true, levelOfDetail: "light" });
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const sizes = traceEvents
    .filter(({ pid, args }) => renderers.includes(pid) && args?.dumps?.process_totals)
    .map(({ args }) => Number.parseInt(args.dumps.process_totals.private_footprint_bytes, 16));
  return Math.max(...sizes) / 1e6;
}

/** What the collector frees reaches the system a moment later, so this is the least of a few readings. */
async function settledMegabytes(browser, page) {
  const readings = [];
  for (let reading = 0; reading < 3; reading++) {
    await page.waitForTimeout(600);
    readings.push(await megabytes(browser));
  }
  return Math.min(...readings);
}

/** The charts are on show throughout, and each reading follows a long run, so only the edits differ. */
export function measureMemory(site) {
  return visiting(site, async (visitor) => {
    const readings = [];
    let edits = 0;
    await openScene(visitor, rastrigin(1024, 1000, "flatOut"));
    for (const total of EDITS) {
      const formulas = Array.from({ length: total - edits }, (_, index) => tilted(edits + index));
      await visitor.formula.hover();
      await visitor.page.locator(".cm-content").evaluate(enterEach, formulas);
      edits = total;
      await openScene(visitor, rastrigin(1024, 50_000, "flatOut"));
      await visitor.press("Play");
      await visitor.button("Play again").waitFor({ timeout: 0 });
      readings.push(`${(await settledMegabytes(site.browser, visitor.page)).toFixed(0)} MB`);
    }
    const label = `Memory after a long run and ${EDITS.join("; ")} edits`;
    return [[label, readings.join("; ")]];
  });
}
