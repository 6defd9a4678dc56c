package engine

// runCost estimates what a live run takes, so that a page can ask before it starts a stranger's scene.
type runCost struct {
	Megabytes float64 `json:"megabytes"`
	// Setup is the operations in reading and compiling the problem, and Sweep those in one sweep of all chains.
	Setup  float64 `json:"setup"`
	Sweep  float64 `json:"sweep"`
	Sweeps int     `json:"sweeps"`
}

// estimateCost has its factors from the peak memory and the time of such runs on the page, in Chromium.
func (p *plan) estimateCost(instructions int) runCost {
	const (
		copiesOfChains                         = 5 // with checkpoints, and the results on their way to the picture
		bytesPerInstruction, opsPerInstruction = 8000, 90_000
		bytesPerCharacter, opsPerCharacter     = 30, 400
	)
	work, bytesPerChain := p.problem.cost()
	chains, code, data := float64(*p.scene.Chains), float64(instructions), float64(len(p.scene.Problem.Data))
	bytes := float64(copiesOfChains*chains*float64(bytesPerChain)) + float64(bytesPerInstruction*code) + float64(bytesPerCharacter*data)
	return runCost{
		Megabytes: bytes / megabyte,
		Setup:     float64(opsPerInstruction*code) + float64(opsPerCharacter*data),
		Sweep:     chains * work,
		Sweeps:    *p.scene.Sweeps,
	}
}
