//go:build !continuous

package engine

import (
	"maps"
	"slices"
	"strings"

	"github.com/anneal/anneal/engine/internal/fault"
)

// likelihood says how well a text fits a format. It is judged by the text's look, so that a damaged file
// still reaches the parser that can name its fault.
type likelihood int

const (
	// impossible: nothing in the text suggests the format.
	impossible likelihood = iota
	// possible: it is a bare table of the right shape, which another kind might read too.
	possible
	// likely: its numbers or headings make little sense in any other way.
	likely
	// certain: it has the format's own keywords.
	certain
)

// fileFormat is one row of fileFormats.
type fileFormat struct {
	// names are those of the formats that the kind's data may be in, in no language.
	names []string
	// endings are those of file names, in lower case, which break a tie. The first is suggested to the user.
	endings []string
	// yieldsTo, unless it is empty, is a kind that wins a tie with this one where the name does not decide.
	yieldsTo string
	fits     func(text string) likelihood
}

// fileFormats holds the kinds of problem whose data is a file's text.
var fileFormats = map[string]fileFormat{}

// Import returns a valid scene for the problem in a file. The kind is told from the text, and the name only breaks
// a tie. A QUBO is minimised unless the caller sets Maximize, since no file says which is meant.
func Import(name, text string) (Scene, error) {
	kind, err := kindOfFile(name, text)
	if err != nil {
		return Scene{}, publish(err)
	}
	scene := Scene{Problem: Problem{Kind: kind, Data: text}}
	if _, err = newPlan(scene); err != nil {
		return Scene{}, publish(err)
	}
	return scene, nil
}

func kindOfFile(name, text string) (string, error) {
	var c checker
	if text != "" {
		c.data("file", text)
	}
	if c.err != nil {
		return "", c.err
	}
	var names, kinds, endings []string
	best := possible
	for _, kind := range slices.Sorted(maps.Keys(fileFormats)) {
		names = append(names, fileFormats[kind].names...)
		if fit := fileFormats[kind].fits(text); fit > best {
			best, kinds = fit, []string{kind}
		} else if fit == best {
			kinds = append(kinds, kind)
		}
	}
	if len(kinds) == 0 {
		return "", &fault.Error{
			Code: fault.UnknownFormat, Args: fault.Args{"formats": strings.Join(names, ", ")}, Field: "file", Span: fault.Span{Line: 1},
		}
	}
	endsName := func(ending string) bool { return strings.HasSuffix(strings.ToLower(name), ending) }
	for _, kind := range kinds {
		if slices.ContainsFunc(fileFormats[kind].endings, endsName) {
			return kind, nil
		}
		endings = append(endings, fileFormats[kind].endings[0])
	}
	yields := func(kind string) bool { return slices.Contains(kinds, fileFormats[kind].yieldsTo) }
	if left := slices.DeleteFunc(slices.Clone(kinds), yields); len(left) == 1 {
		return left[0], nil
	}
	return "", fault.In("file", fault.AmbiguousFormat, fault.Args{"kinds": strings.Join(kinds, ", "), "endings": strings.Join(endings, ", ")})
}
