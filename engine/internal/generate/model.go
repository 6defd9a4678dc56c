package main

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/kinds"
	"github.com/anneal/anneal/engine/internal/kinds/fit"
	"github.com/anneal/anneal/engine/internal/kinds/models/search"
	"github.com/anneal/anneal/engine/internal/limit"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/scene"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// schema is a JSON Schema.
type schema = map[string]any

// form is a type in both languages.
type form struct {
	typeScript string
	schema     schema
}

type property struct {
	name, doc string
	required  bool
	form
}

type model struct {
	docs map[string]string
	// forms replaces the form of a field's Go type. Its keys are "Type.field", or else "field" for any type's.
	forms map[string]form
}

// keywords adds to the schema of a field, by its name.
var keywords = map[string]schema{
	"revision":    {"minimum": 1},
	"title":       {"maxLength": limit.Title},
	"caption":     {"maxLength": limit.Caption},
	"rungs":       {"minimum": 2, "maximum": limit.Rungs},
	"chains":      {"minimum": 1, "maximum": limit.Chains},
	"sweeps":      {"minimum": 0, "maximum": limit.Sweeps},
	"seed":        {"minimum": 0, "maximum": int64(limit.Seed)},
	"start":       {"minItems": 1, "maxItems": limit.Side * limit.Side},
	"energy":      {"maxLength": formula.MaxLength},
	"bounds":      {"minItems": 1, "maxItems": limit.Dimension},
	"params":      {"maxProperties": limit.Params},
	"step":        {"exclusiveMinimum": 0},
	"n":           {"minimum": 1, "maximum": limit.Bits},
	"size":        {"minimum": 2, "maximum": limit.Side},
	"data":        {"minLength": 1, "maxLength": limit.Data},
	"temperature": {"minimum": 0},
	"from":        {"minimum": 0},
	"to":          {"minimum": 0},
	"points":      {"minItems": 1, "maxItems": schedule.MaxPoints},
	"hold":        {"minimum": 1},
	"probability": {"exclusiveMinimum": 0, "exclusiveMaximum": 1},
	"axes":        {"minItems": 1, "maxItems": 2, "items": schema{"type": "integer", "minimum": 0}},
	"window":      {"minItems": 1, "maxItems": 2},
	"regions":     {"minItems": 2, "maxItems": 2},
	"follow":      {"minimum": 0},
	"pauseAt":     {"minimum": 0},
	"entrants":    {"minItems": limit.MinEntrants, "maxItems": limit.Entrants},
	"evaluations": {"minimum": limit.MinEvaluations, "maximum": limit.Evaluations},
	"runs":        {"minimum": limit.MinRuns, "maximum": limit.Runs},
	"tolerance":   {"minimum": 0},
}

var (
	number = form{"number", schema{"type": "number"}}
	pair   = schema{"type": "array", "items": number.schema, "minItems": 2, "maxItems": 2}
)

func newModel(docs map[string]string, viewWords map[string][]string) *model {
	var problems []schema
	proposals := []string{scene.Auto}
	for _, kind := range storableKinds() {
		problems = append(problems, reference(kind.Name))
		proposals = append(proposals, kind.Proposals...)
	}
	proposals = append(proposals, search.Kinds...)
	schedules := slices.Sorted(maps.Keys(scene.ScheduleKinds))
	needsFields := func(kind string) bool { return scene.ScheduleKinds[kind].Complete == nil }
	bareSchedules := slices.DeleteFunc(slices.Clone(schedules), needsFields)
	return &model{docs, map[string]form{
		"version":       {toJSON(scene.Version, ""), schema{"const": scene.Version}},
		"problem":       {"Problem", schema{"oneOf": problems}},
		"method":        {"Method", enum(scene.Methods).schema},
		"schedule":      {`Schedule | Schedule["kind"]`, anyOf(enum(bareSchedules).schema, reference("schedule"))},
		"proposal":      {`Proposal | Proposal["kind"]`, anyOf(enum(proposals).schema, reference("proposal"))},
		"params":        {"Record<string, Param>", schema{"type": "object", "additionalProperties": anyOf(number.schema, reference("param"))}},
		"ranges":        {"Record<string, Interval>", schema{"type": "object", "additionalProperties": pair}},
		"loss":          enum(fit.Losses),
		"points":        listOf(form{"SchedulePoint", pair}),
		"scale":         perCoordinate(schema{"type": "number", "exclusiveMinimum": 0}),
		"drift":         perCoordinate(number.schema),
		"Schedule.kind": enum(schedules),
		"Proposal.kind": enum(proposals),
		"speed":         enum(viewWords["speed"]),
		"picture":       enum(viewWords["picture"]),
		"panel":         enum(viewWords["panel"]),
		"topic":         enum(viewWords["topic"]),
		"automatic":     listOf(enum(viewWords["automatic"])),
	}}
}

