// Prints the success table of docs/results.md: how often automatic settings reach a known minimum.
//   node web/bench/success.mjs [SEEDS [GROUP...]]
import { load } from "../dist/anneal.js";
import { GROUPS } from "./optima.mjs";

const TOLERANCE = 1e-4;
const [seeds = 3, ...chosen] = process.argv.slice(2);

const engine = await load();
for (const group of chosen.length > 0 ? chosen : Object.keys(GROUPS)) {
  console.log(`\n| ${group} | Solved | Worst excess | Million steps | Seconds |\n|---|---|---|---|---|`);
  for (const row of GROUPS[group]) console.log(`| ${[row.name, ...(await measure(row))].join(" | ")} |`);
}
engine.close();

async function measure({ problem, minimum }) {
  const began = performance.now();
  const runs = [];
  for (let seed = 1; seed <= seeds; seed++) runs.push(await engine.run({ problem, seed }));
  const seconds = (performance.now() - began) / 1000 / seeds;
  const excesses = runs.map(({ best }) => (best.energy - minimum) / Math.max(1, Math.abs(minimum)));
  return [
    `${excesses.filter((excess) => excess <= TOLERANCE).length}/${seeds}`,
    Math.max(0, ...excesses).toExponential(0),
    (runs[0].steps / 1e6).toPrecision(2),
    seconds.toFixed(1),
  ];
}
