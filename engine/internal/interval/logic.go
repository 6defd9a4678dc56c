package interval

// A condition is 1 or 0. A comparison with an undefined value is false, and so is an undefined value itself.

func condition(sometimes, always bool, a, b *Bound) Bound {
	var value Range
	if sometimes && !a.IsEmpty() && !b.IsEmpty() {
		value.High = 1
	}
	if always && !a.Partial && !b.Partial {
		value.Low = 1
	}
	return stepped(value, a, b)
}

func less(a, b Bound) Bound   { return condition(a.Low < b.High, a.High < b.Low, &a, &b) }
func lessEq(a, b Bound) Bound { return condition(a.Low <= b.High, a.High <= b.Low, &a, &b) }

func greater(a, b Bound) Bound   { return less(b, a) }
func greaterEq(a, b Bound) Bound { return lessEq(b, a) }

func equal(a, b Bound) Bound {
	return condition(!a.meet(b.Range).IsEmpty(), a.Low == b.High && a.High == b.Low, &a, &b)
}

func unequal(a, b Bound) Bound {
	return condition(a.Low < b.High || b.Low < a.High, a.meet(b.Range).IsEmpty(), &a, &b)
}

func truth(a Bound) Bound { return unequal(a, zero) }
func not(a Bound) Bound   { return subtract(one, truth(a)) }

func choose(test, yes, no Bound) Bound {
	holds := truth(test)
	switch {
	case holds.Low == 1:
		return yes
	case holds.High == 0:
		return no
	}
	result := either(&yes, &no)
	result.mayJumpWith(&holds)
	return result
}
