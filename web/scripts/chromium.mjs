// Finds the browser that tests, benchmarks and screenshots run in.
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { chromium } from "playwright-core";
import { Failure } from "./command.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

// macOS puts no browser on the PATH.
const APPLICATIONS = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of a program on the PATH, or undefined. */
export function onPath(name, env = process.env) {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(folder, name)).find(isProgram);
}

/**
 * The full path of `CHROMIUM` (a path or a program's name), else of an installed Chrome or Chromium,
 * else of Playwright's download, else undefined. A wrong `CHROMIUM` is an error, never passed over.
 */
export function findChromium(env = process.env) {
  if (env.CHROMIUM) {
    const chosen = isProgram(env.CHROMIUM) ? resolve(env.CHROMIUM) : onPath(env.CHROMIUM, env);
    if (!chosen) throw new Failure(`CHROMIUM is set to "${env.CHROMIUM}", which is not a program.`);
    return chosen;
  }
  const installed = NAMES.map((name) => onPath(name, env)).find(Boolean);
  return installed ?? [...APPLICATIONS, chromium.executablePath()].find(isProgram);
}
