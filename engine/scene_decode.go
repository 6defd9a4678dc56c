package engine

import (
	"maps"
	"reflect"

	"github.com/anneal/anneal/engine/internal/strict"
)

var shorthands = strict.Shorthands{
	reflect.TypeFor[Schedule]():      inObject[string]("kind"),
	reflect.TypeFor[Proposal]():      inObject[string]("kind"),
	reflect.TypeFor[Param]():         inObject[float64]("value"),
	reflect.TypeFor[PerCoordinate](): inList,
}

func inObject[Bare any](key string) func(any) any {
	return func(value any) any {
		if _, bare := value.(Bare); bare {
			return map[string]any{key: value}
		}
		return value
	}
}

func inList(value any) any {
	if _, bare := value.(float64); bare {
		return []any{value}
	}
	return value
}

// decode fills a [Scene], a [Grid] or a list of [Region] from what encoding/json would store in an empty interface.
// An unknown field or a value of the wrong type is an [*Error] that names it.
func decode(value, target any) error {
	path := "" // a scene's fields are named on their own
	if _, isGrid := target.(*Grid); isGrid {
		path = "grid"
	} else if _, isRegions := target.(*[]Region); isRegions {
		path = "regions"
	} else if fields, isObject := value.(map[string]any); isObject {
		// A later version may have fields that this one does not know, and its number is the better complaint.
		if version, _ := fields["version"].(float64); version > sceneVersion {
			return publish(newerVersion(version))
		}
		fields = maps.Clone(fields)
		delete(fields, "$schema") // tells an editor where the JSON Schema is
		value = fields
	}
	return publish(shorthands.Decode(value, target, path))
}
