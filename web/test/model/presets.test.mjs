// Runs every preset that is a model on the real engine, and holds it to its sentence by a judge of its own.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { importPage, loadEngine } from "../page/sources.mjs";
import { share, within } from "../support/population.mjs";
import { thorough } from "../support/thorough.mjs";
import { upTo } from "./made-up.mjs";

const { modelPresets, withParamValues } = await importPage("problems/model/presets", "model/edits");
const engine = await loadEngine();
after(() => engine.close());

const pairs = (count) => upTo(count).flatMap((later) => upTo(later).map((earlier) => [earlier, later]));
const listIn = ({ problem }, name) =>
  JSON.parse(problem.energy.match(new RegExp(`^${name} = (\\[[\\d\\s,[\\]]*\\])`, "m"))[1]);
const assertClose = (actual, expected, gap) => within(-gap, actual / expected - 1, gap);

/** Every way to give each place one of its `choices` so that no two clash, by backtracking. */
function* solutions(choices, clash, partial = []) {
  const place = partial.length;
  if (place === choices.length) yield partial;
  for (const value of choices[place] ?? []) {
    const isFree = partial.every((other, at) => other !== value || !clash(at, place));
    if (isFree) yield* solutions(choices, clash, [...partial, value]);
  }
}

/** The shortest schedule, by branch and bound over the active ones, as Giffler and Thompson list them. */
function shortestMakespan(machine, hours, wait) {
  let shortest = Infinity;
  function extend(next, ready, free, end) {
    const open = upTo(next.length).filter((job) => next[job] < hours[job].length);
    if (end >= shortest) return;
    if (open.length === 0) shortest = end;
    const machineOf = (job) => machine[job][next[job]];
    const startOf = (job) => Math.max(ready[job], free[machineOf(job)]);
    const stopOf = (job) => startOf(job) + hours[job][next[job]];
    const [first] = open.toSorted((one, other) => stopOf(one) - stopOf(other));
    for (const job of open.filter(
      (each) => machineOf(each) === machineOf(first) && startOf(each) < stopOf(first),
    )) {
      const stop = stopOf(job);
      extend(
        next.with(job, next[job] + 1),
        ready.with(job, stop + wait),
        free.with(machineOf(job), stop),
        Math.max(end, stop),
      );
    }
  }
  extend(
    hours.map(() => 0),
    hours.map(() => 0),
    Array(hours[0].length + 1).fill(0),
    0,
  );
  return shortest;
}

/** For each radius on a fine grid, the shortest tank and the thinnest plates that will do. */
function cheapestVessel(pressure) {
  const plateOf = (least) =>
    [4, 6, 8, 10, 12, 15, 20, 25, 30, 40].find((plate) => plate >= least) ?? Infinity;
  const costs = upTo(16_001).map((step) => {
    const r = 0.4 + step / 10_000;
    const length = Math.max(0, 20 / (Math.PI * r * r) - (4 * r) / 3);
    const [wall, dome] = [plateOf((pressure * r) / 1.4), plateOf((pressure * r) / 2.8)];
    return length > 8 ? Infinity : 2 * Math.PI * r * (length * (wall + 10) + 4 * r * (dome + 10));
  });
  return Math.min(...costs.filter(Number.isFinite));
}

