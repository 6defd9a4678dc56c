//go:build !lean

// What only Go programs call. The site's engine is built with the tag lean, since these two imports would
// lengthen its download.

package engine

import (
	"context"
	"encoding/json"
)

// Run anneals a scene to its end, on the interpreter. If ctx ends first, it stops after the sweep
// in hand and returns that error.
func Run(ctx context.Context, scene Scene) (*Result, error) {
	run, err := Start(scene, Options{})
	if err != nil {
		return nil, err
	}
	for ctx.Err() == nil {
		if run.Advance(1) == 0 {
			return run.Result(), nil
		}
	}
	return nil, ctx.Err()
}

// UnmarshalJSON reads a scene as strictly as [Decode] does.
func (s *Scene) UnmarshalJSON(data []byte) error {
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		return err
	}
	return Decode(value, s)
}
