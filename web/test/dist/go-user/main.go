//go:build ignore

// This program is copied outside the checkout, to use the engine as any other module would.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/anneal/anneal/engine"
)

func tiltedWells(x []float64) float64 {
	well := x[0]*x[0] - 1
	return well*well + 0.3*x[0]
}

func main() {
	bounds := [][2]float64{{-2, 2}}
	for _, problem := range []engine.Problem{
		{Kind: "formula", Energy: "(x^2 - 1)^2 + 0.3x", Bounds: bounds},
		{Kind: "function", Func: tiltedWells, Bounds: bounds},
	} {
		result, err := engine.Run(context.Background(), engine.Scene{Problem: problem})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Best.State[0])
	}
}