const CLAIMS = {
  async queens({ result, rerun }) {
    for (const { state } of [result.best, (await rerun({ N: 40 })).best]) {
      assert.equal(new Set(state).size, state.length);
      assert.ok(pairs(state.length).every(([i, j]) => Math.abs(state[i] - state[j]) !== j - i));
    }
  },
  sudoku({ scene, result }) {
    const clues = listIn(scene, "clue").flat();
    const unitsOf = (cell) => [
      cell % 9,
      Math.floor(cell / 9),
      3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3),
    ];
    const units = upTo(81).map(unitsOf);
    const clash = (one, other) => units[one].some((unit, at) => unit === units[other][at]);
    const isFree = (cell, digit) => clues.every((clue, other) => clue !== digit || !clash(cell, other));
    const digits = upTo(9).map((digit) => digit + 1);
    const choices = clues.map((clue, cell) =>
      clue ? [clue] : digits.filter((digit) => isFree(cell, digit)),
    );
    assert.deepEqual([...solutions(choices, clash)], [result.best.state]);
  },
  async colouring({ scene, result, rerun }) {
    const [west, east, south, north] = ["W", "E", "S", "N"].map((name) => listIn(scene, name));
    const countryAt = (x, y) =>
      west.findIndex((_, i) => west[i] <= x && x < east[i] && south[i] <= y && y < north[i]);
    const borders = new Set();
    for (const cell of upTo(12 * 9)) {
      const [x, y] = [cell % 12, Math.floor(cell / 12)];
      const own = countryAt(x, y);
      for (const other of [countryAt(x + 1, y), countryAt(x, y + 1)])
        borders.add(`${own} ${other}`).add(`${other} ${own}`);
    }
    const clash = (one, other) => borders.has(`${one} ${other}`);
    const { state } = result.best;
    assert.ok(pairs(west.length).every(([i, j]) => !clash(i, j) || state[i] !== state[j]));
    assert.ok(
      solutions(
        west.map(() => [1, 2, 3]),
        clash,
      ).next().done,
    );
    assert.equal((await rerun({ colours: 3 })).best.feasible, false);
  },
  async packing({ result, rerun }) {
    // The proved optima for 10 circles and for 9, which lie on a grid.
    assertClose(-result.best.energy, 0.148204, 0.001);
    assertClose(-(await rerun({ N: 9 })).best.energy, 1 / 6, 0.001);
  },
  cluster({ result: { best } }) {
    const atoms = best.values.r;
    const isNear = (one, other) => Math.hypot(...one.map((value, axis) => value - other[axis])) < 1.3;
    const neighbours = atoms.map(
      (one) => atoms.filter((other) => other !== one && isNear(one, other)).length,
    );
    assert.deepEqual(
      neighbours.toSorted((one, other) => one - other),
      [...Array(12).fill(6), 12],
    );
    assertClose(best.energy, -44.326801, 1e-4);
  },
  async seating({ result, rerun }) {
    function familiesAtTables({ best: { state } }) {
      const tables = state.map((seat) => Math.ceil(seat / 6));
      assert.ok(upTo(12).every((couple) => tables[2 * couple] === tables[2 * couple + 1]));
      assert.notEqual(tables[0], tables[2]);
      const familiesAt = (table) =>
        upTo(24).flatMap((guest) => (tables[guest] === table ? Math.floor(guest / 6) : []));
      return [1, 2, 3, 4].map((table) => new Set(familiesAt(table)).size).sort();
    }
    // Parting A and B takes one exchange of couples between two tables.
    assert.deepEqual(familiesAtTables(result), [1, 1, 2, 2]);
    assert.deepEqual(familiesAtTables(await rerun({ mingle: 1.5 })), [3, 3, 3, 3]);
  },
  async jobShop({ scene, result, rerun }) {
    const [machine, hours] = [listIn(scene, "machine"), listIn(scene, "hours")];
    assert.equal(result.best.energy, shortestMakespan(machine, hours, 0));
    assert.equal((await rerun({ wait: 2 })).best.energy, shortestMakespan(machine, hours, 2));
  },
  async untangling({ scene, result, rerun }) {
    const [from, to] = [listIn(scene, "a"), listIn(scene, "b")];
    function crossings({
      best: {
        values: { u, v },
      },
    }) {
      const turn = (...corners) => {
        const [p, q, r] = corners.map((node) => [u[node - 1], v[node - 1]]);
        return Math.sign((q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]));
      };
      const parts = (k, l) => turn(from[k], to[k], from[l]) * turn(from[k], to[k], to[l]) < 0;
      return pairs(from.length).filter(([k, l]) => parts(k, l) && parts(l, k)).length;
    }
    assert.equal(crossings(result), 0);
    assert.ok(crossings(await rerun({ price: 0 })) > 0);
  },
  async vessel({ result, rerun }) {
    assertClose(result.best.energy, cheapestVessel(16), 1e-3);
    assertClose((await rerun({ pressure: 40 })).best.energy, cheapestVessel(40), 1e-3);
  },
  petals({ result }) {
    const distances = upTo(100_000).map((step) => {
      const angle = (2 * Math.PI * step) / 100_000;
      const [x, y] = [Math.cos(angle), Math.sin(angle)];
      const toLine = y + x / 4 > 0 ? 1.1 / (y + x / 4) : Infinity;
      const radius = Math.min(1 + 0.4 * Math.cos(5 * angle), toLine);
      return (radius * x - 0.9) ** 2 + (radius * y - 1.3) ** 2;
    });
    assertClose(
      result.best.energy,
      distances.reduce((one, other) => Math.min(one, other)),
      1e-3,
    );
    const [bestX, bestY] = result.best.state;
    within(
      0.8,
      share(result, (x, y) => Math.hypot(x - bestX, y - bestY) < 0.2),
      1,
    );
  },
};

test("each preset has a claim and a slider, and leaves every setting automatic", () => {
  assert.deepEqual(
    modelPresets.map(({ id }) => id),
    Object.keys(CLAIMS),
  );
  for (const { scene } of modelPresets) {
    assert.deepEqual(Object.keys(scene), ["problem", "seed"]);
    assert.equal(Object.keys(scene.problem.params).length, 1);
  }
});

/** The others take several seconds each. */
const QUICK = ["sudoku", "vessel", "petals"];

for (const { id, scene, thumbnail } of modelPresets) {
  test(`${id} is solved, and does what its sentence says`, QUICK.includes(id) ? {} : thorough, async () => {
    const result = await engine.run(scene);
    assert.ok(result.best.feasible);
    if (thumbnail) {
      // The state that the gallery draws is as good, but for its rounding.
      const gap = (await engine.evaluate(scene, thumbnail.start)) - result.best.energy;
      assert.ok(gap <= 0.005 * Math.abs(result.best.energy));
    }
    await CLAIMS[id]({ scene, result, rerun: (values) => engine.run(withParamValues(scene, values)) });
  });

  test(`${id} fits in a link, and runs at both ends of its slider`, async () => {
    assert.equal((await engine.fromLink(await engine.toLink(scene))).problem.energy, scene.problem.energy);
    const [[name, { min, max }]] = Object.entries(scene.problem.params);
    assert.deepEqual((await engine.describe(scene)).usedParams, [name]);
    for (const value of [min, max]) {
      const { best } = await engine.run({ ...withParamValues(scene, { [name]: value }), sweeps: 5 });
      assert.ok([best.energy, ...best.state].every(Number.isFinite), `${name} = ${value}`);
    }
  });
}
