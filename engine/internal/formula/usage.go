package formula

// UsedParams lists the parameters that the formula mentions.
func (f *Formula) UsedParams() []string {
	names := []string{}
	for _, param := range f.params {
		if param.used {
			names = append(names, param.name)
		}
	}
	return names
}

// RemovableCoordinates lists those that the formula does not mention, and that can go without changing what any
// other name means. It is empty if the formula counts or numbers its coordinates.
func (f *Formula) RemovableCoordinates() []int {
	if f.numbersCoordinates || f.countsCoordinates {
		return nil
	}
	// Above three dimensions, x, y and z stand for the first three by their position.
	byPosition := len(f.inputs) < f.scope.Dimension
	var unused []int
	for k := range f.scope.Dimension {
		if k >= len(f.inputs) || !f.inputs[k].used {
			unused = append(unused, k)
		} else if byPosition {
			unused = nil
		}
	}
	return unused
}

// List is the name and the length of a list.
type List struct {
	Name   string `json:"name"`
	Length int    `json:"length"`
}

// ListsReadToN returns the lists of which a formula that mentions n reads entry n, and none beyond. Such a list
// has an entry for each coordinate, so if it is longer, the dimension is probably too small. It needs a Check.
func (f *Formula) ListsReadToN() []List {
	var lists []List
	for _, defined := range f.definitions {
		if f.countsCoordinates && defined.kind == symbolList && defined.lastRead == f.scope.Dimension {
			lists = append(lists, List{defined.name, len(defined.items)})
		}
	}
	return lists
}

// Instructions is the size of the formula's code. It needs a Check.
func (f *Formula) Instructions() int { return f.instructions }
