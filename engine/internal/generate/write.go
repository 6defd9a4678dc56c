package main

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/anneal/anneal/engine/internal/kinds"
	"github.com/anneal/anneal/engine/internal/scene"
)

var (
	sceneType    = reflect.TypeFor[scene.Scene]()
	problemType  = reflect.TypeFor[scene.Problem]()
	scheduleType = reflect.TypeFor[scene.Schedule]()
	// parts are the other types within a scene.
	parts = []reflect.Type{
		reflect.TypeFor[scene.Param](), reflect.TypeFor[scene.Proposal](), reflect.TypeFor[scene.View](),
		reflect.TypeFor[scene.Region](), reflect.TypeFor[scene.Race](), reflect.TypeFor[scene.Entrant](),
		reflect.TypeFor[scene.Versus](),
	}
)

func (m *model) schema() string {
	definitions := map[string]schema{}
	for _, t := range append(slices.Clone(parts), scheduleType) {
		definitions[strings.ToLower(t.Name())] = objectSchema(m.docs[t.Name()], m.propertiesOf(t))
	}
	for _, kind := range storableKinds() {
		definitions[kind.Name] = objectSchema(kind.Doc, m.variantOf(problemType, kind.Name, kind.Required, kind.Optional))
	}
	doc := m.docs["Scene"] + " This schema checks the shape; the engine also checks the formula, and the rules that span fields."
	top := objectSchema(doc, append(m.propertiesOf(sceneType), property{name: "$schema", form: formOf(reflect.TypeFor[string]())}))
	maps.Copy(top, schema{"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Anneal scene", "$defs": definitions})
	return toJSON(top, "  ") + "\n"
}

func objectSchema(doc string, properties []property) schema {
	byName, required := map[string]schema{}, []string{}
	for _, p := range properties {
		byName[p.name] = maps.Clone(p.schema)
		maps.Copy(byName[p.name], keywords[p.name])
		if p.doc != "" {
			byName[p.name]["description"] = p.doc
		}
		if p.required {
			required = append(required, p.name)
		}
	}
	return schema{"description": doc, "type": "object", "properties": byName, "required": required, "additionalProperties": false}
}

const fixedTypes = `
export type Interval = [low: number, high: number];
export type SchedulePoint = [progress: number, temperature: number];

type FieldOf<Each> = Each extends unknown ? keyof Each : never;
type WithNoOthers<Each> = Each extends unknown
  ? Each & { [Field in Exclude<FieldOf<AnyProblem>, keyof Each>]?: never }
  : never;

/** A field of another kind is an error. */
export type Problem = WithNoOthers<AnyProblem>;
`

func (m *model) typeScript() string {
	text := header + fixedTypes + "\nexport type Method = " + enum(scene.Methods).typeScript + ";\n"
	for _, t := range slices.Concat([]reflect.Type{sceneType, reflect.TypeFor[scene.Grid]()}, parts) {
		text += interfaceOf(t.Name(), m.docs[t.Name()], m.propertiesOf(t))
	}

	var problems, schedules []string
	for _, kind := range kinds.All {
		text += interfaceOf(kind.TypeName, kind.Doc, m.variantOf(problemType, kind.Name, kind.Required, kind.Optional))
		problems = append(problems, kind.TypeName)
	}
	for _, name := range slices.Sorted(maps.Keys(scene.ScheduleKinds)) {
		kind := scene.ScheduleKinds[name]
		var required []string
		if kind.Complete == nil {
			required = kind.Fields
		}
		schedules = append(schedules, objectType(m.variantOf(scheduleType, name, required, append([]string{"hold"}, kind.Fields...))))
	}
	text += "\nexport type AnyProblem = " + strings.Join(problems, " | ") + ";\n"
	return text + "\n/** " + m.docs["Schedule"] + " */\nexport type Schedule = " + strings.Join(schedules, " | ") + ";\n"
}

func interfaceOf(name, doc string, properties []property) string {
	return "\n/** " + doc + " */\nexport interface " + name + " " + objectType(properties) + "\n"
}

// objectType always requires a kind, so that a program can tell the members of a union apart.
func objectType(properties []property) string {
	text := "{\n"
	for _, p := range properties {
		if p.doc != "" {
			text += "  /** " + p.doc + " */\n"
		}
		mark := "?"
		if p.required || p.name == "kind" {
			mark = ""
		}
		text += "  " + p.name + mark + ": " + p.typeScript + ";\n"
	}
	return text + "}"
}

// capabilities lets the page ask about a draft that the engine has not accepted yet.
func capabilities() string {
	text := header + `import type { Capabilities } from "./reply-types";
import type { Method, Problem } from "./scene";

/** What ` + "`describe`" + ` gives for any problem of each kind. */
export const CAPABILITIES: Record<Problem["kind"], Capabilities> = {
`
	for _, kind := range kinds.All {
		text += "  " + toJSON(kind.Name, "") + ": " + toJSON(kind.Capabilities(), "") + ",\n"
	}
	text += "};\n\nexport const METHODS: Record<Method, { followsSchedule: boolean; usesProposal: boolean; isBaseline: boolean }> = {\n"
	for _, name := range scene.Methods {
		method := scene.MethodNamed(name)
		text += fmt.Sprintf("  %q: { followsSchedule: %t, usesProposal: %t, isBaseline: %t },\n", name, method.FollowsSchedule(), !method.OwnSteps, method.Baseline)
	}
	return text + "};\n"
}
