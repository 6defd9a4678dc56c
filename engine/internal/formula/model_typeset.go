package formula

import "slices"

// Typeset shows how the model was understood: its unknowns, definitions, objective, constraints and drawings.
func (m *Model) Typeset() []Markup {
	var objective []Markup
	if m.energy != noEnergy {
		objective = []Markup{m.energyLine()}
		if m.goal == "" && (!m.OnlyDraws() || m.drawings != nil) && !m.Maximizes() {
			objective[0].Children = slices.Insert(objective[0].Children, 0, keyword(wordMinimize))
		}
	}
	return slices.Concat(
		firstLines(len(m.declarations), func(i int) Markup { return new(typesetter).declaration(m.declarations[i]) }),
		m.definitionLines(),
		objective,
		firstLines(len(m.constraints), func(i int) Markup {
			t, c := &typesetter{}, m.constraints[i]
			return t.repeated(c.over, keyword(wordSubjectTo), t.unbracketed(c.condition))
		}),
		firstLines(len(m.drawings), func(i int) Markup { return new(typesetter).drawing(m.drawings[i]) }),
	)
}

func (t *typesetter) declaration(d *declaration) Markup {
	name := identifier(d.symbol.name)
	if d.indexes != nil {
		var indexes []Markup
		for _, ends := range d.indexes {
			indexes = append(indexes, sign(","), t.ends(ends[0], ends[1]))
		}
		name = tag("msub", name, row(indexes[1:]...))
	}
	return row(keyword(wordUnknown), name, sign("∈"), t.domain(d.domain))
}

func (t *typesetter) domain(d *domain) Markup {
	if d.list != nil {
		return identifier(d.list.name)
	}
	values := t.separated(d.values, maxItemsShown)
	switch d.kind {
	case domainReal:
		return fence("[", values, "]")
	case domainLog:
		return row(word("log"), fence("[", values, "]"))
	case domainWhole:
		return fence("{", row(t.unbracketed(d.values[0]), sign(","), sign("…"), sign(","), t.unbracketed(d.values[1])), "}")
	case domainListed:
		return fence("{", values, "}")
	}
	return applied(word("permutation"), values)
}

func (t *typesetter) drawing(d *drawing) Markup {
	args := slices.DeleteFunc(slices.Concat(d.place, []expr{d.label, d.colour}), func(e expr) bool { return e == nil })
	return t.repeated(d.over, keyword(wordDraw), applied(word(d.shape.name), t.separated(args, len(args))))
}

func (t *typesetter) repeated(over *loop, parts ...Markup) Markup {
	if over.ranges != nil {
		parts = append(parts, keyword("\u2003for"), t.loop(over))
	} else if over.filter != nil {
		parts = append(parts, keyword("\u2003if"), t.loop(over))
	}
	return row(parts...)
}
