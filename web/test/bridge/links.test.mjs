import assert from "node:assert/strict";
import { after, test } from "node:test";
import { importPage, loadEngine } from "../page/sources.mjs";

const engine = await loadEngine();
after(() => engine.close());
const { encodeLink, CATALOGUE } = await importPage("bridge/link", "problems/catalogue");

const problem = { kind: "formula", energy: "x^2 + y^2 # 能量 <b>", bounds: Array(2).fill([-1, 0.1 + 0.2]) };
const scene = { problem, chains: 16, sweeps: 20, title: "<script>", view: { pauseAt: 7 } };
const link = await engine.toLink(scene);
const refuses = (address, code) => assert.rejects(engine.fromLink(address), { code }, address.slice(0, 80));

test("a link holds the filled-in scene, which replays the same run", async () => {
  const [opened, original] = [await engine.fromLink(link), await engine.run(scene)];
  assert.deepEqual(opened, original.scene);
  assert.ok(opened.schedule.points.length <= 12);
  assert.deepEqual((await engine.run(opened)).states, original.states);
});

test("a preset with no file in it has a short link that is safe in chat, on automatic settings too", async () => {
  for (const { scene: preset } of CATALOGUE.filter(({ scene }) => !scene.problem.data)) {
    for (const given of [preset, { problem: preset.problem }]) {
      // A model's link holds its whole text, data and drawing.
      const isModel = preset.problem.kind === "formula" && !preset.problem.bounds;
      assert.match(
        await engine.toLink(given),
        isModel ? /^v1\.[0-9A-Za-z]{1,1000}$/ : /^v1\.[0-9A-Za-z]{1,350}$/,
      );
    }
  }
});

test("what hosts, mail and sentences add to a link is ignored", async () => {
  const page = "https://example.com/lab/";
  const expected = await engine.fromLink(link);
  for (const address of [
    `#${link}`,
    `${page}?utm_source=x#${link}`,
    `${page}embed.html?theme=dark#${link}#?secret=abc`,
    `${page}#${link}%23?secret=abc`,
    `${page}#${link}?utm_source=x`,
    `${page}#${link}&fbclid=x`,
    `${page}#${link}).`,
    `${page}#${link}。`,
    ` ${page}#${link.slice(0, 40)}\r\n${link.slice(40, 80)}%20${link.slice(80)}\n`,
    new URL(`${page}#${link}`),
  ]) {
    assert.deepEqual(await engine.fromLink(address), expected, String(address));
  }
});

test("a link cut at any place, or with any one character changed, is refused", async () => {
  for (let at = 1; at < link.length; at++) await refuses(link.slice(0, at), "link-damaged");
  for (let at = 3; at < link.length; at++) {
    await refuses(link.slice(0, at) + (link[at] === "a" ? "b" : "a") + link.slice(at + 1), "link-damaged");
  }
  await refuses(`${link}x`, "link-damaged");
  await refuses(link.toLowerCase(), "link-damaged");
});

test("an empty or newer link says so, and blames the field link", async () => {
  await refuses("https://example.com/lab/", "link-empty");
  await refuses("https://example.com/lab/#?secret=abc", "link-empty");
  await assert.rejects(engine.fromLink("#v2.abc"), { code: "link-newer", field: "link" });
  await refuses(encodeLink({ ...scene, version: 2, novelty: true }), "newer-version");
});

test("a link that asks for too much is refused by the limit's name", async () => {
  await assert.rejects(engine.fromLink(encodeLink({ ...scene, chains: 1e9 })), /chains: .* to 1000000$/);
  await refuses(`v1.${"z".repeat(5_000_000)}`, "link-too-long");
  await refuses(encodeLink(JSON.parse(`${"[".repeat(2000)}${"]".repeat(2000)}`)), "want-object");
});

test("a short link that unpacks to megabytes is refused", async (t) => {
  // The encoder goes by the length of the bytes, so hide it as a forger would.
  const bomb = new TextEncoder().encode(JSON.stringify({ title: " ".repeat(3_000_000) }));
  let asked = 0;
  const understated = new Proxy(bomb, {
    get: (bytes, key) => (key === "length" && !asked++ ? 0 : bytes[key]),
  });
  const encode = t.mock.method(TextEncoder.prototype, "encode", () => understated);
  const forged = encodeLink({});
  encode.mock.restore();
  assert.ok(forged.length < 8000);
  await refuses(forged, "link-too-long");
});

test("a scene too large for a link says to use a file", async () => {
  const table = Array.from({ length: 2000 }, (_, row) => Math.sin(row).toFixed(6));
  const large = { problem: { ...problem, energy: `t = [${table.join(", ")}]\nx*t[1]` } };
  await assert.rejects(engine.toLink(large), { code: "link-too-long", field: "link", message: /scene file/ });
});

test("a stored scene opens with an ambiguous formula, whose readings a run then offers", async () => {
  const stored = { problem: { kind: "formula", energy: "LOG(100) + x", bounds: [[0, 1]] }, chains: 3 };
  for (const opened of [
    await engine.fromLink(encodeLink(stored)),
    await engine.importFile("scene.json", JSON.stringify(stored)),
  ]) {
    assert.deepEqual(opened, stored);
    const { readings } = await engine.run(opened).catch((error) => error);
    assert.deepEqual(readings, [
      { excerpt: "log10", formula: "log10(100) + x" },
      { excerpt: "ln", formula: "ln(100) + x" },
    ]);
  }
  await assert.rejects(engine.fromLink(encodeLink({ ...stored, start: [9] })), { field: "start[0]" });
});
