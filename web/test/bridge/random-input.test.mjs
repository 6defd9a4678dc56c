// Seeded damage to links and scene files. Each must open as a scene that runs, or be refused by name.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { importPage, loadEngine } from "../page/sources.mjs";

const engine = await loadEngine();
after(() => engine.close());
const { encodeLink, CATALOGUE } = await importPage("bridge/link", "problems/catalogue");

const TRIALS = process.env.THOROUGH ? 1500 : 100;
const SCENES = CATALOGUE.map(({ scene }) => ({ ...scene, chains: 2, sweeps: 2 }));

/** Returns a function that draws a whole number below its argument, by Park and Miller's generator. */
function drawsFrom(seed) {
  let state = seed;
  return (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
}

const ODD_VALUES = [null, true, "", "auto", "\ud800", 0, -1, 0.5, 3, 1e9 + 1, 1e308, [], [[]], {}];

function damageValue(value, draw) {
  const keys = typeof value === "object" ? Object.keys(value) : [];
  if (keys.length === 0 || draw(8) === 0) return ODD_VALUES[draw(ODD_VALUES.length)];
  const key = keys[draw(keys.length)];
  const changed = damageValue(value[key], draw);
  if (Array.isArray(value)) return value.with(key, changed);
  return { ...value, [draw(10) === 0 ? "__proto__" : key]: changed };
}

function damageText(text, draw) {
  const marks = ['"', ",", "{", "]", "\\", "/*", "//", "\n", "-", "e9", "\0", "%", "#", ""];
  const at = draw(text.length);
  return text.slice(0, at) + marks[draw(marks.length)] + text.slice(at + draw(4));
}

/** Opens many inputs, and holds that both outcomes occur. */
async function assertOpenedOrRefused(seed, make, open) {
  const draw = drawsFrom(seed);
  const outcomes = new Set();
  for (let trial = 0; trial < TRIALS; trial++) {
    const input = make(SCENES[draw(SCENES.length)], draw);
    try {
      const live = await engine.start(await open(input));
      const { best } = await live.advance(1, 1000);
      await live.close();
      outcomes.add(Number.isFinite(best.energy) ? "opened" : input);
    } catch ({ code, field, message }) {
      assert.ok(code && field && code !== "crashed", `${message} from ${input}`);
      outcomes.add("refused");
    }
  }
  assert.deepEqual([...outcomes].sort(), ["opened", "refused"]);
}

test("a sound link to a damaged scene", () =>
  assertOpenedOrRefused(1, (scene, draw) => encodeLink(damageValue(scene, draw)), engine.fromLink));

test("a damaged address", () =>
  assertOpenedOrRefused(
    2,
    (scene, draw) => damageText(`https://example.com/a/long/path/to/the/page#${encodeLink(scene)}`, draw),
    engine.fromLink,
  ));

test("a damaged scene file", () =>
  assertOpenedOrRefused(
    3,
    (scene, draw) => damageText(JSON.stringify(scene, null, 2), draw),
    (text) => engine.importFile("scene.json", text),
  ));
