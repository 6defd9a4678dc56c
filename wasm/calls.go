//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/anneal/anneal/engine"
)

// server holds the runs and contests that JavaScript refers to by number.
type server struct {
	options    engine.Options
	runs       map[int]*engine.PageRun
	contests   map[int]*engine.Contest
	lastHandle int
}

func newServer(host js.Value) *server {
	s := &server{runs: map[int]*engine.PageRun{}, contests: map[int]*engine.Contest{}}
	if host.Get("simd").Bool() {
		s.options.LoadKernel = (&kernels{host: host}).load
	}
	return s
}

type call func(s *server, args []js.Value) (any, error)

// calls is mirrored by the type Calls in web/src/worker/go.ts.
var calls = map[string]call{
	"reference": func(*server, []js.Value) (any, error) {
		return map[string]any{"functions": engine.Functions(), "limits": engine.Limits()}, nil
	},
	"evaluate": onScene(func(_ *server, scene engine.Scene, args []js.Value) (any, error) {
		return engine.Evaluate(scene, numbers(args[0]))
	}),
	"describe":  onScene(describe),
	"landscape": onScene((*server).landscape),
	"tabulate": onScene(func(s *server, scene engine.Scene, args []js.Value) (any, error) {
		energies, err := engine.Tabulate(scene.Problem, numbers(args[0]), s.options)
		return engine.Packed(energies), err
	}),
	"start":   onScene((*server).start),
	"exact":   onExact(exact),
	"oneStep": onExact(oneStep),
	"close": func(s *server, args []js.Value) (any, error) {
		delete(s.runs, args[0].Int())
		delete(s.contests, args[0].Int())
		return nil, nil
	},

	"advance": onRun(func(run *engine.PageRun, sweeps js.Value) (any, error) {
		return run.Advance(sweeps.Int()), nil
	}),
	"rewind": onRun(func(run *engine.PageRun, sweep js.Value) (any, error) {
		err := run.Rewind(whole(number(fromJS(sweep))))
		return run.Sweep(), err
	}),
	"result":    onRun(snapshot),
	"focus":     onRun(focus),
	"watch":     onRun(watch),
	"preview":   onRun(preview),
	"countFlow": onRun(countFlow),
	"inspect":   (*server).inspect,
	"steer": onRun(func(run *engine.PageRun, temperature js.Value) (any, error) {
		return run.Steer(number(fromJS(temperature)))
	}),
}

func onScene(handle func(s *server, scene engine.Scene, args []js.Value) (any, error)) call {
	return func(s *server, args []js.Value) (any, error) {
		var scene engine.Scene
		if err := engine.Decode(fromJS(args[0]), &scene); err != nil {
			return nil, err
		}
		return handle(s, scene, args[1:])
	}
}

func onRun(handle func(run *engine.PageRun, arg js.Value) (any, error)) call {
	return func(s *server, args []js.Value) (any, error) {
		args = append(args, js.Undefined())
		return handle(s.runs[args[0].Int()], args[1])
	}
}

func describe(_ *server, scene engine.Scene, _ []js.Value) (any, error) {
	d, more, err := engine.DescribeForPage(scene)
	if d.Points != nil {
		more["points"] = engine.Packed(d.Points)
	}
	if d.Entries != nil {
		more["entries"] = engine.Packed(d.Entries)
	}
	d.Points, d.Entries = nil, nil
	return amended{d, more}, err
}

func (s *server) landscape(scene engine.Scene, args []js.Value) (any, error) {
	var grid engine.Grid
	if err := engine.Decode(fromJS(args[0]), &grid); err != nil {
		return nil, err
	}
	energies, err := engine.Landscape(scene.Problem, grid, s.options)
	return engine.Packed(energies), err
}

func (s *server) start(scene engine.Scene, args []js.Value) (any, error) {
	options := s.options
	options.Rewindable = args[0].Bool()
	return s.hold(engine.Start(scene, options))
}

// hold gives a run that has started its handle.
func (s *server) hold(live *engine.LiveRun, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	run := &engine.PageRun{LiveRun: live}
	s.lastHandle++
	s.runs[s.lastHandle] = run
	return map[string]any{"handle": s.lastHandle, "scene": run.Scene(), "curve": run.Curve()}, nil
}

// snapshot gives the long lists as typed arrays, which a worker can hand over without copying.
// A problem's data may be megabytes, so it can be left out for a caller that has it already.
func snapshot(run *engine.PageRun, withoutData js.Value) (any, error) {
	r, more := run.Snapshot()
	if withoutData.Truthy() {
		r.Scene.Problem.Data = ""
		for _, finding := range r.Findings {
			if finding.Remedy != nil {
				finding.Remedy.Problem.Data = ""
			}
		}
	}
	more["states"], more["energies"], more["bests"] = engine.Packed(r.States), engine.Packed(r.Energies), engine.Packed(r.Bests)
	r.States, r.Energies, r.Bests = nil, nil, nil
	if more["focus"] != nil {
		more["best"] = map[string]any{"energy": r.Best.Energy, "state": engine.Packed(r.Best.State)}
		r.Best.State = nil
	}
	return amended{r, more}, nil
}

func focus(run *engine.PageRun, chain js.Value) (any, error) {
	if chain.IsNull() {
		return nil, run.Focus(nil)
	}
	return nil, run.Focus(new(whole(number(fromJS(chain)))))
}

func (s *server) inspect(args []js.Value) (any, error) {
	run, chain, ahead := s.runs[args[0].Int()], whole(number(fromJS(args[1]))), whole(number(fromJS(args[2])))
	if ahead == 0 {
		return run.Inspect(chain)
	}
	return run.InspectAhead(chain, ahead)
}

func countFlow(run *engine.PageRun, list js.Value) (any, error) {
	var regions []engine.Region
	if err := engine.Decode(fromJS(list), &regions); err != nil {
		return nil, err
	}
	return nil, run.CountFlow(regions)
}

func watch(run *engine.PageRun, list js.Value) (any, error) {
	var chains []int
	for _, chain := range numbers(list) {
		chains = append(chains, whole(chain))
	}
	return nil, run.Watch(chains)
}

func preview(run *engine.PageRun, object js.Value) (any, error) {
	entries, _ := fromJS(object).(map[string]any)
	values := map[string]float64{}
	for name, value := range entries {
		values[name] = number(value)
	}
	return nil, run.Preview(values)
}
