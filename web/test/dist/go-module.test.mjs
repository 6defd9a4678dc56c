// Fetches the Go module as a user would, but from a local clone. It sees commits, not uncommitted changes.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, WEB } from "../../scripts/command.mjs";
import { assertSolved, output, scratchFolder, startServer } from "./outside.mjs";
import { ANSWER, numbersIn, TAKEN } from "./take-away.mjs";

const MODULE = "github.com/anneal/anneal";

/** Settings under which the module comes from the repository, its dependencies from the disk, and nothing lasts. */
function isolatedFrom(repository, moduleCache) {
  return {
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: `url.${pathToFileURL(repository)}.insteadOf`,
    GIT_CONFIG_VALUE_0: `https://${MODULE}`,
    GIT_ALLOW_PROTOCOL: "file",
    GOPRIVATE: MODULE,
    GONOPROXY: MODULE,
    GOPROXY: pathToFileURL(join(moduleCache, "cache/download")).href,
    GOSUMDB: "off",
    GOMODCACHE: scratchFolder(),
    GOTOOLCHAIN: "local",
    GOWORK: "off",
    // With the flags of `make dist`, the standard library is compiled once for both.
    GOFLAGS: "-modcacherw -trimpath",
    CGO_ENABLED: "0",
  };
}

const skip = !existsSync(join(ROOT, ".git")) && "these sources are not a git checkout";

describe("the Go module, from a git URL", { skip }, () => {
  let go;

  before(() => {
    const repository = join(scratchFolder(), "anneal.git");
    // Without tags, "latest" is HEAD.
    output("git", ["clone", "--quiet", "--bare", "--no-tags", "--single-branch", ROOT, repository], ROOT);
    output("go", ["mod", "download"], ROOT);
    const { GOROOT, GOMODCACHE } = JSON.parse(output("go", ["env", "-json", "GOROOT", "GOMODCACHE"], ROOT));
    const settings = isolatedFrom(repository, GOMODCACHE);
    go = (args, cwd, env) => output(join(GOROOT, "bin/go"), args, cwd, { ...settings, ...env });
  });

  test("another module anneals a formula and its own function, and repeats an exported run", () => {
    const project = scratchFolder();
    copyFileSync(new URL("go-user/main.go", import.meta.url), join(project, "main.go"));
    go(["mod", "init", "example.com/user"], project);
    go(["get", `${MODULE}/engine@latest`], project);
    const [ofFormula, ofFunction] = go(["run", "main.go"], project).split("\n").map(Number);
    assertSolved(ofFormula);
    assertSolved(ofFunction);

    writeFileSync(join(project, "main.go"), TAKEN.go);
    assert.deepEqual(numbersIn(go(["run", "."], project)), ANSWER);
  });

  test("the installed server says how to get a site, and serves one that it is given", async (t) => {
    const bin = scratchFolder();
    go(["install", `${MODULE}@latest`], bin, { GOBIN: bin });
    const server = join(bin, "anneal");
    const anyPort = ["-addr", "127.0.0.1:0"];
    assert.throws(() => output(server, anyPort, bin), { status: 1, stderr: /without the site.*make run/s });
    const url = await startServer(t, server, [...anyPort, "-dir", join(WEB, "dist")], bin);
    assert.match(await (await fetch(url)).text(), /<title>Anneal/);
  });
});
