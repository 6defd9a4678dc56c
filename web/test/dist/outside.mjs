// What the tests of the distribution share: a folder outside the checkout, programs run there, and a scene.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WEB } from "../../scripts/command.mjs";
import { isListed } from "./manual.mjs";

/** An empty folder, removed when the process ends. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "anneal-test-")));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Returns a program's standard output. If it fails, the error holds all that it printed. */
export function output(program, args, cwd, env = {}) {
  const options = { cwd, env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe", timeout: 300_000 };
  try {
    return execFileSync(program, args, options).trim();
  } catch (error) {
    error.message += `\n${error.stdout}`;
    throw error;
  }
}

/** Makes one kind of file as `make dist` does, and returns its path. */
export function distribute(kind) {
  const folder = scratchFolder();
  output(process.execPath, [join(WEB, "scripts/dist.mjs"), folder, kind], folder);
  const files = readdirSync(folder);
  assert.equal(files.length, 1);
  assert.ok(isListed(files[0]), `the manual does not list ${files[0]}`);
  return join(folder, files[0]);
}

/** Starts a server for the length of a test, and returns the loopback address that it prints. */
export function startServer(t, program, args, cwd) {
  const env = { ...process.env, NO_COLOR: "1" };
  const server = spawn(program, args, { cwd, env, stdio: ["pipe", "pipe", "inherit"] });
  const ended = once(server, "exit");
  t.after(() => server.kill() && ended);
  return new Promise((resolve, reject) => {
    let printed = "";
    server.stdout.on("data", (more) => {
      printed += more;
      const address = printed.match(/http:\/\/127\.0\.0\.1:\d+\//);
      if (address) resolve(address[0]);
    });
    ended.then(() => reject(new Error(`${program} ended after printing: ${printed}`)), reject);
  });
}

export const SCENE = { problem: { kind: "formula", energy: "(x^2 - 1)^2 + 0.3x", bounds: [[-2, 2]] } };

/** The deeper of the scene's two wells is at the negative root of the slope, 4x³ − 4x + 0.3, beyond −1. */
export function assertSolved(x) {
  assert.ok(x < -1 && Math.abs(4 * x ** 3 - 4 * x + 0.3) < 1e-3, `${x} is not the minimum`);
}
