import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { WEB } from "../../scripts/command.mjs";
import { importPage } from "../page/sources.mjs";
import { calls, until } from "../support/workers.mjs";

const bridge = pathToFileURL(join(process.env.SITE || join(WEB, "dist"), "anneal.js")).href;
const { load } = await import(bridge);
const engine = await load();
after(() => engine.close());

const side = [-4, 4];
const sceneOf = (energy, ...bounds) => ({ problem: { kind: "formula", energy, bounds } });
const bowl = sceneOf("x^2 + y^2", side, side);
const alongX = { axes: [0], window: [side], size: [2] };
const quadrants = { axes: [0, 1], window: [side, side], size: [2, 2] };

function near(got, want, tolerance) {
  assert.ok(Math.abs(got - want) <= tolerance, `got ${got}, want ${want} ± ${tolerance}`);
}

test("a bowl has its closed form, and nothing that was not asked for", async () => {
  const { mean, variance, heatCapacity, logZ, error, wells, ...rest } = await engine.exact(bowl, 0.5);
  near(mean, 0.5, 0.5 * error);
  near(variance, 0.25, 0.25 * error);
  near(heatCapacity, 1, error);
  near(logZ, Math.log(Math.PI / 2), error);
  assert.deepEqual(wells.map(Object.keys), [["state", "energy", "share"]]);
  assert.deepEqual(rest, {});
});

test("grids and chains come back as masses and a departure", async () => {
  const states = Float64Array.of(1, 1, 2, 0, 3, -1, -3, 0);
  const got = await engine.exact(bowl, 0.5, { grids: [alongX, quadrants], states, hints: [[0, 0]] });
  assert.ok(got.masses.every((masses) => masses instanceof Float64Array));
  assert.deepEqual(
    got.masses.map((masses) => Array.from(masses, (mass) => mass.toFixed(3))),
    [Array(2).fill("0.500"), Array(4).fill("0.250")],
  );
  const belowTwoSigmas = 0.97725;
  near(got.departure.distance, belowTwoSigmas - 0.25, got.error + 1e-5);
  near(got.departure.noise, Math.sqrt(Math.log(80) / 8), 1e-12);
  assert.equal(got.wells[0].chains, 1);
});

test("of very many chains, the first are compared", async () => {
  const states = new Float64Array(400_000).fill(1, 0, 32_768).fill(-1, 32_768);
  const all = await engine.exact(bowl, 1, { states });
  const first = await engine.exact(bowl, 1, { states: states.subarray(0, 32_768) });
  assert.deepEqual(all.departure, first.departure);
});

test("both back ends give the same distribution", async (t) => {
  const portable = await load({ backend: "portable" });
  t.after(() => portable.close());
  const args = [sceneOf("sin(3x)*cos(y) + |x|/4", side, side), 0.5, { grids: [quadrants] }];
  assert.deepEqual(await portable.exact(...args), await engine.exact(...args));
});

test("one step gives a number for a number, and a list for a list", async () => {
  const scene = { ...bowl, proposal: { kind: "gaussian", scale: 0.5 } };
  const [colder, same, hotter] = await engine.oneStep(scene, 0.5, [0, 0.5, 5]);
  assert.ok(colder < same && same < hotter);
  near(same, 0.5, 0.0025);
  near(await engine.oneStep(scene, 0.5, 5), hotter, 0.005);
});

test("a curve has NaN where it is withdrawn, and a single temperature says why", async () => {
  const pole = sceneOf("log(|x|)", [-1, 1]);
  const curve = await engine.exactCurve(pole, [0, 0.5, 2]);
  assert.deepEqual(curve.temperature, [0, 0.5, 2]);
  for (const [name, want] of Object.entries({ mean: -2, variance: 4, heatCapacity: 1 })) {
    assert.deepEqual(curve[name].slice(0, 2), [Number.NaN, Number.NaN]);
    near(curve[name][2], want, 1e-6);
  }
  await assert.rejects(engine.exact(pole, 0.5), {
    name: "AnnealError",
    code: "exact-not-normalisable",
    args: { temperature: 0.5, near: "0" },
  });
});

test("bad input is refused by name, and the engine stays usable", async () => {
  const cube = sceneOf("x + y + z", side, side, side);
  for (const [call, code, field] of [
    [() => engine.exact(cube, 1), "exact-dimension", "problem.bounds"],
    [() => engine.exactCurve(cube, [1]), "exact-dimension", "problem.bounds"],
    [() => engine.exactCurve(bowl, [1, -1]), "negative", "temperature"],
    [() => engine.exact(bowl, "hot"), "want-number", "temperature"],
    [() => engine.exact(bowl, 1, { states: [1, "a"] }), "want-number", "states"],
    [() => engine.exact(bowl, 1, { hints: [0, 0] }), "wrong-length", "hints[0]"],
    [() => engine.exact(bowl, 1, { grids: [{ ...alongX, size: [0] }] }), "out-of-range", "grid.size[0]"],
    [() => engine.oneStep(bowl, 1), "want-number", "temperatures[0]"],
  ]) {
    await assert.rejects(call, { code, field });
  }
  assert.equal(await engine.evaluate(bowl, [1, 2]), 5);
});

test("aborting a curve stops the worker's work", async () => {
  const control = new AbortController();
  calls.length = 0;
  const temperatures = Array(50_000).fill(1);
  const curve = engine.exactCurve(bowl, temperatures, { signal: control.signal });
  await until(() => calls.length > 0);
  control.abort();
  await assert.rejects(curve, { name: "AbortError" });
  await until(() => calls[0].reply);
  assert.ok(calls[0].reply.value.mean.length < temperatures.length);
});

test("every preset up to 2-D has a curve, and G, all along its schedule", async () => {
  const { CATALOGUE } = await importPage("problems/catalogue");
  for (const { id, scene } of CATALOGUE.filter(({ scene }) => scene.problem.bounds?.length <= 2)) {
    const { from, to } = scene.schedule ?? { from: 1, to: 0.01 };
    const temperatures = [0, 1, 2, 3, 4].map((i) => to * (from / to) ** (i / 4));
    const { mean, variance } = await engine.exactCurve(scene, temperatures);
    assert.ok(
      mean.slice(1).every((energy, i) => energy > mean[i]),
      `${id}: F is ${mean}`,
    );
    // The page offers G only where there are no constraints.
    if ((await engine.describe(scene)).model?.constraints.length) continue;
    const stepped = await engine.oneStep({ proposal: "gaussian", ...scene }, temperatures[2], temperatures);
    near(stepped[2], mean[2], 0.005 * Math.sqrt(variance[2]));
  }
  await assert.rejects(engine.oneStep({ ...bowl, proposal: "mixed" }, 1, 1), { code: "exact-proposal" });
});
