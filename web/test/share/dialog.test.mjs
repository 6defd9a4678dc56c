import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import jsQR from "jsqr";
import { ROOT } from "../../scripts/command.mjs";
import { importPage, loadEngine } from "../page/sources.mjs";
import { eventually, useSite } from "../page/visitor.mjs";
import { thorough } from "../support/thorough.mjs";
import { inFrame, openArticle } from "./article.mjs";
import { HOSTILE_TITLE, openFile, TEMPLATE_TITLE, TOO_LARGE, WELLS } from "./scenes.mjs";

const visit = useSite();
const engine = await loadEngine();
after(() => engine.close());
const { isLocal, siteFrom, statesCsv } = await importPage(
  "features/share/hosting",
  "problems/formula/exports",
);

const TITLED = { ...WELLS, title: HOSTILE_TITLE };
const WHERE = "Where is Anneal hosted for your readers?";

async function share(t, scene, tab) {
  const visitor = await visit(t);
  await openFile(visitor, scene);
  await visitor.slider(/^Parameter a$/).waitFor();
  await visitor.press("Share");
  await visitor.press(tab);
  return visitor;
}

/** Pastes a snippet into a post, and checks that its reader gets the scene. */
async function assertPlays(t, snippet, scene, files) {
  const article = await openArticle(visit, t, () => snippet, { files, reducedMotion: "reduce" });
  const reader = snippet.includes("<iframe") ? await inFrame(article) : article;
  assert.equal(await reader.page.locator(".story h2").textContent(), scene.title);
  await reader.finish();
  await reader.finds((await engine.run(scene)).best.energy, 1e-5);
  await article.page.close();
}

function assertLicensed(text) {
  assert.ok(text.includes(readFileSync(join(ROOT, "LICENSE"), "utf8")));
  assert.match(text, /Copyright.* The Go Authors/);
  assert.match(text, /^preact \d/m);
}

test("local addresses are told from public ones, and a host is read as people paste it", () => {
  const local =
    "localhost:8080 127.0.0.1 a.localhost [::1] 192.168.1.5 10.0.0.2 172.20.0.1 mac.local nas 0.0.0.0";
  for (const host of local.split(" ")) assert.ok(isLocal(`http://${host}/`), host);
  for (const host of ["example.com", "10.example.com", "172.32.0.1", "[2001:db8::1]"]) {
    assert.ok(!isLocal(`http://${host}/`), host);
  }
  for (const typed of [
    "example.com/lab",
    " https://example.com/lab/ ",
    "https://example.com/lab/index.html?a#v1.x",
  ]) {
    assert.equal(siteFrom(typed), "https://example.com/lab/");
  }
  assert.equal(siteFrom("example.com:8443"), "https://example.com:8443/");
  for (const typed of ["", "javascript:alert(1)", "my blog"]) assert.equal(siteFrom(typed), undefined);
});

test(
  "a local link is announced, and takes the host, title and moment that are given",
  thorough,
  async (t) => {
    const visitor = await visit(t);
    await visitor.slider("Sweep").fill("123");
    await visitor.reaches(123);
    await visitor.press("Share");
    await visitor.sees("readers elsewhere cannot reach it");
    await visitor.enter(WHERE, "example.com/lab");
    await visitor.field("Title").fill("Mine");
    await visitor.page.getByLabel("Open paused at sweep 123").check();
    const link = await visitor.field("Link").inputValue();
    const { title, view } = await engine.fromLink(link);
    assert.deepEqual([link.split("#")[0], title, view.pauseAt], ["https://example.com/lab/", "Mine", 123]);
    assert.equal(await visitor.page.getByText("readers elsewhere cannot reach it").count(), 0);
    await visitor.press("Close");
    assert.equal(await visitor.sweep(), 123);
  },
);

