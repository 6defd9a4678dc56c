// A run as the Share dialog exports it, with the answer that the page would show for it.
import { importPage, loadEngine } from "../page/sources.mjs";

const { goProgram, javaScriptSnippet, resultJson } = await importPage("features/share/exports/programs");

const engine = await loadEngine();
const result = await engine.run({
  title: "*/ `; panic(1)",
  problem: {
    kind: "formula",
    energy: '# `oops` "能量" \\ \uFEFF\nh*sin(3a) - log(θ)^2',
    names: ["a", "θ"],
    bounds: [
      [-1, 1],
      [0.01, 100],
    ],
    log: [false, true],
    params: { h: 2 },
    maximize: true,
  },
  chains: 32,
  sweeps: 300,
  seed: 7,
});
const description = await engine.describe(result.scene);
engine.close();

export const TAKEN = {
  go: await goProgram(result.scene, description),
  js: await javaScriptSnippet(result.scene, description),
  json: await resultJson(result, description),
};
export const ANSWER = [-result.best.energy, ...result.best.state];

/** The numbers that a program printed, provided that each stands after its name. */
export const numbersIn = (printed) =>
  printed
    .match(/^best: (\S+)\na = (\S+)\nθ = (\S+)\s*$/)
    ?.slice(1)
    .map(Number);
