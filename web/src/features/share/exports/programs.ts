// The answer as data, and the run as a program that repeats it.
import type { Description, FilledScene, Result } from "../../../bridge";
import { kindOf } from "../../../problems/registry";
import { sceneText } from "../scene-file";

const MODULE = "github.com/anneal/anneal/engine";
const INFEASIBLE =
  "No state that meets every constraint was found. What follows is the closest, and no answer.";

/** Values are in the sign of the user's formula. */
export async function resultJson(result: Result, description: Description): Promise<string> {
  const { scene, best, minima, findings, steps, evaluations } = result;
  const { stateJson } = await kindOf(scene, description).loadExports();
  const point = ({ energy, state }: Pick<Result["best"], "energy" | "state">) => ({
    value: result.sign * energy,
    ...stateJson(state, scene, description),
  });
  const summary = {
    best: { ...point(best), ...(description.model && standingOf(result, description)) },
    // The band means nothing without the points of its curve.
    fit: result.fit && { ...result.fit, band: undefined },
    minima: minima.map((minimum) => ({ ...point(minimum), share: minimum.share })),
    findings: findings.map(({ code, args, message }) => ({ code, args, message })),
    steps,
    evaluations,
    scene,
  };
  return `${JSON.stringify(summary, null, 2)}\n`;
}

/** What the best state of a model has besides its unknowns. */
function standingOf(
  { best: { feasible, values = {}, constraints } }: Result,
  { defined = [], model }: Description,
) {
  return {
    feasible,
    defined: Object.fromEntries(Object.entries(values).filter(([name]) => defined.includes(name))),
    constraints: constraints?.map((standing, at) => ({ text: model?.constraints[at]?.text, ...standing })),
  };
}

/** JSON with no character that would end a raw string in Go, or that Go refuses in its source. */
function sceneSource({ title: _title, caption: _caption, view: _view, ...scene }: FilledScene): string {
  return sceneText(scene).trimEnd().replaceAll("`", "\\u0060").replaceAll("\uFEFF", "\\ufeff");
}

export async function goProgram(scene: FilledScene, description: Description): Promise<string> {
  const { printInGo } = await kindOf(scene, description).loadExports();
  const { sign, model } = description;
  const check = `if !result.Best.Feasible {
		fmt.Println("${INFEASIBLE}")
	}
	`;
  return `// Repeats a run from Anneal, and prints the best value and where it lies. In an empty folder:
//
//	go mod init run && go get ${MODULE} && go run .
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"

	"${MODULE}"
)

const sceneJSON = \`${sceneSource(scene)}\`

func main() {
	var scene engine.Scene
	if err := json.Unmarshal([]byte(sceneJSON), &scene); err != nil {
		log.Fatal(err)
	}
	result, err := engine.Run(context.Background(), scene)
	if err != nil {
		log.Fatal(err)
	}
	${model?.constraints.length ? check : ""}fmt.Println("best:", ${sign < 0 ? "-" : ""}result.Best.Energy)
	${printInGo(scene, description)}
}
`;
}

export async function javaScriptSnippet(scene: FilledScene, description: Description): Promise<string> {
  const { printInJavaScript } = await kindOf(scene, description).loadExports();
  const { sign, model } = description;
  const check = `if (!best.feasible) console.log("${INFEASIBLE}");\n`;
  return `// Repeats a run from Anneal, and prints the best value and where it lies.
// "anneal" is not on a registry: install the .tgz file that "make dist" builds, or change the import
// to the path of anneal.js in a copy of the site.
import { load } from "anneal";

const scene = ${sceneSource(scene)};

const engine = await load();
const { best } = await engine.run(scene);
${model?.constraints.length ? check : ""}console.log("best:", ${sign < 0 ? "-" : ""}best.energy);
${printInJavaScript(scene, description)}
engine.close();
`;
}
