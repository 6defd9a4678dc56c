package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/anneal/anneal/engine/internal/importer"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/race"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/run"
	"github.com/anneal/anneal/engine/internal/solve"
	"github.com/anneal/anneal/engine/protocol"
)

// replies are the structs that calls return. Every struct within them is declared too.
var replies = []reflect.Type{
	reflect.TypeFor[run.Snapshot](),
	reflect.TypeFor[run.Inspection](),
	reflect.TypeFor[problem.Details](),
	reflect.TypeFor[problem.Boltzmann](),
	reflect.TypeFor[race.Result](),
	reflect.TypeFor[race.Round](),
	reflect.TypeFor[solve.Outcome](),
	reflect.TypeFor[solve.Tally](),
	reflect.TypeFor[protocol.Fault](),
	reflect.TypeFor[importer.Preview](),
	reflect.TypeFor[importer.Lists](),
}

// replyNames holds the TypeScript names that differ from Go's.
var replyNames = map[string]string{
	"run.Snapshot":     "Result",
	"problem.Details":  "Description",
	"race.Result":      "RaceResult",
	"race.RunSummary":  "RaceRun",
	"solve.Outcome":    "SearchOutcome",
	"solve.Tally":      "SearchTally",
	"formula.Markup":   "MathNode",
	"formats.Options":  "FileReading",
	"importer.Preview": "TextPreview",
	"importer.Row":     "PreviewRow",
	"fault.Report":     "FaultReport",
	"scene.Scene":      "FilledScene",
}

// replyFields replaces the types that follow from Go's. Its keys are "Interface.field", in TypeScript's names.
var replyFields = map[string]string{
	"Result.backend":         "Backend",
	"Result.sign":            "1 | -1",
	"Best.state":             "number[]", // restore.ts converts the typed array
	"Trail.verdicts":         "Verdict[]",
	"Inspection.verdict":     "Verdict",
	"Description.sign":       "1 | -1",
	"Unknowns.kind":          `"real" | "whole" | "listed" | "permutation"`,
	"Layer.shape":            `"point" | "line" | "circle" | "rect" | "text" | "sphere"`,
	"Capabilities.methods":   "Method[]",
	"Capabilities.proposals": `Proposal["kind"][]`,
	"Departure.verdict":      `"agrees" | "differs" | "unclear"`,
	"RaceResult.race":        "Race & { evaluations: number; runs: number }",
	"Standing.quartiles":     "[lower: number[], median: number[], upper: number[]]",
	"Standing.perRun":        "Estimate",
	"Standing.perChain":      "Estimate",
	"Standing.needed":        "Estimate",
	"FileReading.kind":       `"tsp" | "maxcut" | "qubo" | "fit"`,
	"FileReading.layout":     `"table" | "matrix" | "native"`,
	"FileReading.decimal":    `"." | ","`,
	"Fault.choices":          "FileOptions[]",
	"TextPreview.kinds":      `Required<FileOptions>["kind"][]`,
	"TextPreview.layouts":    `Required<FileOptions>["layout"][]`,
	"Winner.measure":         `"success" | "ending" | "evaluations" | "pairs"`,
	"Comparison.verdict":     `"lower" | "sooner" | "noise"`,
}

// unpublished are the interfaces and fields that only the page uses. The published declarations leave them out.
var unpublished = []string{
	"Flow", "Inspection", "List", "MathNode", "Round", "RunCost", "Result.cooled", "Result.flow", "Result.focus",
	"Path", "Result.path",
	"Description.cost", "Description.editable", "Description.listsReadToN", "Description.removableCoordinates",
	"Description.typeset", "FaultReport", "PreviewRow", "TextPreview", "Lists", "ListReading", "Definition",
}

const replyPreamble = `import type { FilledScene, Method, Param, Proposal, Race } from "./scene";

export type Backend = "simd" | "portable";
export type Verdict = "accepted" | "rejected" | "outside" | "undefined";

/** The values that fill a message's blanks. */
export type Args = Record<string, string | number>;

/** A number, or an array of unknowns or defined numbers. */
export type Value = number | Value[];

/** A value and the ends of its 95% confidence interval. */
export type Estimate = [value: number, low: number, high: number];

/** How to read a file that does not say. A workbook may need its sheet's name, and other bytes their encoding. */
export type FileOptions = Partial<FileReading> & { encoding?: "utf-8" | "gbk" | "windows-1252"; sheet?: string };
`

// replyWriter declares replies in TypeScript as wasm/host/reply.go encodes them.
type replyWriter struct {
	root string
	// structs are those found so far. Declaring one may add more.
	structs []reflect.Type
}

func replyTypes(root string) (string, error) {
	w := replyWriter{root, slices.Clone(replies)}
	text := header + replyPreamble
	for i := 0; i < len(w.structs); i++ {
		name := w.typeOf(w.structs[i], false)
		doc, properties, err := w.describe(w.structs[i], name)
		if err != nil {
			return "", err
		}
		text += interfaceOf(name, replyDoc(name, doc), properties)
	}
	return text, nil
}

// describe returns a struct's comment and fields, for the interface of a name.
// An embedded struct gives its fields, and also the comment, since it is the part that Go users see.
func (w *replyWriter) describe(t reflect.Type, name string) (doc string, properties []property, err error) {
	_, folder, _ := strings.Cut(t.PkgPath(), "/engine/")
	docs, err := readComments(filepath.Join(w.root, "engine", folder))
	if err != nil {
		return "", nil, err
	}
	doc = docs[t.Name()]
	for field := range t.Fields() {
		jsonName, option, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Anonymous {
			var embedded []property
			if doc, embedded, err = w.describe(field.Type, name); err != nil {
				return "", nil, err
			}
			properties = append(properties, embedded...)
		} else if jsonName != "-" {
			key := name + "." + jsonName
			typeScript := cmp.Or(replyFields[key], w.typeOf(field.Type, field.Tag.Get("js") == "typed"))
			// The bridge's own faults may name no field.
			required := option != "omitzero" && key != "Fault.field"
			fieldDoc := replyDoc(key, docs[t.Name()+"."+field.Name])
			properties = append(properties, property{jsonName, fieldDoc, required, form{typeScript: typeScript}})
		}
	}
	return doc, properties, nil
}

func (w *replyWriter) typeOf(t reflect.Type, typed bool) string {
	switch {
	case t == reflect.TypeFor[map[string]any]():
		return "Args"
	case t == reflect.TypeFor[result.Value]():
		return "Value"
	case t == reflect.TypeFor[[]float64]() && typed:
		return "Float64Array"
	}
	switch t.Kind() {
	case reflect.Pointer:
		return w.typeOf(t.Elem(), typed)
	case reflect.Slice, reflect.Array:
		return w.typeOf(t.Elem(), typed) + "[]"
	case reflect.Map:
		return fmt.Sprintf("Record<string, %s>", w.typeOf(t.Elem(), false))
	case reflect.Struct:
		if t.PkgPath() != sceneType.PkgPath() && !slices.Contains(w.structs, t) {
			w.structs = append(w.structs, t)
		}
		return cmp.Or(replyNames[t.String()], t.Name())
	default:
		return formOf(t).typeScript
	}
}

// replyDoc adapts a Go comment to TypeScript.
func replyDoc(key, doc string) string {
	doc = strings.ReplaceAll(doc, " nil", " absent")
	if slices.Contains(unpublished, key) {
		return strings.TrimSpace(doc + " @internal")
	}
	return doc
}
