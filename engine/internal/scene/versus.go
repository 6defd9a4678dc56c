package scene

import (
	"errors"
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
)

// Versus is a second run of the scene's problem, which a page plays beside the first. It holds the settings that
// differ. One that is left out is the first run's, except that a method does not take another method's rungs.
type Versus struct {
	Method   string    `json:"method,omitzero"`
	Rungs    *int      `json:"rungs,omitzero"`
	Chains   *int      `json:"chains,omitzero"`
	Sweeps   *int      `json:"sweeps,omitzero"`
	Seed     *int64    `json:"seed,omitzero"`
	Start    []float64 `json:"start,omitzero"`
	Schedule Schedule  `json:"schedule,omitzero"`
	Proposal Proposal  `json:"proposal,omitzero"`
	// The settings that are automatic, and not the first run's. A value beside one is the engine's earlier choice.
	Automatic []string `json:"automatic,omitzero"`
	// Plays both runs at the same share of their lengths, and not at the same sweep.
	Stretch bool `json:"stretch,omitzero"`
}

// SecondOf returns the second run of a scene that has one, as a scene of its own.
func SecondOf(first Scene) Scene {
	s, v := first, first.View.Versus
	s.View = View{}
	has := func(setting string, isGiven bool) bool { return isGiven || slices.Contains(v.Automatic, setting) }
	if v.Method != "" {
		s.Method = v.Method
	}
	if has("rungs", v.Rungs != nil || v.Method != "") {
		s.Rungs = v.Rungs
	}
	if has("chains", v.Chains != nil) {
		s.Chains = v.Chains
	}
	if has("sweeps", v.Sweeps != nil) {
		s.Sweeps = v.Sweeps
	}
	if v.Seed != nil {
		s.Seed = v.Seed
	}
	if has("start", v.Start != nil) {
		s.Start = v.Start
	}
	if has("schedule", givenFields(v.Schedule) != nil) {
		s.Schedule = v.Schedule
	}
	if has("proposal", givenFields(v.Proposal) != nil) {
		s.Proposal = v.Proposal
	}
	return s
}

// InVersus moves a fault in the second run's scene to the field that its settings came from.
func InVersus(err error) error {
	if f, isFault := errors.AsType[*fault.Error](err); isFault {
		f.Field = "view.versus." + f.Field
	}
	return err
}
