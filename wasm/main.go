//go:build js && wasm

// Command wasm puts the engine behind one JavaScript function. It translates calls and holds no mathematics.
//
// The host leaves an object in globalThis.annealHost while Go starts. This program takes it and calls its
// ready(call) method, where call(name, ...arguments) returns { value }, { fault } or { panic }.
package main

import (
	"errors"
	"syscall/js"

	"github.com/anneal/anneal/engine"
)

func main() {
	host := js.Global().Get("annealHost")
	s := newServer(host)
	host.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return answer(func() (any, error) { return calls[args[0].String()](s, args[1:]) })
	}))
	select {}
}

// answer recovers from a panic, which would otherwise end Go without any exception in JavaScript.
func answer(call func() (any, error)) (reply any) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case error:
			reply = map[string]any{"panic": cause.Error()}
		case string:
			reply = map[string]any{"panic": cause}
		default:
			reply = map[string]any{"panic": "unknown cause"}
		}
	}()
	value, err := call()
	if err == nil {
		return map[string]any{"value": toJS(value)}
	}
	bad, isBadInput := errors.AsType[*engine.Error](err)
	if !isBadInput {
		panic(err)
	}
	fault := toJS(bad)
	fault.Set("message", bad.Error())
	return map[string]any{"fault": fault}
}
