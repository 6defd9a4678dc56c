package engine

import (
	"cmp"
	"math"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// plan is a scene that has passed every check which needs no chain to be drawn.
// All of it is filled in, except for the parts of the schedule that need a pilot.
type plan struct {
	scene      Scene
	problem    problem
	needsPilot bool
	// choseSize is true if the scene left out both its chains and its sweeps.
	choseSize bool
	// pilotSteps counts the proposals that the pilot made.
	pilotSteps int64
}

func newPlan(given Scene) (*plan, error) {
	p := &plan{scene: given.clone(), choseSize: given.Chains == nil && given.Sweeps == nil}
	s := &p.scene
	if err := checkHeader(s); err != nil {
		return nil, err
	}
	newProblem, err := pickKind("problem.kind", s.Problem.Kind, problemKinds)
	if err != nil {
		return nil, err
	}
	if p.problem, err = newProblem(s); err != nil {
		return nil, err
	}
	p.chooseSize()
	if err = p.fillForMethod(given.Chains != nil); err != nil {
		return nil, err
	}
	if err = p.checkSize(); err != nil {
		return nil, err
	}
	p.needsPilot, err = checkSchedule(&s.Schedule, *s.Sweeps)
	return p, err
}

// checkHeader checks the fields whose rules are the same for every problem.
func checkHeader(s *Scene) error {
	if fill(&s.Version, sceneVersion) > sceneVersion {
		return newerVersion(float64(*s.Version))
	}
	var c checker
	c.whole("version", *s.Version, 1, sceneVersion)
	c.positive("revision", float64(fill(&s.Revision, samplerRevision)))
	c.text("title", s.Title, maxTitle)
	c.text("caption", s.Caption, maxCaption)
	c.within("seed", float64(fill(&s.Seed, 0)), 0, maxSeed)
	if s.Chains != nil {
		c.whole("chains", *s.Chains, 1, maxChains)
	}
	if s.Sweeps != nil {
		c.whole("sweeps", *s.Sweeps, 0, maxSweeps)
	}
	s.Method = cmp.Or(s.Method, "anneal")
	_, err := pickKind("method", s.Method, methods)
	return cmp.Or(c.err, err)
}

func newerVersion(version float64) error {
	return fault.In("version", fault.NewerVersion, fault.Args{"version": version, "known": sceneVersion})
}

// chooseSize keeps an automatic run to a few seconds: a costly problem gets fewer chains, then fewer sweeps.
func (p *plan) chooseSize() {
	const budget, leastChains, leastSweeps = 4e9, 16, 50
	work, _ := p.problem.cost()
	chains, sweeps := p.problem.usualSize()
	if p.scene.Sweeps != nil {
		sweeps = *p.scene.Sweeps
	}
	for chains > leastChains && float64(chains)*work > budget/float64(sweeps) {
		chains /= 2
	}
	chains = max(1, min(chains, p.mostChains()))
	affordable := budget / (float64(fill(&p.scene.Chains, chains)) * work)
	if _, inBox := p.problem.(piloted); inBox {
		// A short anneal of many coordinates freezes, and the SIMD kernel can afford more operations than plain Go.
		affordable *= 3
	}
	fill(&p.scene.Sweeps, int(min(float64(sweeps), max(affordable, leastSweeps))))
}

// mostChains is the number that checkSize allows, which may be 0.
func (p *plan) mostChains() int {
	work, bytes := p.problem.cost()
	return int(min(float64(maxMegabytes*megabyte/bytes), maxBurst/work))
}

func (p *plan) checkSize() error {
	work, bytes := p.problem.cost()
	chains := *p.scene.Chains
	var c checker
	c.require(chains <= maxMegabytes*megabyte/bytes, "chains", fault.TooMuchMemory, fault.Args{
		"need": math.Ceil(float64(chains) * float64(bytes) / megabyte), "limit": maxMegabytes, "chains": maxMegabytes * megabyte / bytes,
	})
	c.require(float64(chains)*work <= maxBurst, "chains", fault.SweepTooCostly, fault.Args{
		"need": float64(chains) * work, "limit": maxBurst, "chains": math.Floor(maxBurst / work),
	})
	c.playback(p.scene.View, p.scene.Problem.Kind, chains, *p.scene.Sweeps)
	return c.err
}

// finishSchedule runs the pilot, if one is needed, and returns the temperatures.
func (p *plan) finishSchedule(backend lane.Backend) (*schedule.Curve, error) {
	s := &p.scene.Schedule
	if p.needsPilot {
		points, err := p.automaticSchedule(backend)
		if err != nil {
			return nil, err
		}
		if s.Kind == automatic {
			p.lengthenFor(points)
		}
		scheduleKinds[s.Kind].complete(s, points)
	}
	return scheduleKinds[s.Kind].curve(*s, s.pace(*p.scene.Sweeps))
}

// lengthenFor trades chains for sweeps, at the same cost, if the automatic schedule is about twice as long a way
// down as usual. The steps could not otherwise keep up with it.
func (p *plan) lengthenFor(points []schedule.Point) {
	const longWay, factor, leastChains = 1e-24, 4, 16
	s := &p.scene
	hot, cold := points[0][1], points[len(points)-1][1]
	if !p.choseSize || cold >= longWay*hot || *s.Chains < factor*leastChains || !methods[s.Method].followsSchedule() {
		return
	}
	*s.Chains /= factor
	*s.Sweeps *= factor
	if s.View.Follow != nil {
		*s.View.Follow %= *s.Chains
	}
}
