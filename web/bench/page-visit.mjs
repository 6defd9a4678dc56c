// What the page's benchmarks share.
import { Visitor } from "../test/page/visitor.mjs";

/** Runs in the page before its own scripts, and keeps `latestSweep` at that of the latest result from any worker. */
function overhearWorkers() {
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        if (data.value?.energies) globalThis.latestSweep = data.value.sweep;
      });
    }
  };
}

/** Opens the page, paused, for the length of `use(visitor)`. */
export async function visiting({ browser, url }, use) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
  });
  try {
    await context.addInitScript(overhearWorkers);
    const visitor = new Visitor(await context.newPage(), `${url}dist/`);
    await visitor.page.goto(`${visitor.site}index.html`);
    await visitor.drawn();
    return await use(visitor);
  } finally {
    await context.close();
  }
}

/** Drops a scene's file on the page. Its `sweeps` must differ from the last one's, which shows when it is open. */
export async function openScene(visitor, scene) {
  await visitor.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "scene.json"));
    document.documentElement.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, JSON.stringify(scene));
  await visitor
    .slider("Sweep")
    .and(visitor.page.locator(`[max="${scene.sweeps}"]`))
    .waitFor();
  await visitor.drawn();
}
