import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, eventually, useSite } from "../page/visitor.mjs";
import { thorough } from "../support/thorough.mjs";
import { openFile, WELLS } from "./scenes.mjs";

const visit = useSite();

const DOWNLOAD = "Download: Video (MP4)";

async function openExports(t, scene, script) {
  const visitor = await visit(t, { prepare: (page) => script && page.addInitScript(script) });
  await openFile(visitor, scene);
  await visitor.slider(/^Parameter a$/).waitFor();
  await visitor.press("Share");
  await visitor.press("Export");
  return visitor;
}

/** Plays a file to its end, and counts the pixels of the chains' colour in its first and last frames. */
function play({ page }, bytes) {
  return page.evaluate(async (base64) => {
    const video = Object.assign(document.createElement("video"), { muted: true });
    const until = (type) =>
      new Promise((resolve, reject) => {
        video.addEventListener(type, resolve);
        video.onerror = () => reject(new Error(video.error.message));
      });
    function countOrange() {
      const pen = new OffscreenCanvas(video.videoWidth, video.videoHeight).getContext("2d");
      pen.drawImage(video, 0, 0);
      const { data } = pen.getImageData(0, 0, video.videoWidth, video.videoHeight);
      return data.filter((red, at) => at % 4 === 0 && red > 200 && data[at + 2] < 100).length;
    }
    const presented = new Promise((resolve) => video.requestVideoFrameCallback(resolve));
    video.src = URL.createObjectURL(await (await fetch(`data:video/mp4;base64,${base64}`)).blob());
    await Promise.all([until("loadeddata"), presented]);
    const first = countOrange();
    await Promise.all([until("ended"), video.play()]);
    return {
      size: [video.videoWidth, video.videoHeight],
      seconds: video.duration,
      first,
      last: countOrange(),
    };
  }, bytes.toString("base64"));
}

test("the video is fetched on demand, and plays the whole run", thorough, async (t) => {
  const visitor = await openExports(t, WELLS);
  await visitor.button(DOWNLOAD).waitFor();
  const [{ name, bytes }] = await Promise.all([
    visitor.download(DOWNLOAD),
    visitor.page.waitForRequest(/\/video-\w+\.js$/),
  ]);
  assert.equal(name, "anneal.mp4");
  const { size, seconds, first, last } = await play(visitor, bytes);
  assert.deepEqual(size, [1440, 1000]);
  assertNear(seconds, (74 + 19) * 0.08, 0.01);
  assert.ok(last > 0 && last < first / 2, `the chains should gather, but cover ${first} and ${last} pixels`);
});

test("without H.264 another codec is used, and a run of no sweeps is one held frame", thorough, async (t) => {
  const visitor = await openExports(t, { ...WELLS, sweeps: 0 }, () => {
    const { isConfigSupported } = VideoEncoder;
    VideoEncoder.isConfigSupported = async (config) =>
      config.codec.startsWith("avc") ? { supported: false } : isConfigSupported(config);
  });
  const { bytes } = await visitor.download(DOWNLOAD);
  assert.ok(bytes.includes("vp09"));
  const { seconds, first } = await play(visitor, bytes);
  assertNear(seconds, 19 * 0.08, 0.01);
  assert.ok(first > 0);
});

test("cancelling closes the encoder, and downloads nothing", thorough, async (t) => {
  const visitor = await openExports(t, WELLS, () => {
    const { configure } = VideoEncoder.prototype;
    VideoEncoder.prototype.configure = function (config) {
      window.encoder = this;
      configure.call(this, config);
    };
  });
  const names = [];
  visitor.page.on("download", (file) => names.push(file.suggestedFilename()));
  await visitor.button(DOWNLOAD).evaluate(async (button) => {
    button.click();
    while (!(document.querySelector("progress")?.value > 0)) await new Promise(requestAnimationFrame);
    button.click();
  });
  await eventually(async () =>
    assert.equal(await visitor.page.evaluate(() => window.encoder.state), "closed"),
  );
  await visitor.download("Download: Trace (CSV)");
  assert.deepEqual([names, await visitor.page.getByRole("alert").count()], [["anneal-trace.csv"], 0]);
});

test("a browser with no encoder, or one that fails, says so and points to the GIF", thorough, async (t) => {
  const lacking = await openExports(t, WELLS, () => delete window.VideoEncoder);
  await lacking.press(DOWNLOAD);
  await lacking.sees(/cannot encode video here.* The GIF has the same frames/);

  const failing = await openExports(t, WELLS, () => {
    VideoEncoder.prototype.encode = () => {
      throw new Error("out of memory");
    };
  });
  await failing.press(DOWNLOAD);
  await failing.sees("video encoder failed (out of memory)");
  await failing.button(DOWNLOAD).waitFor();
});
