// A chain's whole path, from the built engine. Go's tests check its points against the chain's own moves.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { importPage, loadEngine, loadMessages } from "../page/sources.mjs";

const { PATH_COLOURS, pathColour, stretchesOf, describePath, pathScale, createWords } = await importPage(
  "render/path-colours",
  "problems/formula/path-words",
  "text/words",
);
const messages = await loadMessages("en");
const words = createWords(() => messages);
const engine = await loadEngine();
after(() => engine.close());

const WELLS = {
  problem: { kind: "formula", energy: "(x^2 - a)^2", bounds: [[-2, 2]], params: { a: { value: 1 } } },
  seed: 1,
  chains: 16,
  sweeps: 5000,
  schedule: { kind: "geometric", from: 2, to: 0.02 },
  proposal: { kind: "gaussian", scale: 0.4, adapt: false },
};

async function recorded(t, scene) {
  const live = await engine.start(scene);
  t.after(() => live.close());
  await live.recordPath(3);
  return live;
}

test("a path runs from the start to the present, says how it is thinned, and changes nothing", async (t) => {
  const live = await recorded(t, WELLS);
  const start = await live.advance(0);
  assert.equal(describePath((await live.advance(100)).path, words), "Every move of chain 4.");

  const { path, ...result } = await live.advance(5000);
  assert.deepEqual(result, await engine.run(WELLS));
  assert.deepEqual([path.states[0], path.states.at(-1)], [start.states[3], result.states[3]]);
  assert.equal(describePath(path, words), "Chain 4, thinned to one point in 4 sweeps.");
  assert.deepEqual(pathScale(path), { colours: PATH_COLOURS.toReversed(), hot: "T = 2", cold: "0.02" });

  // Sweeps that the kernel makes in bursts give the same points as those that it makes singly for a trail.
  const watched = await recorded(t, WELLS);
  await watched.watch([3]);
  while ((await watched.advance(50)).sweep < 5000);
  assert.deepEqual((await watched.advance(0)).path, path);

  await live.recordPath(undefined);
  assert.equal((await live.seek(10)).path, undefined);
});

test("a steered run has the path of the scene that records it", async (t) => {
  const live = await recorded(t, { ...WELLS, sweeps: 200 });
  await live.advance(180);
  const scene = await live.steer(5);
  const steered = (await live.advance(60)).path;
  const replayed = (await (await recorded(t, scene)).seek(240)).path;
  assert.deepEqual(replayed.states, steered.states);
  assert.deepEqual([steered.temperatures.at(-1), steered.hottest], [5, 5]);
});

test("a slider begins the path again, and the key says so", async (t) => {
  const live = await recorded(t, WELLS);
  await live.advance(30);
  await live.preview({ a: 2 });
  assert.match(describePath((await live.advance(5)).path, words), /shown from sweep 30\.$/);
});

test("a path of many coordinates has fewer points, and a discrete problem has none", async (t) => {
  const problem = { kind: "formula", energy: "sum(i=1..n, x[i]^2)", bounds: Array(100).fill([-1, 1]) };
  const { path } = await (await recorded(t, { ...WELLS, problem })).advance(700);
  assert.ok(path.states.length <= 16_384 + 100, `${path.states.length} numbers`);
  await assert.rejects(recorded(t, { problem: { kind: "ising", size: 4 } }), { code: "needs-coordinates" });
  await assert.rejects((await recorded(t, WELLS)).recordPath(16), { field: "chain" });
});

test("no line leads to a jump, and colours follow the logarithm of the temperature", () => {
  const path = { coldest: 0.01, hottest: 1, temperatures: [1, 1, 1, 1, 1, 0.1, 0], jumps: [3] };
  const [cold, middle, hot] = [PATH_COLOURS[0], PATH_COLOURS[15], PATH_COLOURS[30]];
  assert.deepEqual(stretchesOf(path), [
    { first: 0, last: 2, colour: hot },
    { first: 3, last: 4, colour: hot },
    { first: 4, last: 5, colour: middle },
    { first: 5, last: 6, colour: cold },
  ]);
  assert.equal(pathScale(path).cold, "≤ 0.01");
  assert.equal(pathColour({ coldest: 3, hottest: 3 }, 3), middle);
  assert.deepEqual(pathScale({ coldest: 0, hottest: 0, temperatures: [0] }), {
    colours: [cold, cold],
    hot: "T = 0",
    cold: "",
  });
});
