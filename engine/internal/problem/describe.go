package problem

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/scene"
)

// Description is what the engine reads in a valid scene.
type Description struct {
	// Size is the length of a state.
	Size int `json:"size"`
	// Coordinates are the scene's own names, or else x, y, z up to three dimensions and x1, x2, … above.
	// A discrete problem has none, and a fit has its unknowns.
	Coordinates []string `json:"coordinates"`
	// UsedParams are the parameters that the formula mentions.
	UsedParams []string `json:"usedParams"`
	// Work is the number of operations in one evaluation of a formula. The SIMD kernel does roughly a billion a second.
	Work int `json:"work"`
	// Labels are a file's own names or numbers for the nodes or cities.
	Labels []string `json:"labels,omitzero"`
	// Points holds x and y for each city, one after another, with y upward.
	Points []float64 `json:"points,omitzero" js:"typed"`
	// Nodes are the cities' numbers in a TSPLIB tour.
	Nodes []int `json:"nodes,omitzero"`
	// LengthUnit is the unit of a tour's length, such as "km", if the data say.
	LengthUnit string `json:"lengthUnit,omitzero"`
	// Asymmetric says that some distance between cities is longer one way than the other.
	Asymmetric bool `json:"asymmetric,omitzero"`
	// SearchOnly says that the chains do not sample p_T: the proposal is not in detailed balance, or they cross
	// infeasible ground.
	SearchOnly bool `json:"searchOnly,omitzero"`
	// Entries holds i, j and w for each edge or term, counted from 0 and in the file's own sign.
	Entries []float64 `json:"entries,omitzero" js:"typed"`
	// Spins says that the file's variables are -1 and 1, for which a state has 0 and 1. Energies are the file's own.
	Spins bool `json:"spins,omitzero"`
	// CriticalTemperature is that of an infinite lattice with the same coupling and no field.
	CriticalTemperature float64 `json:"criticalTemperature,omitzero"`
	// Defined names the numbers that a formula defines, in order. A result's best state has their values.
	Defined []string `json:"defined,omitzero"`
	// Model is nil unless the formula has unknowns of its own, constraints or a drawing.
	Model *ModelDescription `json:"model,omitzero"`
	// Fit is nil except for that kind.
	Fit *FitDescription `json:"fit,omitzero"`
}

// Details is a description with all that a page needs to edit and show the problem.
type Details struct {
	Description
	Capabilities Capabilities `json:"capabilities"`
	// Sign is the factor, 1 or -1, that turns an energy into the value of the user's objective.
	Sign int `json:"sign"`
	// Sliders are the values that can change while the chains run.
	Sliders map[string]scene.Param `json:"sliders"`
	// UnusedParams are the parameters that the formula does not mention.
	UnusedParams []string `json:"unusedParams"`
	// Typeset is the formula as it was understood, with one mrow for each line.
	Typeset []formula.Markup `json:"typeset"`
	// RemovableCoordinates are those that the formula does not mention, and that can go without changing its meaning.
	RemovableCoordinates []int `json:"removableCoordinates"`
	// ListsReadToN are the lists that have an entry for each coordinate, since entry n is the last that is read.
	ListsReadToN []formula.List `json:"listsReadToN"`
	Instructions int            `json:"-"`
	// Editable is true if the points are the cities themselves, so that a table of them is the same problem.
	Editable bool    `json:"editable,omitzero"`
	Cost     RunCost `json:"cost"`
}

// SetFormula fills in all that follows from a formula which takes this much work to evaluate.
func (d *Details) SetFormula(f *formula.Formula, work int) {
	d.UsedParams, d.Work, d.Instructions = f.UsedParams(), work, f.Instructions()
	d.Typeset, d.RemovableCoordinates, d.ListsReadToN = f.Typeset(), f.RemovableCoordinates(), f.ListsReadToN()
	isUsed := func(name string) bool { return slices.Contains(d.UsedParams, name) }
	d.UnusedParams = slices.DeleteFunc(scene.ParamNames(d.Sliders), isUsed)
}

// RunCost estimates what a live run takes, so that a page can ask before it starts a stranger's scene.
type RunCost struct {
	Megabytes float64 `json:"megabytes"`
	// Setup is the operations in reading and compiling the problem, and Sweep those in one sweep of all chains.
	Setup  float64 `json:"setup"`
	Sweep  float64 `json:"sweep"`
	Sweeps int     `json:"sweeps"`
}

// Capabilities says what every problem of one kind can do.
type Capabilities struct {
	// Coordinates is true if states are real vectors. Landscapes, trails, flow and the inspection of a move need them.
	Coordinates bool `json:"coordinates"`
	// ExactStates is true if the exact reference gives the probabilities of states, and not only of energies.
	ExactStates bool     `json:"exactStates"`
	Methods     []string `json:"methods"`
	Proposals   []string `json:"proposals"`
	// Sliders are the problem's own fields that can change while the chains run, with their defaults and ranges.
	Sliders map[string]scene.Param `json:"sliders,omitzero"`
}

// Capabilities follow from the kind's declaration.
func (k *Kind) Capabilities() Capabilities {
	isRefused := func(method string) bool { return k.CheckMethod(method) != nil }
	return Capabilities{
		Coordinates: k.HasCoordinates, ExactStates: k.HasExactStates, Sliders: k.Sliders,
		Methods:   slices.DeleteFunc(slices.Clone(scene.Methods), isRefused),
		Proposals: append([]string{scene.Auto}, k.Proposals...),
	}
}
