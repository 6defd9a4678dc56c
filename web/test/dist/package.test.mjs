// Installs the npm tarball in a copy of npm-user/, outside the checkout.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { WEB } from "../../scripts/command.mjs";
import { openSite } from "../support/browser.mjs";
import { codeBlocks } from "../support/markdown.mjs";
import { openTab } from "./browsing.mjs";
import { commandsUnder, section } from "./manual.mjs";
import { assertSolved, distribute, output, scratchFolder, startServer } from "./outside.mjs";
import { ANSWER, numbersIn, TAKEN } from "./take-away.mjs";

const TSC = join(WEB, "node_modules/typescript/bin/tsc");
const VITE = join(WEB, "node_modules/vite/bin/vite.js");

const project = scratchFolder();
cpSync(new URL("npm-user", import.meta.url), project, { recursive: true });
const offline = ["--offline", "--no-audit", "--no-fund", "--cache", scratchFolder()];
const [program, ...words] = commandsUnder("The npm package")[0].split(" ");
output(
  program,
  [...words.map((word) => (word.endsWith(".tgz") ? distribute("package") : word)), ...offline],
  project,
);
const [IMPORTS] = codeBlocks("js", section("The npm package"));
writeFileSync(join(project, "imports.ts"), `${IMPORTS}export { load };\n`);
const installed = join(project, "node_modules/anneal");
const node = (...args) => output(process.execPath, args, project);

const site = await openSite();
after(() => site.close());

async function assertRunsUnderVite(t, command) {
  const url = await startServer(
    t,
    process.execPath,
    [VITE, command, "--host", "127.0.0.1", "--port", "0"],
    project,
  );
  const { page, faults } = await openTab(t, site.browser);
  await page.goto(url);
  const { x, ...report } = JSON.parse(await page.locator("#report").textContent());
  assertSolved(x);
  assert.deepEqual(report, { backend: "simd", refusal: "want-whole", translated: "x[1]^2" });

  // No playground lies beside a bundle, so the embed unfolds where it is.
  assertSolved(Number(await page.locator("#ended").textContent()));
  await page.getByRole("button", { name: "Open in playground" }).click();
  await page.getByRole("button", { name: "Understand" }).click();
  await page.getByText("Moves accepted").first().waitFor();
  assert.deepEqual(faults, []);
}

test("the package has its licences, and nothing of the page", () => {
  const files = readdirSync(installed);
  for (const name of ["LICENSE.txt", "THIRD-PARTY-NOTICES.txt"]) assert.ok(files.includes(name), name);
  const page = readFileSync(join(WEB, "dist/index.html"), "utf8");
  const ofThePage = files.filter(
    (name) => name.endsWith(".html") || page.includes(`src="${name}"`) || page.includes(`src="./${name}"`),
  );
  assert.deepEqual(ofThePage, []);
});

test("the README's example prints in Node what it says", () => {
  const [example] = codeBlocks("js", readFileSync(join(installed, "README.md"), "utf8"));
  writeFileSync(join(project, "example.js"), example);
  assert.equal(node("example.js"), example.match(/console\.log.*\/\/ (.*)/)[1]);
});

test("the manual's imports also load in Node, as they must for a page that a server renders", () => {
  writeFileSync(join(project, "on-server.js"), `${IMPORTS}console.log(typeof load);`);
  assert.equal(node("on-server.js"), "function");
});

test("an exported snippet prints the page's answer, which the exported result holds too", () => {
  writeFileSync(join(project, "taken.js"), TAKEN.js);
  assert.deepEqual(numbersIn(node("taken.js")), ANSWER);
  const [value, a, θ] = ANSWER;
  assert.deepEqual(JSON.parse(TAKEN.json).best, { value, at: { a, θ } });
});

test("the declarations check a TypeScript user, as Node and as a bundler resolve them", () => {
  node(TSC);
  node(TSC, "--module", "esnext", "--moduleResolution", "bundler");
});

test("Vite builds it with no configuration", async (t) => {
  node(VITE, "build");
  await assertRunsUnderVite(t, "preview");
});

test("Vite's development server runs it too", (t) => assertRunsUnderVite(t, "dev"));