for (const [size, scene] of Object.entries({ small: TITLED, large: TOO_LARGE })) {
  test(`every snippet for a ${size} scene plays in a post`, thorough, async (t) => {
    const visitor = await share(t, scene, "Embed");
    await visitor.page.getByRole("figure", { name: "Preview" }).getByText("Lowest found").waitFor();
    const snippet = () => visitor.field("Snippet").inputValue();

    const files = unzipSync((await visitor.download("Download: The folder")).bytes);
    const licences = ["LICENSE.txt", "THIRD-PARTY-NOTICES.txt"].map((name) => files[`anneal/${name}`]);
    assertLicensed(String(Buffer.concat(licences)));
    assert.doesNotMatch(await snippet(), /127\.0\.0\.1|localhost|\{\{/);
    await assertPlays(t, await snippet(), scene, files);

    await visitor.choose("Loaded from", "A hosted site");
    assert.equal(await visitor.field("Snippet").count(), 0);
    await visitor.enter(WHERE, visitor.site);
    await visitor.sees("readers elsewhere cannot reach it");
    for (const form of ["HTML, as a script tag", "Markdown"]) {
      await visitor.choose("Snippet for", form);
      await assertPlays(t, await snippet(), scene);
    }
  });
}

test("a title with templates, backticks and line breaks stays text in every form", thorough, async (t) => {
  const scene = { ...WELLS, title: TEMPLATE_TITLE };
  const visitor = await share(t, scene, "Embed");
  await visitor.choose("Snippet for", "Jupyter");
  assert.equal(await visitor.page.getByLabel("Loaded from").count(), 0);
  await visitor.enter(WHERE, visitor.site);
  const [magic, cell, ...rest] = (await visitor.field("Snippet").inputValue()).split("\n");
  assert.deepEqual([magic, rest], ["%%html", []]);
  await assertPlays(t, cell, scene);

  for (const form of [
    "HTML, as an iframe",
    "HTML, as a script tag",
    "Markdown",
    "Hugo",
    "Quarto or pandoc",
  ]) {
    await visitor.choose("Snippet for", form);
    assert.doesNotMatch(await visitor.field("Snippet").inputValue(), /\{\{< x|`r 1`|" >\}\} |退火\n/, form);
  }
});

test("a host without frames gets the animation, and a link whose QR code scans", thorough, async (t) => {
  const visitor = await share(t, WELLS, "Embed");
  await visitor.choose("Snippet for", "WeChat, Zhihu (no frames)");
  await visitor.enter(WHERE, "example.com/lab");
  const link = await visitor.field("Link").inputValue();
  assert.ok(link.startsWith("https://example.com/lab/#"));
  assert.deepEqual((await engine.fromLink(link)).problem, WELLS.problem);

  const { bytes } = await visitor.download("Download: QR code (PNG)");
  const { side, pixels } = await visitor.page.evaluate(
    async (png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(png)]));
      // Half the size, as a host may shrink it.
      const half = image.width / 2;
      const pen = new OffscreenCanvas(half, half).getContext("2d");
      pen.drawImage(image, 0, 0, half, half);
      return { side: half, pixels: pen.getImageData(0, 0, half, half).data.join() };
    },
    [...bytes],
  );
  assert.equal(jsQR(Uint8ClampedArray.from(pixels.split(",")), side, side).data, link);
  assert.equal((await visitor.download("Download: Animation (GIF)")).bytes.toString("latin1", 0, 3), "GIF");
  assert.deepEqual(await visitor.accessibilityFaults(), []);

  const large = await share(t, TOO_LARGE, "Embed");
  await large.choose("Snippet for", "WeChat, Zhihu (no frames)");
  await large.button("Save as a file").waitFor();
  assert.equal(await large.button("Download: QR code (PNG)").count(), 0);
});

test("the tables hold the whole run, to the last digit, and no title", thorough, async (t) => {
  const visitor = await share(t, TITLED, "Export");
  const { trace, states, energies } = await engine.run(WELLS);
  async function table(title) {
    const { name, bytes } = await visitor.download(`Download: ${title}`);
    assert.match(name, /^1-1-script[\w-]+\.csv$/);
    const [header, ...rows] = String(bytes).trim().split("\r\n");
    return Object.fromEntries(
      header.split(",").map((column, at) => [column, rows.map((row) => Number(row.split(",")[at]))]),
    );
  }
  const traced = await table("Trace (CSV)");
  assert.deepEqual(traced, {
    first_sweep: [0, ...trace.sweep.slice(0, -1)].map((done) => done + 1),
    last_sweep: trace.sweep,
    mean_temperature: trace.temperature,
    mean_energy: trace.mean,
    variance: trace.variance,
    acceptance: trace.acceptance,
    best: trace.best,
  });
  const { x, y, energy } = await table("Final states (CSV)");
  assert.deepEqual([x.flatMap((across, chain) => [across, y[chain]]), energy], [[...states], [...energies]]);
});

test("a table keeps the user's sign and names, and its own columns apart from them", async () => {
  const problem = { kind: "formula", energy: "value + θ", names: ["value", "θ"], maximize: true };
  const scene = {
    problem: { ...problem, bounds: WELLS.problem.bounds },
    start: [1, 0.5],
    chains: 1,
    sweeps: 0,
  };
  assert.equal(
    statesCsv(await engine.run(scene), await engine.describe(scene)),
    "\uFEFFchain,value,θ,value_\r\n1,1,0.5,1.5\r\n",
  );
});

test("the pictures decode, the animation moves, and cancelling downloads nothing", thorough, async (t) => {
  const visitor = await share(t, WELLS, "Export");
  const decode = async (title, type) =>
    visitor.page.evaluate(
      async (file) => {
        const decoder = new ImageDecoder({ data: (await fetch(file.address)).body, type: file.type });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const { frameCount } = decoder.tracks.selectedTrack;
        const orange = [];
        for (const frameIndex of [0, frameCount - 1]) {
          const { image } = await decoder.decode({ frameIndex });
          const pen = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
          pen.drawImage(image, 0, 0);
          const { data } = pen.getImageData(0, 0, image.displayWidth, image.displayHeight);
          orange.push(data.filter((red, at) => at % 4 === 0 && red > 230 && data[at + 2] < 100).length);
        }
        return { frameCount, orange };
      },
      {
        type,
        address: `data:${type};base64,${(await visitor.download(`Download: ${title}`)).bytes.toString("base64")}`,
      },
    );
  assert.ok((await decode("Picture (PNG)", "image/png")).orange[0] > 64 * 50);
  const { frameCount, orange } = await decode("Animation (GIF)", "image/gif");
  assert.equal(frameCount, 75);
  assert.ok(orange[1] < orange[0] / 2, `the chains should gather, but cover ${orange} pixels`);

  await visitor.button("Download: Animation (GIF)").evaluate(async (button) => {
    button.click();
    while (!(document.querySelector("progress")?.value > 0)) await new Promise(requestAnimationFrame);
    button.click();
  });
  await visitor.page.getByRole("progressbar").waitFor({ state: "detached" });
  const names = [];
  visitor.page.on("download", (file) => names.push(file.suggestedFilename()));
  await visitor.download("Download: Animation (GIF)");
  await visitor.download("Download: Trace (CSV)");
  assert.deepEqual(names, ["anneal.gif", "anneal-trace.csv"]);
});

test("the offline page plays from a file with no network", async (t) => {
  const { bytes } = await (await share(t, TITLED, "Export")).download("Download: Offline page (HTML)");
  const folder = mkdtempSync(join(tmpdir(), "anneal-test-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "page.html"), bytes);

  const reader = await visit(t, { path: pathToFileURL(join(folder, "page.html")).href, offline: true });
  assert.equal(await reader.page.title(), HOSTILE_TITLE);
  await reader.finish();
  await reader.finds((await engine.run(WELLS)).best.energy, 1e-5);
  await reader.press("Understand");
  await reader.sees("SIMD kernel");

  await reader.page.getByText("Licences").click();
  assertLicensed(await reader.page.locator("footer pre").innerText());
});

test("two untitled large scenes share one folder, and a post shows both", thorough, async (t) => {
  const scenes = [7, 8].map((lowest) => ({
    ...WELLS,
    problem: { ...TOO_LARGE.problem, energy: TOO_LARGE.problem.energy.replace("\n7 +", `\n${lowest} +`) },
  }));
  const first = await share(t, scenes[0], "Embed");
  const files = unzipSync((await first.download("Download: The folder")).bytes);
  const second = await share(t, scenes[1], "Embed");
  await second.sees("the folder holds it as a file");
  const snippets = await Promise.all([first, second].map((each) => each.field("Snippet").inputValue()));
  assert.notEqual(...snippets.map((snippet) => /src=([\w-]+\.json)/.exec(snippet)[1]));
  const { name, bytes } = await second.download("Download: The scene's file alone");
  files[`anneal/${name}`] = bytes;

  for (const [at, snippet] of snippets.entries()) {
    const reader = await inFrame(
      await openArticle(visit, t, () => snippet, { files, reducedMotion: "reduce" }),
    );
    await reader.finish();
    await reader.finds(7 + at);
  }
});

test("the first press on Copy after typing a host copies the link on that host", thorough, async (t) => {
  const visitor = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await visitor.press("Share");
  await visitor.field(WHERE).pressSequentially("example.com/lab");
  await visitor.page.mouse.click(...(await visitor.placeOn(visitor.button("Copy the link"), 0.5)));
  await eventually(async () =>
    assert.match(
      await visitor.page.evaluate(() => navigator.clipboard.readText()),
      /^https:\/\/example\.com\/lab\/#v1/,
    ),
  );
});

test("a scene keeps its moment to pause at, until another is chosen", thorough, async (t) => {
  const visitor = await share(t, { ...WELLS, view: { pauseAt: 77 } }, "Close");
  await visitor.finish();
  await visitor.press("Open and save files");
  const saved = async () => JSON.parse((await visitor.download("Save as a file")).bytes).view.pauseAt;
  assert.equal(await saved(), 77);
  await visitor.enter("A name for this scene", "mine");
  assert.match(await visitor.page.evaluate(() => localStorage["anneal.scene.mine"]), /"pauseAt":77/);
  await visitor.press("Export");
  assert.match(String((await visitor.download("Download: Offline page (HTML)")).bytes), /"pauseAt":77/);

  await visitor.press("Link");
  await visitor.press("Pause at sweep 200 instead");
  await visitor.press("Files");
  assert.equal(await saved(), 200);
  await visitor.press("Link");
  await visitor.page.getByLabel("Open paused at sweep").uncheck();
  await visitor.press("Files");
  assert.equal(await saved(), undefined);
});

test(
  "the dialog's choices survive its other tabs, and a script tag comes with its header",
  thorough,
  async (t) => {
    const visitor = await share(t, WELLS, "Embed");
    await visitor.page.getByLabel("Loop").check();
    await visitor.choose("Loaded from", "A hosted site");
    await visitor.enter(WHERE, "example.com");
    await visitor.choose("Snippet for", "HTML, as a script tag");
    const snippet = await visitor.field("Snippet").inputValue();
    await visitor.press("Files");
    await visitor.field("A name for this scene").fill("half a na");
    await visitor.press("Link");
    await visitor.press("QR code");

    await visitor.press("Embed");
    assert.equal(await visitor.field("Snippet").inputValue(), snippet);
    await visitor.sees("Access-Control-Allow-Origin: *");
    await visitor.press("Files");
    assert.equal(await visitor.field("A name for this scene").inputValue(), "half a na");
    await visitor.press("Link");
    assert.equal(await visitor.button("QR code").getAttribute("aria-expanded"), "true");
    await visitor.press("Close");
    await visitor.press("Share");
    await visitor.press("Embed");
    assert.equal(await visitor.field("Snippet").inputValue(), snippet);
  },
);
