package engine

import "github.com/anneal/anneal/engine/internal/formula"

// Evaluate returns the energy of one state, which is NaN or infinite where the problem is undefined.
// The state may lie beyond a formula's bounds, but not beyond a Go function's.
func Evaluate(scene Scene, state []float64) (float64, error) {
	plan, err := newPlan(scene)
	if err != nil {
		return 0, publish(err)
	}
	energy, err := plan.problem.evaluate(state)
	return energy, publish(err)
}

// Description is what the engine reads in a valid scene.
type Description struct {
	// Size is the length of a state.
	Size int `json:"size"`
	// Coordinates are the scene's own names, or else x, y, z up to three dimensions and x1, x2, … above.
	// A discrete problem has none.
	Coordinates []string `json:"coordinates"`
	// UsedParams are the parameters that the formula mentions.
	UsedParams []string `json:"usedParams"`
	// Work is the number of operations in one evaluation of a formula.
	Work int `json:"work"`
	// Labels are a file's own names or numbers for the parts of a state.
	Labels []string `json:"labels,omitzero"`
	// Points holds x and y for each city, for drawing.
	Points []float64 `json:"points,omitzero"`
	// Nodes are the cities' numbers in a TSPLIB tour.
	Nodes []int `json:"nodes,omitzero"`
	// SearchOnly says that the proposal is not in detailed balance, so that the chains do not sample p_T.
	SearchOnly bool `json:"searchOnly,omitzero"`
	// Entries holds i, j and w for each edge or term, counted from 0 and in the file's own sign.
	Entries []float64 `json:"entries,omitzero"`
	// CriticalTemperature is that of an infinite lattice with the same coupling and no field.
	CriticalTemperature float64 `json:"criticalTemperature,omitzero"`
}

// display is what only the page needs to know of a problem.
type display struct {
	// Typeset is the formula as it was understood, one mrow for each line.
	Typeset []formula.Markup
	// Editable points are the cities themselves, at their true distances, so a table of them is the same problem.
	Editable bool
	// RemovableCoordinates and ListsReadToN are those of [formula.Formula].
	RemovableCoordinates []int
	ListsReadToN         []formula.List
	Cost                 runCost
	// instructions is the size of a formula's code.
	instructions int
}

func displayOf(f *formula.Formula) display {
	return display{
		Typeset: f.Typeset(), RemovableCoordinates: f.RemovableCoordinates(), ListsReadToN: f.ListsReadToN(), instructions: f.Instructions(),
	}
}

// Describe checks a scene without running it. [Start] can still fail, if the energy is nowhere defined.
func Describe(scene Scene) (Description, error) {
	description, _, err := describe(scene)
	return description, err
}

func describe(scene Scene) (Description, display, error) {
	plan, err := newPlan(scene)
	if err != nil {
		return Description{}, display{}, publish(err)
	}
	description, shown := plan.problem.describe()
	shown.Cost = plan.estimateCost(shown.instructions)
	return description, shown, nil
}
