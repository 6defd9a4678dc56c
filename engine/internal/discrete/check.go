package discrete

import (
	"cmp"
	"sync"
	"unicode/utf8"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/limit"
	"github.com/anneal/anneal/engine/internal/scene"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// CheckScene checks the rules that all discrete kinds share. It fills in the proposal's kind, which must be one of
// proposals. The first of those is the automatic one.
func CheckScene(c *check.Checker, s *scene.Scene, proposals []string) {
	scene.CheckFields(c, "view", scene.View{Axes: s.View.Axes, Window: s.View.Window, Regions: s.View.Regions}, s.Problem.Kind)
	p := &s.Proposal
	if cmp.Or(p.Kind, scene.Auto) == scene.Auto {
		p.Kind = proposals[0]
	}
	c.OneOf("proposal.kind", p.Kind, append([]string{scene.Auto}, proposals...))
	if p.Kind == "flip-each" {
		scene.CheckFields(c, "proposal", *p, p.Kind, "probability")
	} else {
		scene.CheckFields(c, "proposal", *p, p.Kind)
	}
}

// FillProbability checks and returns that of "flip-each" over so many bits. It is 0 for any other proposal.
func FillProbability(c *check.Checker, p *scene.Proposal, size int) float64 {
	const field = "proposal.probability"
	if p.Kind != "flip-each" {
		return 0
	}
	probability := scene.Fill(&p.Probability, schedule.Rounded(min(0.5, 1/float64(size)), 2))
	c.Positive(field, probability)
	c.Rising(field, probability, 1) // to flip every bit is to go back and forth between two states
	return probability
}

// CheckBit checks that an entry of a list is 0 or 1.
func CheckBit(c *check.Checker, field string, entry int, x float64) {
	if x != 0 && x != 1 && c.Err == nil {
		c.Finite(fault.Item(field, entry), x)
		c.Require(false, fault.Item(field, entry), fault.NotBit, fault.Args{"value": x})
	}
}

// CheckData checks that a problem's data is there, and not too long to read.
func CheckData(field, text string) error {
	var c check.Checker
	c.Require(text != "", field, fault.Missing, nil)
	c.Require(len(text) <= limit.Data || utf8.RuneCountInString(text) <= limit.Data, field, fault.DataTooLong, fault.Args{"limit": limit.Data})
	return c.Err
}

// DataCache remembers what the latest data of one kind was parsed to, since a page describes and starts the
// same problem again and again. Runs share what it returns, so they must not change it.
type DataCache[Parsed any] struct {
	Parse func(data string) (Parsed, error)

	mutex  sync.Mutex
	data   string
	parsed Parsed
}

// Read checks and parses a problem's data. It is safe for concurrent use.
func (d *DataCache[Parsed]) Read(data string) (parsed Parsed, err error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if data != "" && data == d.data {
		return d.parsed, nil
	}
	if err = CheckData("problem.data", data); err != nil {
		return parsed, err
	}
	if parsed, err = d.Parse(data); err == nil {
		d.data, d.parsed = data, parsed
	}
	return parsed, err
}
