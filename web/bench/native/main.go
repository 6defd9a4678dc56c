// Command native times engine.Run against a plain Go loop, on one thread. web/bench/native.mjs runs it.
//
// Its arguments are the name of a hard-coded energy, a scene with the same energy as a formula, and a number of rounds.
// It prints as JSON the seconds that each side took in each round, and the share of proposals that each accepted.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"runtime"
	"strconv"
	"time"

	"github.com/anneal/anneal/engine"
)

type side struct {
	Seconds    []float64 `json:"seconds"`
	Acceptance float64   `json:"acceptance"`
}

func (s *side) measure(anneal func() (acceptance float64)) {
	began := time.Now()
	s.Acceptance = anneal()
	s.Seconds = append(s.Seconds, time.Since(began).Seconds())
}

func main() {
	if len(os.Args) != 4 || energies[os.Args[1]] == nil {
		log.Fatal("usage: native ENERGY SCENE ROUNDS")
	}
	var scene engine.Scene
	check(json.Unmarshal([]byte(os.Args[2]), &scene))
	rounds, err := strconv.Atoi(os.Args[3])
	check(err)

	runtime.GOMAXPROCS(1)
	var plain, ours side
	for range rounds {
		plain.measure(func() float64 { return annealPlainly(energies[os.Args[1]], scene) })
		ours.measure(func() float64 { return annealOnEngine(scene) })
	}
	check(json.NewEncoder(os.Stdout).Encode(map[string]side{"plain": plain, "ours": ours}))
}

func annealOnEngine(scene engine.Scene) (acceptance float64) {
	result, err := engine.Run(context.Background(), scene)
	check(err)
	for _, share := range result.Trace.Acceptance {
		acceptance += share / float64(len(result.Trace.Acceptance))
	}
	return acceptance
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
