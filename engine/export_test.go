package engine

import (
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/run"
	"github.com/anneal/anneal/engine/internal/scene"
)

// The package's tests reach what only the site uses through these.

type (
	Inspection = run.Inspection
	Flow       = run.Flow
)

func DecodeScene(value any) (Scene, error) { return published(scene.Decode(value)) }

func DecodeRegions(value any) (regions []Region, err error) {
	err = scene.DecodePart(value, &regions, "regions")
	return regions, fault.Publish(err)
}

// StartOn is [Start] with every program on one back end.
func StartOn(backend lane.Backend, s Scene, options Options) (*LiveRun, error) {
	e := withAllKinds(options)
	e.Native = func(func() float64) lane.Backend { return backend }
	started, err := e.Start(s)
	return &LiveRun{started}, err
}

func Details(s Scene) (*problem.Details, error) {
	return published(withAllKinds(Options{}).Describe(s))
}

func Inspect(live *LiveRun, chain int) (Inspection, error) { return published(live.run.Inspect(chain)) }

func InspectAhead(live *LiveRun, chain, moves int) (Inspection, error) {
	return published(live.run.InspectAhead(chain, moves))
}

func CountFlow(live *LiveRun, regions []Region) error {
	return fault.Publish(live.run.CountFlow(regions))
}

func FlowOf(live *LiveRun) *Flow { return live.run.Snapshot().Flow }

func Temperatures(live *LiveRun) []float64 { return live.run.Temperatures() }
