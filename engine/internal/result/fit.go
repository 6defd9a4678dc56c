package result

// Fit is the answer of a finished fit. docs/fitting.md says when to trust it.
type Fit struct {
	// Values holds each unknown by name.
	Values map[string]float64 `json:"values"`
	// Errors are standard errors. An unknown that has none is left out, and a finding says why.
	Errors map[string]float64 `json:"errors"`
	// Correlation has an entry for each pair of unknowns that have errors.
	Correlation map[string]map[string]float64 `json:"correlation"`
	// RSS is the sum of the squared residuals, each divided by its row's sigma if there is one.
	RSS float64 `json:"rss"`
	// DOF is the number of rows used, less the number of unknowns that the data can tell apart.
	DOF int `json:"dof"`
	// RSquared is the share of the variation about the mean that the model explains. It is left out if there is none.
	RSquared *float64 `json:"rSquared,omitzero"`
	// Starts is the number of independent chains that were polished, and Agreeing those that reached this answer.
	Starts   int `json:"starts"`
	Agreeing int `json:"agreeing"`
	// Band is the half-width of the 95% confidence band of the curve, at each of the curves' points.
	// It is left out with several inputs, and where there are no errors.
	Band []float64 `json:"band,omitzero" js:"typed"`
	// Code is the fitted model as a function that needs no engine, by the names "python", "javascript" and
	// "spreadsheet". A form that would be too long is left out.
	Code map[string]string `json:"code"`
}

// Curves is a fit's model at one moment. A value is NaN or infinite where the model is undefined.
type Curves struct {
	// Fitted is the best state's prediction for each row that is used.
	Fitted []float64 `json:"fitted" js:"typed"`
	// At holds rising values of the input, across its range. It is empty if there are several inputs.
	At []float64 `json:"at" js:"typed"`
	// Best is the best state's curve at those points, and Chains holds those of up to 32 chains, one after another.
	Best   []float64 `json:"best" js:"typed"`
	Chains []float64 `json:"chains" js:"typed"`
}
