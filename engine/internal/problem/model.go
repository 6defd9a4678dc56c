package problem

// ModelDescription is what the engine reads in a formula with unknowns of its own, constraints or a drawing.
type ModelDescription struct {
	// Unknowns are in the order of a state. For a formula with bounds they are its coordinates.
	Unknowns []Unknowns `json:"unknowns"`
	// HasObjective is false if the energy is a constant, so that any feasible state is an answer.
	HasObjective bool             `json:"hasObjective"`
	Constraints  []ConstraintText `json:"constraints"`
	// Layers has an entry for each "draw", in the order in which they are painted.
	Layers []Layer `json:"layers"`
	// Frame holds the low and high x, and then y, within which the shapes lie in typical states.
	Frame []float64 `json:"frame,omitzero"`
}

// Unknowns is one declared name: a single unknown, or an array of them.
type Unknowns struct {
	Name string `json:"name"`
	// Kind is "real", "whole", "listed" or "permutation".
	Kind string `json:"kind"`
	// Shape has the length along each index, and Origin the first value of each. Both are empty for a single unknown.
	Shape  []int `json:"shape"`
	Origin []int `json:"origin"`
	// First is the position in a state of its first entry. The others follow row by row.
	First int `json:"first"`
	// Low and High are the least and the greatest value.
	Low  float64 `json:"low"`
	High float64 `json:"high"`
	Log  bool    `json:"log,omitzero"`
	// Values are those of a listed unknown, rising.
	Values []float64 `json:"values,omitzero"`
}

// ConstraintText is one "subject to" as it was typed.
type ConstraintText struct {
	Line int `json:"line"`
	// Text is what follows the keyword, cut short if it is long.
	Text string `json:"text"`
	// Indexes names those of its "for".
	Indexes []string `json:"indexes"`
	// Equality is true, in a problem with coordinates, if it holds only on a curve or a surface and has no feasible side.
	Equality bool `json:"equality,omitzero"`
}

// Layer is the shapes of one "draw".
type Layer struct {
	// Shape is "point", "line", "circle", "rect", "text" or "sphere".
	Shape string `json:"shape"`
	Count int    `json:"count"`
	// Moves is false if no unknown enters it.
	Moves bool `json:"moves"`
	// Colours lists, as "#rrggbb" or by name, those that the shapes choose from. It is nil unless they are in quotes.
	Colours []string `json:"colours,omitzero"`
	// Scale is nil unless the colour is a computed number.
	Scale *ColourScale `json:"scale,omitzero"`
	// Texts lists those that the shapes choose from. It is nil if they show numbers.
	Texts []string `json:"texts,omitzero"`
}

// ColourScale describes the numbers that colour a layer.
type ColourScale struct {
	// Label is the colour's expression as it was typed, for a legend.
	Label string `json:"label"`
	// Whole is true if the numbers are, so that each can have a colour of its own.
	Whole bool `json:"whole"`
	// Low and High span the numbers in typical states.
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Drawing makes the picture of a state. It never changes a run.
type Drawing interface {
	// Shapes returns the numbers of a result.Drawing.
	Shapes(state []float64) []float64
	// Layers says how to read those numbers. They have no Scale.
	Layers() []Layer
	// Work is the operations in one call of Shapes.
	Work() int
}

// Drawn is a problem whose formula may draw.
type Drawn interface {
	// Drawing is nil if it does not. It follows the sliders as of the latest call of AddToResult.
	Drawing() Drawing
}
