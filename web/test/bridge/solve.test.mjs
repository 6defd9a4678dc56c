import assert from "node:assert/strict";
import { after, test } from "node:test";
import { loadEngine } from "../page/sources.mjs";

const engine = await loadEngine();
after(() => engine.close());

const HOUR = 3600;
const bowl = { kind: "formula", energy: "(x - 0.25)^2 - 3", bounds: [[-2, 2]] };

test("a search reports each run until it is stopped, and its winner replays from a link", async () => {
  const stop = new AbortController();
  const reports = [];
  function onProgress(solution) {
    if (reports.push(solution) === 6) stop.abort(new Error("enough"));
  }
  await assert.rejects(
    engine.solve({ problem: bowl }, { seconds: HOUR, signal: stop.signal, onProgress }),
    /enough/,
  );
  assert.deepEqual(
    reports.map(({ runs, agreeing }) => [runs, agreeing]),
    [1, 2, 3, 4, 5, 6].map((count) => [count, count]),
  );
  const { best, scene } = reports.at(-1);
  assert.ok(Math.abs(best.energy + 3) < 1e-12);
  assert.deepEqual((await engine.run(await engine.fromLink(await engine.toLink(scene)))).best, best);
});

test("a target ends a search, and the winner has the problem's data", async () => {
  const problem = { kind: "maxcut", data: "4 4\n1 2 1\n2 3 2\n3 4 -1\n1 3 4" };
  const { best, scene, sign, runs } = await engine.solve({ problem }, { seconds: HOUR, target: -6 });
  assert.deepEqual([sign * best.energy, runs, scene.problem], [6, 1, problem]);
});

test("however short the time, one run finishes, and the caller's function still replays it", async () => {
  const problem = { kind: "function", func: ([x]) => Math.abs(x - 1), bounds: [[-2, 2]] };
  const { best, scene, runs } = await engine.solve({ problem }, { seconds: 1e-6 });
  assert.deepEqual([runs, scene.problem.func], [1, problem.func]);
  assert.ok(best.energy < 1e-12);
});

test("a bad scene, option or function is named, and the engine goes on", async () => {
  await assert.rejects(engine.solve({ problem: { ...bowl, energy: "x^" } }), { field: "problem.energy" });
  for (const [field, value] of [
    ["seconds", 0],
    ["seconds", "3"],
    ["seconds", Number.POSITIVE_INFINITY],
    ["target", Number.NaN],
    ["workers", 0],
  ])
    await assert.rejects(engine.solve({ problem: bowl }, { [field]: value }), { field });
  const func = () => assert.fail("from the function");
  await assert.rejects(
    engine.solve({ problem: { kind: "function", func, bounds: [[0, 1]] } }),
    /from the function/,
  );
  assert.equal(await engine.evaluate({ problem: bowl }, [0.25]), -3);
});
