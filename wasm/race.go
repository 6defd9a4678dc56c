//go:build js && wasm && !continuous

package main

import (
	"syscall/js"

	"github.com/anneal/anneal/engine"
)

func init() {
	calls["openContest"] = onScene((*server).openContest)
	calls["referee"] = (*server).referee
	calls["startWithin"] = onScene(func(s *server, scene engine.Scene, args []js.Value) (any, error) {
		return s.hold(engine.StartWithin(scene, int64(args[0].Int()), s.options))
	})
	calls["record"] = onRun(func(run *engine.PageRun, evaluations js.Value) (any, error) {
		return engine.Packed(run.Record(int64(evaluations.Int()))), nil
	})
}

// openContest finds the race in the scene's view, which saves the download a second decoder.
func (s *server) openContest(scene engine.Scene, args []js.Value) (any, error) {
	race, open := *scene.View.Race, engine.NewRace
	scene.View.Race = nil
	if args[0].Bool() {
		open = engine.NewTuning
	}
	contest, err := open(scene, race, s.options)
	if err != nil {
		return nil, err
	}
	s.lastHandle++
	s.contests[s.lastHandle] = contest
	return s.lastHandle, nil
}

// referee takes a contest, the name of one of its methods, and that method's arguments.
func (s *server) referee(args []js.Value) (any, error) {
	contest := s.contests[args[0].Int()]
	switch args[1].String() {
	case "nextRound":
		return contest.NextRound(), nil
	case "result":
		return contest.Result(), nil
	}
	contest.Report(args[2].Int(), args[3].Int(), numbers(args[4]))
	return nil, nil
}
