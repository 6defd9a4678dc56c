import { AnnealError, type Scene } from "anneal";
// The test writes this file, from the manual.
import { load } from "./imports.js";

const scene: Scene = { problem: { kind: "formula", energy: "(x^2 - 1)^2 + 0.3x", bounds: [[-2, 2]] } };

// @ts-expect-error: were the declarations lost, every type would be `any` and this would pass.
const mistyped: Scene = { ...scene, chains: "many" };

const engine = await load();
const { backend, best } = await engine.run(await engine.fromLink(await engine.toLink(scene)));
const refusal = await engine.run(mistyped).catch((error) => error instanceof AnnealError && error.code);
const translated = await engine.translate("lambda x: x[0]**2");
engine.close();

const report = document.createElement("pre");
report.id = "report";
report.textContent = JSON.stringify({ backend, x: best.state[0], refusal, translated });
document.body.append(report);
