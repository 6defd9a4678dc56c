// Compares spins with tuned JavaScript that makes as many Metropolis proposals and keeps the same statistics.
// `node web/bench/spins.mjs` prints the rows alone, from CPU time, which other processes hardly disturb.

/** Fixed-order Metropolis with a table of thresholds and xorshift32. Returns the mean energy per spin. */
function latticePeer(side, temperature, chains, sweeps) {
  const limits = Int32Array.from([0, 1, 2], (k) => Math.exp((-4 * k) / temperature) * (2 ** 31 - 1));
  const n = side * side;
  let random = 2463534242 | 0;
  let sum = 0;
  for (let chain = 0; chain < chains; chain++) {
    const spins = new Int8Array(n).fill(1);
    let energy = -2 * n;
    for (let sweep = 0; sweep < sweeps; sweep++) {
      for (let row = 0; row < n; row += side) {
        const above = (row || n) - side;
        const below = row + side < n ? row + side : 0;
        let left = spins[row + side - 1];
        for (let column = 0; column < side; column++) {
          const spin = spins[row + column];
          const right = spins[column + 1 < side ? row + column + 1 : row];
          const half = spin * (left + right + spins[above + column] + spins[below + column]);
          left = spin;
          if (half > 0) {
            random ^= random << 13;
            random ^= random >>> 17;
            random ^= random << 5;
            if (random >>> 1 >= limits[half >> 1]) continue;
          }
          left = -spin;
          spins[row + column] = left;
          energy += 2 * half;
        }
      }
      if (2 * sweep >= sweeps) sum += energy;
    }
  }
  return sum / (chains * (sweeps / 2) * n);
}

/** The same on a graph, with cached gains, and no exponential for a hopeless flip. Returns the mean energy. */
function graphPeer({ size, first, ends, weights }, temperature, chains, sweeps) {
  let random = 2463534242 | 0;
  let sum = 0;
  for (let chain = 0; chain < chains; chain++) {
    const spins = new Int8Array(size).fill(1);
    const rises = Float64Array.from(spins, (_, i) => first[i] - first[i + 1]);
    let energy = 0;
    for (let sweep = 0; sweep < sweeps; sweep++) {
      for (let i = 0; i < size; i++) {
        const rise = rises[i];
        if (rise > 0) {
          if (rise > 22 * temperature) continue;
          random ^= random << 13;
          random ^= random >>> 17;
          random ^= random << 5;
          if (random >>> 0 >= Math.exp(-rise / temperature) * 2 ** 32) continue;
        }
        const twice = 2 * spins[i];
        for (let k = first[i]; k < first[i + 1]; k++) rises[ends[k]] += twice * spins[ends[k]] * weights[k];
        spins[i] = -spins[i];
        rises[i] = -rise;
        energy += rise;
      }
      if (2 * sweep >= sweeps) sum += energy;
    }
  }
  return sum / (chains * (sweeps / 2));
}

function randomGraph(size, edges) {
  let seed = 1;
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const links = Array.from({ length: size }, () => []);
  const lines = Array.from({ length: edges }, () => {
    const i = below(size);
    const j = (i + 1 + below(size - 1)) % size;
    links[i].push(j);
    links[j].push(i);
    return `${i + 1} ${j + 1} 1`;
  });
  const first = new Int32Array(size + 1);
  for (const [i, { length }] of links.entries()) first[i + 1] = first[i] + length;
  const data = [`${size} ${edges}`, ...lines].join("\n");
  return {
    size,
    first,
    ends: Int32Array.from(links.flat()),
    weights: new Float64Array(2 * edges).fill(1),
    data,
  };
}

/** Returns rows of a label and a figure. `now` reads a clock in milliseconds. */
export async function measureSpins(engine, now = () => performance.now()) {
  const rounds = 5;
  const graph = randomGraph(2000, 20_000);
  const lattice = (size, chains, sweeps) => ({
    label: `Ising lattice of ${size} × ${size} at T = 2.5`,
    scene: { problem: { kind: "ising", size }, chains, sweeps },
    temperature: 2.5,
    peer: () => size * size * latticePeer(size, 2.5, chains, sweeps),
  });
  const cases = [
    lattice(64, 8, 1000),
    lattice(512, 1, 200),
    {
      label: "Max-Cut of 2,000 vertices and 20,000 edges at T = 1.5",
      scene: { problem: { kind: "maxcut", data: graph.data }, chains: 4, sweeps: 1500 },
      temperature: 1.5,
      peer: () => graphPeer(graph, 1.5, 4, 1500),
    },
  ];
  const rows = [];
  for (const { label, scene, temperature, peer } of cases) {
    const times = { peer: [], engine: [] };
    let result;
    for (let round = 0; round <= rounds; round++) {
      const began = now();
      const expected = peer();
      const between = now();
      result = await engine.run({ ...scene, schedule: { kind: "constant", temperature } });
      times.engine.push(now() - between);
      times.peer.push(between - began);
      if (Math.abs(result.trace.mean.at(-1) / expected - 1) > 0.05) {
        throw new Error(`${label}: the two sides do not do the same work`);
      }
    }
    // The first round only warms both up.
    const rate = (list) => result.steps / 1000 / list.slice(1).sort((a, b) => a - b)[rounds >> 1];
    const [ours, theirs] = [rate(times.engine), rate(times.peer)];
    rows.push([
      `${label}: speed against JavaScript`,
      `${(ours / theirs).toFixed(2)}× (${ours.toFixed(0)} and ${theirs.toFixed(0)} million proposals a second)`,
    ]);
  }
  return rows;
}

if (globalThis.process?.argv[1]?.endsWith("spins.mjs")) {
  const engine = await (await import("../dist/anneal.js")).load();
  const cpuTime = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
  for (const row of await measureSpins(engine, cpuTime)) console.log(`| ${row.join(" | ")} |`);
  engine.close();
}
