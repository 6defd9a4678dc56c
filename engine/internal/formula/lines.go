package formula

// joinLines leaves one tokenBreak between statements and none elsewhere. A line break does not end a
// statement inside brackets, or when a binary operator stands on either side of it.
func joinLines(tokens []token) []token {
	joined := tokens[:0]
	depth := 0
	var pending *token // the break since the last token kept
	for _, t := range tokens {
		if t.kind == tokenBreak {
			if pending == nil || t.text == ";" {
				pending = &t
			}
			continue
		}
		if pending != nil && len(joined) > 0 && t.kind != tokenEnd {
			continues := depth > 0 || joinsLines(joined[len(joined)-1]) || joinsLines(t)
			if pending.text == ";" || !continues {
				joined = append(joined, *pending)
			}
		}
		pending = nil
		if t.kind == tokenOperator && closers[t.text] != "" {
			depth++
		} else if t.kind == tokenOperator && isCloser(t.text) {
			depth--
		}
		joined = append(joined, t)
	}
	return joined
}

func joinsLines(t token) bool {
	return t.is("+", "-", "*", "/", "^", "=", "and", "or", "?", ":") || t.is(comparisons...)
}
