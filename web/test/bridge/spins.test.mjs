import assert from "node:assert/strict";
import { after, test } from "node:test";
import { loadEngine } from "../page/sources.mjs";

const engine = await loadEngine();
after(() => engine.close());

const data = "from,to,weight\nAnn,Bo,1.5\nBo,Cy,2\nCy,Ann,1\n";
const problem = { kind: "maxcut", data };

test("a problem's file becomes a scene, and a fault in it has a line", async () => {
  assert.deepEqual(await engine.importFile("friends.json", data), { problem });
  const { size, labels, entries } = await engine.describe({ problem });
  assert.deepEqual([size, labels], [3, ["Ann", "Bo", "Cy"]]);
  assert.deepEqual(entries, Float64Array.of(0, 1, 1.5, 1, 2, 2, 2, 0, 1));
  await assert.rejects(engine.importFile("G.txt", "3 3\n1 2 1\n2 3 1"), { code: "term-count", line: 3 });
});

test("a live run's results have the problem's data, in their remedies too", async () => {
  const schedule = { kind: "geometric", from: 100, to: 50 };
  const run = await engine.start({ problem, schedule, chains: 64, sweeps: 10 });
  const { scene, findings, trace } = await run.advance(10);
  assert.deepEqual([scene.problem, findings[0].remedy.problem], [problem, problem]);
  assert.equal(trace.magnetisation, undefined);
  run.close();
});

test("the largest lattice's state can be evaluated", async () => {
  const scene = { problem: { kind: "ising", size: 512 }, sweeps: 2 };
  const { best, trace } = await engine.run(scene);
  assert.equal(await engine.evaluate(scene, best.state), best.energy);
  assert.equal(trace.magnetisation.length, 2);
});

test("the exact reference takes more chains than it compares, and a curve", async () => {
  const { states } = await engine.run({ problem, chains: 11_000, sweeps: 0 });
  const { frequencies, transitions } = await engine.exact({ problem }, 1, { states });
  assert.deepEqual([frequencies.length, transitions.length], [8, 64]);
  assert.deepEqual((await engine.exactCurve({ problem }, [0, 1e30])).mean, [-3.5, -2.25]);
  await assert.rejects(engine.oneStep({ problem }, 1, 1), { code: "exact-proposal" });
});

test("a focused run holds one chain's state, and is otherwise the same run", async () => {
  const scene = { problem: { kind: "ising", size: 8 }, method: "tempering", chains: 6, rungs: 3, sweeps: 40 };
  const { states, ...whole } = await engine.run(scene);
  const coldest = whole.tempering.rungOf.indexOf(whole.tempering.coldest);
  const run = await engine.start(scene);
  for (const chain of [undefined, 0, 5]) {
    await run.focus(chain);
    const focus = chain ?? coldest;
    const expected = { ...whole, focus, states: states.slice(64 * focus, 64 * (focus + 1)) };
    assert.deepEqual(await run.advance(40), expected);
    assert.deepEqual(await run.seek(40), expected);
  }
  await assert.rejects(run.focus(6), { field: "chain", code: "out-of-range" });
  run.close();
});
