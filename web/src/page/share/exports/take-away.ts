// The answer as data, and the run as a program that repeats it.
import type { FilledScene, Result } from "../../../bridge";
import { coordinatesOf, isDiscrete, signOf } from "../../model/edits";
import { sceneText } from "../download";

const MODULE = "github.com/anneal/anneal/engine";

/** Values are in the sign of the user's formula, and a formula's states are keyed by the coordinates' names. */
export function resultJson({ scene, best, minima, findings, steps, evaluations }: Result): string {
  const names = coordinatesOf(scene).map(({ name }) => name);
  const point = ({ energy, state }: Result["best"]) => ({
    value: signOf(scene) * energy,
    at: isDiscrete(scene) ? state : Object.fromEntries(names.map((name, index) => [name, state[index]])),
  });
  const summary = {
    best: point(best),
    minima: minima.map((minimum) => ({ ...point(minimum), share: minimum.share })),
    findings: findings.map(({ code, args, message }) => ({ code, args, message })),
    steps,
    evaluations,
    scene,
  };
  return `${JSON.stringify(summary, null, 2)}\n`;
}

/** JSON with no character that would end a raw string in Go, or that Go refuses in its source. */
function sceneSource({ title: _title, caption: _caption, view: _view, ...scene }: FilledScene): string {
  return sceneText(scene).trimEnd().replaceAll("`", "\\u0060").replaceAll("\uFEFF", "\\ufeff");
}

/** Quoted and parted by commas. They are letters, digits and "_", which Go and JavaScript quote alike. */
function namesIn(scene: FilledScene): string {
  return coordinatesOf(scene)
    .map(({ name }) => JSON.stringify(name))
    .join(", ");
}

export function goProgram(scene: FilledScene): string {
  const printState = isDiscrete(scene)
    ? "fmt.Println(result.Best.State)"
    : `for i, name := range []string{${namesIn(scene)}} {\n\t\tfmt.Println(name, "=", result.Best.State[i])\n\t}`;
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
	fmt.Println("best:", ${signOf(scene) < 0 ? "-" : ""}result.Best.Energy)
	${printState}
}
`;
}

export function javaScriptSnippet(scene: FilledScene): string {
  const printState = isDiscrete(scene)
    ? "console.log(JSON.stringify(best.state));"
    : `for (const [i, name] of [${namesIn(scene)}].entries()) console.log(name, "=", best.state[i]);`;
  return `// Repeats a run from Anneal, and prints the best value and where it lies.
// "anneal" is not on a registry: install the .tgz file that "make dist" builds, or change the import
// to the path of anneal.js in a copy of the site.
import { load } from "anneal";

const scene = ${sceneSource(scene)};

const engine = await load();
const { best } = await engine.run(scene);
engine.close();
console.log("best:", ${signOf(scene) < 0 ? "-" : ""}best.energy);
${printState}
`;
}
