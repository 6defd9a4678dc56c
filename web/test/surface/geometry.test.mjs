// Where a surface and what lies on it are, on grids and runs that the engine gives.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { importPage, loadEngine } from "../page/sources.mjs";
import { formula } from "../support/links.mjs";

const page = await importPage(
  "model/energy-grid",
  "render/palette",
  ...["camera", "drape", "mesh", "space", "terrain"].map((name) => `render/surface/${name}`),
);
const { cameraOf, densityTerrain, drape, energyTerrain, heightRange, piecesOf, positionOf, Space, valueAt } =
  page;
const engine = await loadEngine();
after(() => engine.close());

const SIDE = 120;
const SIZE = { width: 800, height: 600, ratio: 1 };
const SQUARE = [
  [-2, 2],
  [-2, 2],
];

function near(actual, expected, within) {
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not within ${within} of ${expected}`);
}

async function gridOf(problem, through) {
  const { sign, model } = await engine.describe({ problem });
  const window = problem.bounds.slice(0, 2);
  const axes = window.map((range, index) => ({ index, range, bounds: range, log: !!problem.log?.[index] }));
  const size = [SIDE, SIDE];
  const sample = (constraint) =>
    engine.landscape({ problem }, { axes: [0, 1], window, size, through, constraint });
  const constraints = model?.constraints.length ? [{ slacks: await sample(0), isEquality: false }] : [];
  return page.energyGridOf({ sign, axes, size, through, energies: await sample(), constraints });
}

const terrainOf = async (energy, more) =>
  energyTerrain(await gridOf({ ...formula(energy, ...SQUARE), ...more }));
const spaceOf = (terrain, camera) => new Space(terrain, [0, 1], camera, SIZE);
const on = ({ ground }, u, v) => [u, v, valueAt(ground, u, v)];
const hotRun = (problem) => engine.run({ problem, seed: 1, chains: 200, sweeps: 0 });

function positionsIn(terrain, { states, energies }) {
  const dimension = states.length / energies.length;
  return Array.from(energies, (energy, chain) => positionOf(terrain, states, chain * dimension, energy));
}

test("any finite camera stands for one that is in range", () => {
  const rules = page.SURFACE_CAMERA;
  assert.deepEqual(cameraOf(undefined, rules), rules.initial);
  assert.deepEqual(cameraOf([370.04, 120], rules), [10, 90]);
  assert.deepEqual(cameraOf([-190, -5], rules), [170, 0]);
  assert.deepEqual(cameraOf([-190, -5], page.DRAWING_CAMERA), [170, -5]);
  for (const huge of [Number.MAX_VALUE, -Number.MAX_VALUE, Number.MIN_VALUE]) {
    const [azimuth, elevation] = cameraOf([huge, huge], rules);
    assert.ok(Math.abs(azimuth) <= 180 && elevation >= 0 && elevation <= 90);
  }
});

test("from above it is the map, it is never mirrored, and its box fits from every side", async () => {
  const terrain = await terrainOf("x + 2y");
  const above = spaceOf(terrain, [0, 90]);
  const [corner, right, back] = [on(terrain, 0, 0), on(terrain, 1, 0), on(terrain, 0, 1)].map((at) =>
    above.place(at),
  );
  assert.ok(right[0] > corner[0] && back[1] < corner[1]);
  near(right[1], corner[1], 1e-9);
  near(back[0], corner[0], 1e-9);

  for (let azimuth = -180; azimuth < 180; azimuth += 15) {
    for (const elevation of [0, 10, 45, 80, 90]) {
      const space = spaceOf(terrain, [azimuth, elevation]);
      const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
        space.place([bits & 1, (bits >> 1) & 1, bits >> 2]),
      );
      assert.ok(corners.every(([x, y]) => x >= 0 && x <= SIZE.width && y >= 0 && y <= SIZE.height));
      const [[x, y], [ux, uy], [vx, vy]] = corners;
      // On the canvas y runs down, so an anticlockwise turn has a negative area.
      assert.ok((ux - x) * (vy - y) - (uy - y) * (vx - x) <= 1e-6);
    }
  }
});

test("chains sit on the surface, whether it is compressed, maximised or logarithmic", async () => {
  for (const [problem, isCompressed] of [
    [formula("x^2 + y^2", ...SQUARE), false],
    [formula("exp(3x + y)", ...SQUARE), true],
    [{ ...formula("sin(x) + y", ...SQUARE), maximize: true }, false],
    [{ ...formula("log(x)^2 + 9y", [0.01, 100], [0, 1]), log: [true, false] }, false],
  ]) {
    const terrain = energyTerrain(await gridOf(problem));
    assert.equal(terrain.isCompressed, isCompressed);
    // The outermost half cell has no mesh.
    const inner = positionsIn(terrain, await hotRun(problem)).filter(
      ([u, v]) => Math.max(Math.abs(u - 0.5), Math.abs(v - 0.5)) < 0.5 - 0.5 / SIDE,
    );
    assert.ok(inner.length > 150);
    for (const [u, v, height] of inner) near(height, valueAt(terrain.ground, u, v), 1e-3);
  }
});

test("a maximised formula has a peak, and its axis has its own sign", async () => {
  const terrain = await terrainOf("10 - x^2 - y^2", { maximize: true });
  near(valueAt(terrain.ground, 0.5, 0.5), 1, 1e-3);
  const levels = terrain.levels(0, 1, 4);
  assert.ok(levels.length >= 3);
  // The formula falls from 10 to 2, give or take the half cell at the edge.
  for (const [value, height] of levels) near(height, (value - 2) / 8, 0.02);
});

test("a compressed axis has each number at the height where the formula takes it", async () => {
  const terrain = await terrainOf("exp(3x) + 0*y");
  const levels = terrain.levels(0, 1, 5);
  assert.ok(terrain.isCompressed && levels.length >= 4);
  for (const [value, height] of levels) {
    near(valueAt(terrain.ground, (Math.log(value) / 3 + 2) / 4, 0.5), height, 1e-3);
  }
});

test("undefined and infinite regions are holes, and nothing else is", async () => {
  for (const energy of ["sqrt(x^2 + y^2 - 1)", "if(x^2 + y^2 < 1, inf, x)", "if(x^2 + y^2 < 1, -inf, x)"]) {
    const { ground } = await terrainOf(energy);
    const corners = page.trianglesOf(ground);
    assert.ok(corners.every((cell) => Number.isFinite(ground.values[cell])));
    // The hole takes up to a cell more than the disc, all around it.
    const [cell, area] = [4 / SIDE, (corners.length / 6) * (4 / SIDE) ** 2];
    const hole = (4 - cell) ** 2 - area;
    assert.ok(hole > Math.PI && hole < Math.PI * (1 + cell) ** 2, String(hole));
  }
});

test("feasible ground has the map's colours, and the rest is grey", async () => {
  const terrain = await terrainOf("minimize y\nsubject to x <= 0");
  const palette = page.PALETTES.light;
  const colours = page.coloursOf(terrain, palette);
  const at = (cell) => [...colours.subarray(3 * cell, 3 * cell + 3)];
  const spread = (rgb) => Math.max(...rgb) - Math.min(...rgb);
  assert.deepEqual(at(0), palette.ramp[0]);
  assert.deepEqual(at(SIDE * (SIDE - 1)), palette.ramp[255]);
  assert.ok(spread(at(SIDE - 1)) < spread(at(0)) / 3);
});

test("the density is the normal one for a paraboloid, and per unit of ln x on a logarithmic axis", async () => {
  const temperature = 0.4;
  for (const problem of [
    formula("x^2 + y^2", ...SQUARE),
    { ...formula("log(x)^2 + y^2", [Math.exp(-2), Math.exp(2)], [-2, 2]), log: [true, false] },
  ]) {
    const grid = await gridOf(problem);
    const grids = [{ axes: [0, 1], window: problem.bounds, size: [128, 128] }];
    const { masses } = await engine.exact({ problem }, temperature, { grids });
    const terrain = densityTerrain(grid, { map: masses[0], axes: grid.axes });
    const [density, height] = terrain.levels(0, 1, 5).at(-1);
    for (const x of [0, 0.5, 1]) {
      const expected = Math.exp(-(x ** 2) / temperature) / (Math.PI * temperature);
      near((terrain.heightOf(0, (x + 2) / 4, 0.5) * density) / height, expected, 0.005);
    }
    const moved = grid.axes.map((axis) => ({ ...axis, range: [1, 2] }));
    assert.equal(densityTerrain(grid, { map: masses[0], axes: moved }), undefined);
  }
});

test("a window on the density's far tail looks flat", async () => {
  const problem = formula("x^2 + y^2", ...SQUARE);
  const grid = await gridOf(problem);
  const axes = grid.axes.map((axis) => ({ ...axis, range: [1, 2] }));
  const grids = [{ axes: [0, 1], window: axes.map(({ range }) => range), size: [128, 128] }];
  const { masses } = await engine.exact({ problem }, 0.05, { grids });
  const { ground } = densityTerrain({ ...grid, axes }, { map: masses[0], axes });
  assert.ok(ground.values.every((height) => height >= 0 && height < 1e-3));
});

test("above a slice the chains keep their own values, and the box grows to hold them", async () => {
  const problem = formula("x^2 + y^2 + 5z^2", ...SQUARE, [-2, 2]);
  const terrain = energyTerrain(await gridOf(problem, [0, 0, 0]));
  const result = await hotRun(problem);
  const space = new Space(terrain, heightRange(terrain, result), [30, 30], SIZE);
  assert.ok(terrain.isSlice && space.range[1] > 2);
  const [[low, lowHeight], [high, highHeight]] = terrain.levels(...space.range, 4);
  positionsIn(terrain, result).forEach((position, chain) => {
    assert.ok(space.holds(position));
    const read = low + ((position[2] - lowHeight) * (high - low)) / (highHeight - lowHeight);
    near(read, result.energies[chain], 1e-9);
  });
});

test("a move goes over a hill, and is hidden only behind it", async () => {
  const terrain = await terrainOf("exp(-2x^2 - 2y^2)");
  const space = spaceOf(terrain, [0, 15]);
  const [from, to] = [on(terrain, 0.5, 0.05), on(terrain, 0.5, 0.95)];
  const way = drape(space, from, to);
  assert.deepEqual([way[0], way.at(-1)], [from, to]);
  for (const [u, v, height] of way) near(height, valueAt(terrain.ground, u, v), 1e-6);
  near(Math.max(...way.map(([, , height]) => height)), 1, 0.01);
  assert.deepEqual(
    piecesOf(space, way).map(({ isHidden }) => isHidden),
    [false, true],
  );
  assert.equal(piecesOf(spaceOf(terrain, [0, 90]), way).length, 1);

  const crossing = drape(space, [-500, 0.5, 9], [500, 0.5, 9]);
  assert.ok(crossing.length > 50 && crossing.length < 200);
  near(Math.max(...crossing.slice(1, -1).map(([, , height]) => height)), 1, 0.01);
});

test("a point is hidden when the line of sight to it meets the surface sooner", async () => {
  const terrain = await terrainOf("sin(6x)*cos(5y) + x/4");
  for (const camera of [
    [-32, 36],
    [100, 20],
    [180, 10],
    [-135, 30],
  ]) {
    const space = spaceOf(terrain, camera);
    const counts = { hidden: 0, seen: 0, wrong: 0 };
    for (let u = 0.03; u < 1; u += 0.05) {
      for (let v = 0.03; v < 1; v += 0.05) {
        const position = on(terrain, u, v);
        const step = space.projector.toViewer.map((part, side) => part / space.units[side] / 400);
        let deepest = 0;
        for (let at = position; at.slice(0, 2).every((part) => part > 0 && part < 1); ) {
          deepest = Math.max(deepest, valueAt(terrain.ground, at[0], at[1]) - at[2]);
          at = at.map((part, side) => part + step[side]);
        }
        // A line that only grazes the surface may count as either.
        if (deepest > 0 && deepest < 0.04) continue;
        counts[space.hides(position) !== deepest > 0 ? "wrong" : deepest > 0 ? "hidden" : "seen"]++;
      }
    }
    // The horizon is interpolated between cells, so it may err beside a ridge or the edge.
    assert.ok(
      counts.wrong <= 0.01 * (counts.hidden + counts.seen) && counts.hidden > 20 && counts.seen > 20,
      JSON.stringify([camera, counts]),
    );
  }
});

test("a place on the canvas picks the point that is drawn there, and nothing beside the surface", async () => {
  const terrain = await terrainOf("x^2 + y");
  const space = spaceOf(terrain, [20, 60]);
  const position = on(terrain, 0.3, 0.8);
  space.pick(space.place(position)).forEach((part, side) => {
    near(part, position[side], 1e-4);
  });
  assert.equal(space.pick([2, 2]), undefined);
});
