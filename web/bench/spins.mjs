// Lattices and cuts against tuned JavaScript. Runs in the browser.
import { sweepGraph, sweepLattice } from "./peers/spins.mjs";
import { atOneTemperature, randomGraph } from "./problems.mjs";
import { requireSameWork, timeRatio, times } from "./timing.mjs";

/** The engine withholds the rest of its proposals, and gets no credit for them. */
const OFFERED = 7 / 8;

const lattice = (size, chains, sweeps) => ({
  name: `Lattice of ${size} × ${size}`,
  scene: atOneTemperature({ kind: "ising", size }, 2.5, chains, sweeps),
  peer: () => size * size * sweepLattice(size, 2.5, chains, sweeps),
});

function cut(chains, sweeps) {
  const graph = randomGraph(2000, 20_000);
  return {
    name: "Max-Cut of 2,000 vertices and 20,000 edges",
    scene: atOneTemperature({ kind: "maxcut", data: graph.data }, 1.5, chains, sweeps),
    peer: () => sweepGraph(graph, 1.5, chains, sweeps),
  };
}

export async function measure(load) {
  const engine = await load();
  const rows = [];
  for (const { name, scene, peer } of [lattice(64, 8, 1000), lattice(512, 1, 200), cut(4, 1500)]) {
    const { trace } = await engine.run(scene);
    requireSameWork(name, trace.mean.at(-1), peer());
    const ratio = await timeRatio(peer, () => engine.run(scene));
    rows.push([`${name}, against JavaScript`, times(OFFERED * ratio)]);
  }
  return rows;
}