// storableKinds are those that JSON can hold.
func storableKinds() []*problem.Kind {
	needsFunction := func(kind *problem.Kind) bool { return slices.Contains(kind.Required, "func") }
	return slices.DeleteFunc(slices.Clone(kinds.All), needsFunction)
}

// propertiesOf lists a struct's fields in order.
func (m *model) propertiesOf(t reflect.Type) []property {
	var properties []property
	for field := range t.Fields() {
		name := scene.FieldName(field)
		f, isListed := m.forms[t.Name()+"."+name]
		if !isListed {
			f, isListed = m.forms[name]
		}
		if !isListed {
			f = formOf(field.Type)
		}
		// Go may leave the entrants out only because it uses the same type for the terms of a tuning.
		required := !strings.Contains(field.Tag.Get("json"), ",") || name == "entrants"
		properties = append(properties, property{name, m.docs[t.Name()+"."+field.Name], required, f})
	}
	return properties
}

// variantOf lists the properties that one kind of problem or schedule uses.
func (m *model) variantOf(t reflect.Type, kind string, required, optional []string) []property {
	properties := []property{{name: "kind", required: true, form: form{toJSON(kind, ""), schema{"const": kind}}}}
	for _, p := range m.propertiesOf(t) {
		if p.required = slices.Contains(required, p.name); p.required || slices.Contains(optional, p.name) {
			properties = append(properties, p)
		}
	}
	return properties
}

func formOf(t reflect.Type) form {
	switch t.Kind() {
	case reflect.Pointer:
		return formOf(t.Elem())
	case reflect.Slice:
		return listOf(formOf(t.Elem()))
	case reflect.Array:
		return form{"Interval", pair}
	case reflect.Struct:
		return form{t.Name(), reference(strings.ToLower(t.Name()))}
	case reflect.Func:
		return form{typeScript: "(x: number[]) => number"}
	case reflect.String:
		return form{"string", schema{"type": "string"}}
	case reflect.Bool:
		return form{"boolean", schema{"type": "boolean"}}
	case reflect.Int, reflect.Int64:
		return form{"number", schema{"type": "integer"}}
	case reflect.Float64:
		return number
	}
	panic("no form for the type " + t.String())
}

func listOf(item form) form {
	if strings.Contains(item.typeScript, "|") {
		item.typeScript = "(" + item.typeScript + ")"
	}
	return form{item.typeScript + "[]", schema{"type": "array", "items": item.schema}}
}

func perCoordinate(item schema) form {
	list := schema{"type": "array", "items": item, "minItems": 1, "maxItems": limit.Dimension}
	return form{"number | number[]", anyOf(item, list)}
}

// enum drops repeated words.
func enum(words []string) form {
	var distinct, quoted []string
	for _, word := range words {
		if !slices.Contains(distinct, word) {
			distinct, quoted = append(distinct, word), append(quoted, toJSON(word, ""))
		}
	}
	return form{strings.Join(quoted, " | "), schema{"enum": distinct}}
}

func anyOf(choices ...schema) schema { return schema{"anyOf": choices} }

func reference(name string) schema { return schema{"$ref": "#/$defs/" + name} }
