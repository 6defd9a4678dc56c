//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/anneal/anneal/engine"
)

func onExact(handle func(reference *engine.Exact, args []js.Value) (any, error)) call {
	return onScene(func(s *server, scene engine.Scene, args []js.Value) (any, error) {
		reference, err := engine.NewExact(scene, s.options)
		if err != nil {
			return nil, err
		}
		return handle(reference, args)
	})
}

func exact(reference *engine.Exact, args []js.Value) (any, error) {
	query, err := exactQuery(args[1])
	if err != nil {
		return nil, err
	}
	// The bridge cuts a long list short without knowing the length of a state.
	if args[1].Get("cutShort").Truthy() {
		query.States = query.States[:len(query.States)/reference.Size()*reference.Size()]
	}
	found, err := reference.At(number(fromJS(args[0])), query)
	if err != nil {
		return nil, err
	}
	if !args[1].Get("grids").Truthy() {
		return found, nil
	}
	masses := make([]engine.Packed, len(found.Masses))
	for i, ofGrid := range found.Masses {
		masses[i] = ofGrid
	}
	found.Masses = nil
	return amended{found, map[string]any{"masses": masses}}, nil
}

func exactQuery(object js.Value) (engine.ExactQuery, error) {
	query := engine.ExactQuery{OmitWells: object.Get("omitWells").Truthy()}
	if states := object.Get("states"); states.Truthy() {
		query.States = numbers(states)
	}
	for _, hint := range items(object.Get("hints")) {
		query.Hints = append(query.Hints, numbers(hint))
	}
	for _, given := range items(object.Get("grids")) {
		var grid engine.Grid
		if err := engine.Decode(fromJS(given), &grid); err != nil {
			return query, err
		}
		query.Grids = append(query.Grids, grid)
	}
	return query, nil
}

func oneStep(reference *engine.Exact, args []js.Value) (any, error) {
	return reference.OneStep(number(fromJS(args[0])), numbers(args[1]))
}
