package result

// Value is a float64, or for an array a []float64, a [][]float64 and so on.
type Value any

// Constraint says how a state stands with one "subject to".
type Constraint struct {
	Line int `json:"line"`
	// Slack is the least of its instances', or 0 if it has none.
	Slack float64 `json:"slack"`
	// Count is the number of instances that its "for" makes, of which Broken do not hold.
	Count  int `json:"count"`
	Broken int `json:"broken"`
	// Instances has up to 100 of those, the broken ones first. It is nil if there is no "for".
	Instances []Instance `json:"instances,omitzero"`
}

// Instance is one repetition of a constraint.
type Instance struct {
	// Indexes are the values of those in the "for".
	Indexes []float64 `json:"indexes"`
	// Slack is how far an inequality is from failing, and 0 for an equality that holds. Where the constraint does not
	// hold, it is minus the violation.
	Slack float64 `json:"slack"`
}

// Drawing is the picture of one state.
type Drawing struct {
	// Chain is -1 for the best state.
	Chain int `json:"chain"`
	// Numbers has six for each shape, layer by layer: four that place it, as in the "draw" and padded with 0, then its
	// colour, and then its text. Each of the last two is an index into the layer's list if it has one, and otherwise
	// the computed number. A colour that is not given is NaN.
	Numbers []float64 `json:"numbers" js:"typed"`
}
