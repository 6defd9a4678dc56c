// What the scripts here share: running other programs, and ending with a message instead of a stack.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** An expected failure, whose message tells the user all they need. */
export class Failure extends Error {}

/**
 * Runs a program to its end and throws unless it succeeds. Its output goes to the terminal,
 * except that with `capture` its standard output is returned. `env` adds to this process's.
 */
export function run(program, args, { cwd = ROOT, env = {}, capture = false } = {}) {
  const { error, status, stdout } = spawnSync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
    stdio: ["ignore", capture ? "pipe" : "inherit", "inherit"],
  });
  if (error) throw new Failure(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) throw new Failure(`Failed: ${program} ${args.join(" ")}`);
  return stdout?.trim();
}

/** Runs a script's body. Anything thrown but a `Failure` is a bug, and keeps its stack. */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    console.error(error instanceof Failure ? error.message : error);
    process.exitCode = 1;
  }
}
