//go:build js && wasm

package main

import (
	"reflect"
	"slices"
	"strings"
	"syscall/js"
	"unsafe"

	"github.com/anneal/anneal/engine"
)

// Values cross directly, not as JSON: that keeps NaN and infinities, and keeps encoding/json out of the download.

var (
	jsArray        = js.Global().Get("Array")
	jsObject       = js.Global().Get("Object")
	jsFloat64Array = js.Global().Get("Float64Array")
	jsUint8Array   = js.Global().Get("Uint8Array")
)

// fromJS gives plain data the types that encoding/json would. The bridge has already bounded its size and depth.
func fromJS(v js.Value) any {
	switch v.Type() {
	case js.TypeBoolean:
		return v.Bool()
	case js.TypeNumber:
		return v.Float()
	case js.TypeString:
		return v.String()
	case js.TypeObject:
		if jsArray.Call("isArray", v).Bool() {
			return listFromJS(v)
		}
		object := map[string]any{}
		for _, key := range listFromJS(jsObject.Call("keys", v)) {
			object[key.(string)] = fromJS(v.Get(key.(string)))
		}
		return object
	default:
		return nil
	}
}

func listFromJS(array js.Value) []any {
	list := make([]any, array.Length())
	for i := range list {
		list[i] = fromJS(array.Index(i))
	}
	return list
}

// toJS follows json tags as encoding/json would, except that a nil list or map is empty and not null.
func toJS(value any) js.Value {
	switch value := value.(type) {
	case nil, js.Value, bool, int, int64, float64, string:
		return js.ValueOf(value)
	case []float64:
		return jsArray.Call("from", float64Array(value))
	case engine.Packed:
		return float64Array(value)
	case []int:
		return wholesToJS(value)
	case []int64:
		return wholesToJS(value)
	case []string:
		return stringsToJS(value)
	case engine.PerCoordinate:
		if len(value) == 1 {
			return js.ValueOf(value[0])
		}
		return toJS([]float64(value))
	}
	return compositeToJS(reflect.ValueOf(value))
}

func compositeToJS(v reflect.Value) js.Value {
	switch v.Kind() {
	case reflect.Pointer:
		return toJS(v.Elem().Interface())
	case reflect.Slice, reflect.Array:
		array := jsArray.New()
		for i := range v.Len() {
			array.SetIndex(i, toJS(v.Index(i).Interface()))
		}
		return array
	case reflect.Map:
		return mapToJS(v)
	default:
		return structToJS(v)
	}
}

// wholesToJS crosses once for the whole list.
func wholesToJS[Whole int | int64](list []Whole) js.Value {
	values := make([]float64, len(list))
	for i, n := range list {
		values[i] = float64(n)
	}
	return toJS(values)
}

// stringsToJS makes each distinct string once, since a trail repeats a few verdicts many times.
func stringsToJS(list []string) js.Value {
	made := map[string]js.Value{}
	items := make([]any, len(list))
	for i, text := range list {
		if _, found := made[text]; !found {
			made[text] = js.ValueOf(text)
		}
		items[i] = made[text]
	}
	return jsArray.Call("of", items...)
}

// mapToJS defines its entries, because assigning a key such as __proto__ would lose it.
func mapToJS(v reflect.Value) js.Value {
	keys := v.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
	entries := make([]any, len(keys))
	for i, key := range keys {
		entries[i] = []any{key.String(), toJS(v.MapIndex(key).Interface())}
	}
	return jsObject.Call("fromEntries", entries)
}

func structToJS(v reflect.Value) js.Value {
	object := jsObject.New()
	for i := range v.NumField() {
		name, option, _ := strings.Cut(v.Type().Field(i).Tag.Get("json"), ",")
		field := v.Field(i)
		if name == "-" || (option == "omitzero" && field.IsZero()) {
			continue
		}
		object.Set(name, toJS(field.Interface()))
	}
	return object
}

func float64Array(values []float64) js.Value {
	const bytesEach = 8
	bytes := uint8Array(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), bytesEach*len(values)))
	return jsFloat64Array.New(bytes.Get("buffer"))
}

func uint8Array(bytes []byte) js.Value {
	array := jsUint8Array.New(len(bytes))
	js.CopyBytesToJS(array, bytes)
	return array
}
