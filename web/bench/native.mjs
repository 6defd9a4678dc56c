// `engine.Run` in native Go against a plain Go loop, on one thread, with the problems and sizes of formulas.mjs.
import { run } from "../scripts/command.mjs";
import { PROBLEMS, sceneOf } from "./problems.mjs";
import { median, requireSameWork, times } from "./timing.mjs";

const CHAINS = 1024;
/** The two sides alternate. The first round compiles the kernel, so it has a figure of its own. */
const ROUNDS = 10;

export function measureNative() {
  return PROBLEMS.map((problem) => {
    const scene = JSON.stringify(sceneOf(problem, CHAINS, 10_000 / problem.dimension));
    const command = ["run", "./web/bench/native", problem.energy.name, scene, String(ROUNDS)];
    const { plain, ours } = JSON.parse(run("go", command, { capture: true }));
    requireSameWork(problem.name, ours.acceptance, plain.acceptance);
    const [first, ...later] = plain.seconds.map((seconds, round) => seconds / ours.seconds[round]);
    return [
      `${problem.name}, \`engine.Run\` against a plain Go loop; on a program's first run`,
      `${times(median(later))}; ${times(first)}`,
    ];
  });
}
