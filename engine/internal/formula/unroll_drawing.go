package formula

import (
	"math"
	"slices"
	"strings"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/graph"
)

// Picture is a model's drawings, written out. Its graph reads the same states as the model's.
type Picture struct {
	*graph.Graph
	Layers []Layer
}

// The places of a shape's numbers. Those before the colour are as in the "draw", padded with 0.
const (
	ShapeColour = 4 + iota
	ShapeText
	ShapeNumbers
)

// Layer is the shapes of one drawing.
type Layer struct {
	Shape string
	// Numbers has ShapeNumbers for each shape. A colour that is not given is NaN.
	Numbers []graph.Node
	// Colours and Texts, unless they are nil, are what the shapes' colours and texts are positions in.
	Colours, Texts []string
	// ColourLabel is the colour as it was typed, if it is a computed number.
	ColourLabel string
}

// textList numbers the quoted texts that one layer has as its colours, or as its labels.
type textList struct {
	areColours bool
	texts      []string
	positions  map[string]int
	values     map[*symbol]operand
	lists      map[*symbol]*array
	// room is the number of further texts that the whole picture may have.
	room *int
}

func (u *unroller) picture() *Picture {
	picture := &Picture{Graph: u.graph}
	shapes, room := 0, MaxShapes
	for _, d := range u.drawings {
		layer := u.layer(d, MaxShapes-shapes, &room)
		picture.Layers, shapes = append(picture.Layers, layer), shapes+len(layer.Numbers)/ShapeNumbers
	}
	return picture
}

func (u *unroller) layer(d *drawing, most int, room *int) Layer {
	layer := Layer{Shape: d.shape.name}
	colours, labels := newTextList(d.colour, true, room), newTextList(d.label, false, room)
	u.refuseRepeats(d.over, most, fault.TooManyShapes, MaxShapes)
	u.repeat(d.over, func() {
		if len(layer.Numbers) == most*ShapeNumbers {
			u.fail(d.over, fault.TooManyShapes, fault.Args{"limit": MaxShapes})
		}
		numbers := slices.Repeat([]operand{constant(0)}, ShapeNumbers)
		for i, e := range d.place {
			numbers[i] = u.value(e)
		}
		if d.label != nil {
			numbers[ShapeText] = u.numberOrText(d.label, labels)
		}
		if numbers[ShapeColour] = constant(math.NaN()); d.colour != nil {
			numbers[ShapeColour] = u.numberOrText(d.colour, colours)
		}
		for _, x := range numbers {
			layer.Numbers = append(layer.Numbers, u.node(x))
		}
	})
	if labels != nil {
		layer.Texts = labels.texts
	}
	if colours != nil {
		layer.Colours = colours.texts
	} else if d.colour != nil {
		layer.ColourLabel = d.colourText
	}
	return layer
}

// newTextList returns nil unless the expression is a text.
func newTextList(e expr, areColours bool, room *int) *textList {
	if !isText(e) {
		return nil
	}
	return &textList{areColours: areColours, positions: map[string]int{}, values: map[*symbol]operand{}, lists: map[*symbol]*array{}, room: room}
}

func (u *unroller) numberOrText(e expr, texts *textList) operand {
	if texts == nil {
		return u.value(e)
	}
	u.texts = texts
	x := u.text(e)
	u.texts = nil
	return x
}

// text unrolls an expression that must be a text, whose value is its position in u.texts.
func (u *unroller) text(e expr) operand {
	if !u.addSteps(e, 1) {
		return constant(0)
	} else if !isText(e) {
		return u.fail(e, fault.NumberAsText, nil)
	}
	switch e := unwrap(e).(type) {
	case *quoted:
		return u.quoted(e)
	case *conditional:
		return u.choose(e, u.text)
	case *element:
		return u.element(e)
	case *definedCall:
		u.bindArguments(e)
		return u.text(e.function.body)
	}
	defined := sourceOf(e)
	if _, isKnown := u.texts.values[defined]; !isKnown {
		u.texts.values[defined] = u.unguarded(defined.body, u.text)
	}
	return u.texts.values[defined]
}

func (u *unroller) quoted(e *quoted) operand {
	list, text := u.texts, e.text
	if list.areColours {
		if text = colourOf(text); text == "" {
			return u.fail(e, fault.BadColour, fault.Args{"text": fault.Shorten(e.text), "colours": colourNames})
		}
	}
	if _, isListed := list.positions[text]; !isListed {
		if *list.room--; *list.room < 0 {
			return u.fail(e, fault.TooManyShapes, fault.Args{"limit": MaxShapes})
		}
		list.positions[text], list.texts = len(list.texts), append(list.texts, text)
	}
	return constant(float64(list.positions[text]))
}

const colourNames = "red, orange, yellow, green, teal, blue, purple, pink, brown, grey, black, white"

// colourOf returns a colour's name or its "#rrggbb" in small letters, or "" if the text is not a colour.
func colourOf(text string) string {
	text = strings.ToLower(text)
	digits, hasHash := strings.CutPrefix(text, "#")
	switch isHex := hasHash && strings.Trim(digits, "0123456789abcdef") == ""; {
	case isHex && len(digits) == 3:
		return string([]byte{'#', digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	case text == "gray":
		return "grey"
	case isHex && len(digits) == 6, slices.Contains(strings.Split(colourNames, ", "), text):
		return text
	}
	return ""
}
