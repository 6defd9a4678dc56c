//go:build js && wasm

package main

import (
	"reflect"
	"slices"
	"strings"
	"unsafe"

	"github.com/anneal/anneal/engine"
)

// A tape describes a value as a list of numbers, which web/src/worker/tape.ts reads straight from Go's memory.
// Building the value through syscall/js would cost a crossing and a finalizer for each of its parts.
//
// It follows json tags as encoding/json would, except that a nil list or map is empty and not null.
type tape struct {
	words []float64
	// value keeps alive the strings and lists whose addresses are on the tape.
	value  any
	fields map[reflect.Type][]field
}

// Each entry is one of these marks, and then the words named beside it.
const (
	markNull    = iota
	markBoolean // 0 or 1
	markNumber  // the number
	markString  // length, address
	markNumbers // length, address
	markPacked  // length, address: a Float64Array
	markList    // length, and an entry for each item
	markObject  // length, and entries for each key and its value
	markAmended // entries for two objects
)

// amended is an object with some of its fields added or replaced.
type amended struct {
	object any
	with   map[string]any
}

type field struct {
	index    int
	name     string
	omitZero bool
}

// record returns the address of a value's entry. It holds until the next call.
func (t *tape) record(value any) uintptr {
	t.words, t.value = t.words[:0], value
	t.write(reflect.ValueOf(value))
	return uintptr(unsafe.Pointer(&t.words[0]))
}

func (t *tape) put(words ...float64) { t.words = append(t.words, words...) }

func (t *tape) write(v reflect.Value) {
	switch v.Kind() {
	case reflect.Invalid:
		t.put(markNull)
	case reflect.Pointer, reflect.Interface:
		t.write(v.Elem())
	case reflect.Bool:
		t.put(markBoolean, 0)
		if v.Bool() {
			t.words[len(t.words)-1] = 1
		}
	case reflect.Int, reflect.Int64:
		t.put(markNumber, float64(v.Int()))
	case reflect.Float64:
		t.put(markNumber, v.Float())
	case reflect.String:
		t.writeString(v.String())
	case reflect.Slice, reflect.Array:
		t.writeList(v)
	case reflect.Map:
		t.writeMap(v)
	default:
		t.writeStruct(v)
	}
}

func (t *tape) writeString(text string) {
	t.put(markString, float64(len(text)), float64(uintptr(unsafe.Pointer(unsafe.StringData(text)))))
}

func (t *tape) writeList(v reflect.Value) {
	length := v.Len()
	switch {
	case v.Type() == reflect.TypeFor[engine.PerCoordinate]() && length == 1:
		t.write(v.Index(0))
	case v.Type() == reflect.TypeFor[engine.Packed]():
		t.put(markPacked, float64(length), float64(v.Pointer()))
	case v.Type() == reflect.TypeFor[[]float64]():
		t.put(markNumbers, float64(length), float64(v.Pointer()))
	default:
		t.put(markList, float64(length))
		for i := range length {
			t.write(v.Index(i))
		}
	}
}

func (t *tape) writeMap(v reflect.Value) {
	keys := v.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
	t.put(markObject, float64(len(keys)))
	for _, key := range keys {
		t.write(key)
		t.write(v.MapIndex(key))
	}
}

func (t *tape) writeStruct(v reflect.Value) {
	if v.Type() == reflect.TypeFor[amended]() {
		t.put(markAmended)
		t.write(v.Field(0))
		t.write(v.Field(1))
		return
	}
	t.put(markObject, 0)
	length := len(t.words) - 1
	for _, f := range t.fieldsOf(v.Type()) {
		if value := v.Field(f.index); !f.omitZero || !value.IsZero() {
			t.words[length]++
			t.writeString(f.name)
			t.write(value)
		}
	}
}

func (t *tape) fieldsOf(structure reflect.Type) []field {
	fields, known := t.fields[structure]
	if known {
		return fields
	}
	for i := range structure.NumField() {
		if name, option, _ := strings.Cut(structure.Field(i).Tag.Get("json"), ","); name != "-" {
			fields = append(fields, field{i, name, option == "omitzero"})
		}
	}
	t.fields[structure] = fields
	return fields
}
