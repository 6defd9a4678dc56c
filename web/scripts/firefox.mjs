// Finds the second browser, in which the tests replay what Chromium ran.
import { resolve } from "node:path";
import { onPath } from "./chromium.mjs";
import { Failure } from "./command.mjs";

/**
 * The full path of `FIREFOX` (a path or a program's name), else of a Firefox on the PATH, else undefined.
 * A wrong `FIREFOX` is an error, never passed over.
 */
export function findFirefox(env = process.env) {
  if (!env.FIREFOX) return onPath("firefox", env) ?? onPath("firefox-esr", env);
  const chosen = onPath(env.FIREFOX, { PATH: resolve() }) ?? onPath(env.FIREFOX, env);
  if (!chosen) throw new Failure(`FIREFOX is set to "${env.FIREFOX}", which is not a program.`);
  return chosen;
}
