//go:build !nojson

// The site's engine is built with the tag nojson: importing encoding/json would lengthen its download.

package engine

import "encoding/json"

// UnmarshalJSON reads a scene as strictly as [Decode] does.
func (s *Scene) UnmarshalJSON(data []byte) error {
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		return err
	}
	return Decode(value, s)
}
