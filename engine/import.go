//go:build !continuous

package engine

import (
	"slices"
	"strings"
	"unicode"

	"github.com/anneal/anneal/engine/internal/cities"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/pairs"
	"github.com/anneal/anneal/engine/internal/sheet"
)

// fileFormat is a kind of problem whose data is a file's text.
type fileFormat struct {
	kind string
	// names are those of the formats that its data may be in, in no language.
	names string
	// words are those by which a file's name speaks for this kind.
	words []string
	fit   func(text string) sheet.Fit
}

// In fileFormats a graph comes before a QUBO, since a list that suits both has no linear term.
var fileFormats = []fileFormat{
	{
		"maxcut", "Gset, DIMACS, i j w", []string{"edges", "edgelist", "graph", "gset", "maxcut", "mc", "network"},
		func(text string) sheet.Fit { graph, _ := pairs.Fits(text); return graph },
	},
	{"qubo", "QUBO", []string{"qubo"}, func(text string) sheet.Fit { _, qubo := pairs.Fits(text); return qubo }},
	{"tsp", "TSPLIB, CSV (x, y)", []string{"cities", "coordinates", "coords", "points", "tsp", "xy"}, cities.Fit},
}

// Import returns a valid scene for the problem in a file, in any format of docs/files.md. The kind is told from
// the text. The name, which may be empty, only decides among kinds that a table with no heading could be;
// if it does not, the error says how to make the text clear. A QUBO is minimised unless the caller sets
// Maximize, since no file says which is meant.
func Import(name, text string) (Scene, error) {
	problem, err := problemInFile(kindNamedIn(name), text)
	if opening, _ := sheet.Opening(text); err != nil && strings.Contains(opening, "\x00") {
		err = aboutFile(fault.NotUTF8, nil) // the better complaint about UTF-16 or a workbook
	}
	if err != nil {
		return Scene{}, publish(err)
	}
	return Scene{Problem: problem}, nil
}

func problemInFile(named, text string) (Problem, error) {
	kind, err := kindOfFile(named, text)
	if err != nil {
		return Problem{}, err
	}
	problem := Problem{Kind: kind, Data: text}
	plan, err := newPlan(Scene{Problem: problem})
	if err != nil {
		return problem, err
	}
	if p, is := plan.problem.(*quadraticProblem); is && p.file.Hollow && named != kind {
		return problem, aboutFile(fault.HollowMatrix, nil)
	}
	return problem, nil
}

// kindNamedIn goes by the last word of a file's name that speaks for a kind, so an ending outweighs the rest.
func kindNamedIn(name string) string {
	name = strings.ToLower(name[strings.LastIndexAny(name, `/\`)+1:])
	for _, word := range slices.Backward(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) })) {
		for _, format := range fileFormats {
			if slices.Contains(format.words, word) {
				return format.kind
			}
		}
	}
	return ""
}

func kindOfFile(named, text string) (string, error) {
	var c checker
	if c.data("file", text); c.err != nil && text != "" {
		return "", c.err
	}
	var names, kinds []string
	best, namedFit := sheet.Unlikely, sheet.Impossible
	for _, format := range fileFormats {
		fit := format.fit(text)
		if fit > best {
			best, kinds = fit, nil
		}
		if fit == best {
			kinds = append(kinds, format.kind)
		}
		names = append(names, format.names)
		if format.kind == named {
			namedFit = fit
		}
	}
	switch {
	case namedFit == best || (namedFit >= sheet.Possible && best < sheet.Headed):
		return named, nil
	case len(kinds) == 0:
		return "", aboutFile(fault.UnknownFormat, fault.Args{"formats": strings.Join(names, ", ")})
	case len(kinds) == 1 || !slices.Contains(kinds, "tsp"):
		return kinds[0], nil
	case slices.Contains(kinds, "maxcut"):
		return "", aboutFile(fault.PointsOrEdges, nil)
	}
	return "", aboutFile(fault.PointsOrMatrix, nil)
}

func aboutFile(code fault.Code, args fault.Args) error {
	return &fault.Error{Code: code, Args: args, Field: "file", Span: fault.Span{Line: 1}}
}
