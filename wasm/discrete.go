//go:build js && wasm && !continuous

package main

import (
	"syscall/js"

	"github.com/anneal/anneal/engine"
)

func init() {
	calls["importFile"] = func(_ *server, args []js.Value) (any, error) {
		return engine.Import(args[0].String(), args[1].String())
	}
}
