package model

import (
	"slices"
	"strconv"

	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/problem"
)

// summary is the costly part of a description.
type summary struct {
	work   int
	layers []problem.Layer
	frame  []float64
}

func (m *Model) summarize() summary {
	var s summary
	roots := []graph.Node{m.Energy}
	for _, group := range m.Groups {
		roots = append(roots, group.Violation)
	}
	for _, n := range m.Cone(roots...) {
		s.work += m.Work(n)
	}
	s.work = max(s.work, 1)
	if picture := m.unrolled.Picture; picture != nil {
		s.layers, s.frame = describePicture(picture, m.Model)
	}
	return s
}

// Describe sets all that follows from the formula. A kind adds the size of its own code to Instructions.
func (m *Model) Describe(d *problem.Details) {
	d.SetFormula(m.parsed.Formula, m.summary().work)
	if d.Capabilities.Coordinates {
		d.Coordinates = m.EntryNames()
	}
	d.Defined, d.Instructions = m.parsed.Defined(), m.instructions()
	m.describeStatements(d)
}

// describeStatements leaves out a formula of bits that has none of a model's.
func (m *Model) describeStatements(d *problem.Details) {
	d.Typeset = m.parsed.Typeset()
	if m.OnlyDraws() && m.unrolled.Picture == nil {
		return
	}
	_, isConstant := m.Value(m.Energy)
	d.Model = &problem.ModelDescription{HasObjective: !isConstant, Frame: slices.Clone(m.summary().frame)}
	for _, u := range m.Unknowns {
		d.Model.Unknowns = append(d.Model.Unknowns, problem.Unknowns{
			Name: u.Name, Kind: domainNames[u.Domain.Kind], Shape: append([]int{}, u.Shape...), Origin: append([]int{}, u.Origin...),
			First: u.First, Low: u.Domain.Low, High: u.Domain.High, Log: u.Domain.Log, Values: slices.Clone(u.Domain.Values),
		})
	}
	d.Model.Constraints = make([]problem.ConstraintText, len(m.Constraints))
	for i, c := range m.Constraints {
		d.Model.Constraints[i] = problem.ConstraintText{Line: c.Line, Text: m.unrolled.ConstraintTexts[i], Indexes: append([]string{}, c.Indexes...)}
	}
	d.Model.Layers = append([]problem.Layer{}, m.summary().layers...)
	for i := range d.Model.Layers {
		layer := &d.Model.Layers[i]
		if layer.Colours, layer.Texts = slices.Clone(layer.Colours), slices.Clone(layer.Texts); layer.Scale != nil {
			layer.Scale = new(*layer.Scale)
		}
	}
}

var domainNames = [...]string{graph.Real: "real", graph.Whole: "whole", graph.Listed: "listed", graph.Permutation: "permutation"}

// instructions is the number of compiled instructions that would take as much memory and time as the graphs do.
func (m *Model) instructions() int {
	const sizePerInstruction, stepsPerInstruction = 100, 2000
	return m.Size()/sizePerInstruction + m.unrolled.Steps/stepsPerInstruction + m.pictureInstructions()
}

func (m *Model) pictureInstructions() (count int) {
	const sizePerInstruction, shapesPerInstruction = 100, 10
	if picture := m.unrolled.Picture; picture != nil {
		count = picture.Size() / sizePerInstruction
		for _, layer := range picture.Layers {
			count += len(layer.Numbers) / formula.ShapeNumbers / shapesPerInstruction
		}
	}
	return count
}

// EntryNames names each entry of a state, as in k, c[2] and s[1, 9].
func (m *Model) EntryNames() []string {
	var names []string
	for _, u := range m.Unknowns {
		for entry := range u.Count {
			indexes := ""
			for axis, length := range slices.Backward(u.Shape) {
				indexes, entry = ", "+strconv.Itoa(u.Origin[axis]+entry%length)+indexes, entry/length
			}
			if indexes != "" {
				indexes = "[" + indexes[len(", "):] + "]"
			}
			names = append(names, u.Name+indexes)
		}
	}
	return names
}
