//go:build js && wasm

// Command wasm puts the engine behind one JavaScript function. It translates calls and holds no mathematics.
//
// The host leaves an object in globalThis.annealHost while Go starts. This program takes it and calls its
// ready(call) method, where call(name, ...arguments) returns the address of a [tape] that holds
// { value }, { fault } or { panic }.
package main

import (
	"errors"
	"reflect"
	"syscall/js"

	"github.com/anneal/anneal/engine"
)

func main() {
	host := js.Global().Get("annealHost")
	s := newServer(host)
	replies := &tape{fields: map[reflect.Type][]field{}}
	host.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return answer(replies, func() (any, error) { return calls[args[0].String()](s, args[1:]) })
	}))
	select {}
}

// answer recovers from a panic, which would otherwise end Go without any exception in JavaScript.
func answer(replies *tape, call func() (any, error)) (address uintptr) {
	reply := func(kind string, content any) uintptr { return replies.record(map[string]any{kind: content}) }
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case error:
			address = reply("panic", cause.Error())
		case string:
			address = reply("panic", cause)
		default:
			address = reply("panic", "unknown cause")
		}
	}()
	value, err := call()
	if err == nil {
		return reply("value", value)
	}
	bad, isBadInput := errors.AsType[*engine.Error](err)
	if !isBadInput {
		panic(err)
	}
	return reply("fault", amended{bad, map[string]any{"message": bad.Error()}})
}
