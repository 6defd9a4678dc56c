//go:build js && wasm

package main

import (
	"math"
	"syscall/js"
	"unsafe"
)

// Arguments cross as values, not as JSON: that keeps NaN and infinities, and keeps encoding/json out of the download.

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
		if isList(v) {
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

func isList(v js.Value) bool { return v.InstanceOf(jsArray) || v.InstanceOf(jsFloat64Array) }

func listFromJS(array js.Value) []any {
	list := make([]any, array.Length())
	for i := range list {
		list[i] = fromJS(array.Index(i))
	}
	return list
}

// items lists an array's entries. Any other value that is given counts as the only entry.
func items(array js.Value) []js.Value {
	if !array.Truthy() {
		return nil
	}
	if !isList(array) {
		return []js.Value{array}
	}
	list := make([]js.Value, array.Length())
	for i := range list {
		list[i] = array.Index(i)
	}
	return list
}

// number, whole and numbers turn a value of the wrong type into one that the engine refuses by name.

func number(value any) float64 {
	if x, ok := value.(float64); ok {
		return x
	}
	return math.NaN()
}

func whole(x float64) int {
	if x != math.Floor(x) || math.Abs(x) > math.MaxInt32 {
		return -1
	}
	return int(x)
}

func numbers(list js.Value) []float64 {
	if list.InstanceOf(jsFloat64Array) {
		return copyNumbers(list)
	}
	given, _ := fromJS(list).([]any)
	values := make([]float64, len(given))
	for i, item := range given {
		values[i] = number(item)
	}
	return values
}

// copyNumbers crosses once for a whole Float64Array.
func copyNumbers(array js.Value) []float64 {
	const bytesEach = 8
	values := make([]float64, array.Length())
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), bytesEach*len(values))
	js.CopyBytesToGo(bytes, jsUint8Array.New(array.Get("buffer"), array.Get("byteOffset"), len(bytes)))
	return values
}
