package engine

import (
	"cmp"
	"errors"
	"strconv"

	"github.com/anneal/anneal/engine/internal/fault"
)

// Error describes bad input.
type Error struct {
	// Code names the cause. With Args it is enough to word the error in another language.
	Code string         `json:"code"`
	Args map[string]any `json:"args"`
	// Reason is the cause in English.
	Reason string `json:"reason"`
	// Field is the path of the scene field or argument at fault, such as "problem.bounds[1]".
	Field string `json:"field"`
	// Line and Column, counted from 1, place the error in a formula, and are 0 elsewhere. A file has only lines.
	// Column and Length count Unicode code points.
	Line   int `json:"line,omitzero"`
	Column int `json:"column,omitzero"`
	Length int `json:"length,omitzero"`
	// Readings offers a rewritten formula for each meaning of some ambiguous forms.
	Readings []Reading `json:"readings,omitzero"`
}

// Reading is one meaning of an ambiguous formula. Its Excerpt is the ambiguous part, rewritten to have only this
// meaning, and its Formula is the whole text with that change.
type Reading = fault.Reading

// Error gives the place and the reason, as in "problem.energy:1:4: …".
func (e *Error) Error() string {
	place := e.Field
	if e.Line > 0 {
		place += ":" + strconv.Itoa(e.Line)
	}
	if e.Column > 0 {
		place += ":" + strconv.Itoa(e.Column)
	}
	return place + ": " + e.Reason
}

// publish turns an internal fault into an [*Error].
func publish(err error) error {
	f, isFault := errors.AsType[*fault.Error](err)
	if !isFault {
		return err
	}
	return &Error{
		Code: f.Code.Name, Args: f.Args, Reason: f.Error(), Field: cmp.Or(f.Field, "scene"),
		Line: f.Line, Column: f.Column, Length: f.Length, Readings: f.Readings,
	}
}
