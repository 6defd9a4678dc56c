package native

import (
	"bytes"
	"fmt"
	"os"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"
	"weak"

	"github.com/anneal/anneal/engine/internal/lane"
)

// counting returns a program that adds 1 to column 0 so many times over. Each count gives another module.
func counting(t *testing.T, count int) *lane.Program {
	if !Available() {
		t.Skip("this platform has no native kernels")
	}
	b := new(lane.Builder)
	column := b.Columns(1)
	b.Pass(func() {
		x := b.Load(column)
		for range count {
			x = x.Add(lane.Const(1))
		}
		b.Store(column, x)
	})
	return b.Finish()
}

func steady() float64 { return 1 }

func emptyTheCache() {
	shared.mutex.Lock()
	defer shared.mutex.Unlock()
	shared.recent = nil
}

func mustCompile(t *testing.T, p *lane.Program) lane.Runner {
	run, err := Compiled(p)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// callsInterpreted runs a program on so many lanes until a call is made on the kernel, and checks the sum.
func callsInterpreted(t *testing.T, p *lane.Program, lanes int, growth func() float64) (calls int) {
	r, m := newRunner(p, growth), p.NewMemory(lanes)
	for r.run(m); r.kernel == nil; r.run(m) {
		calls++
	}
	if got, want := m.Get(0, lanes-1), float64((calls+1)*(r.size-2)); got != want {
		t.Errorf("the sum is %v, want %v", got, want)
	}
	return calls
}

func TestAProgramIsCompiledOnceItsWorkRepaysThat(t *testing.T) {
	const breakEven = compileCost / (lane.Width + lane.ChoiceWork)
	p := counting(t, 200)
	emptyTheCache()
	if calls := callsInterpreted(t, p, lane.Width, steady); calls < breakEven || calls > 2*breakEven {
		t.Errorf("%d calls were interpreted, where about %d cost as much as compiling", calls, breakEven)
	}
	if calls := callsInterpreted(t, p, lane.Width, steady); calls > breakEven/4 {
		t.Errorf("%d calls were interpreted, though the kernel was in the cache", calls)
	}
	emptyTheCache()
	if calls := callsInterpreted(t, p, lane.Width, func() float64 { return 1000 }); calls != 1 {
		t.Errorf("%d calls were interpreted, of a run that was known to be long", calls)
	}
	emptyTheCache()
	if calls := callsInterpreted(t, p, 2*compileCost, steady); calls != 0 {
		t.Errorf("%d calls on many lanes were interpreted", calls)
	}
}

func TestAFewCallsEmitNothing(t *testing.T) {
	p := counting(t, 200)
	r, m := newRunner(p, steady), p.NewMemory(lane.Width)
	for range 10 {
		r.run(m)
	}
	if r.entry != nil {
		t.Error("the module was emitted")
	}
}

func TestShortRunsShareTheCostOfCompiling(t *testing.T) {
	p := counting(t, 200)
	emptyTheCache()
	var r *runner
	for range 20 {
		r = newRunner(p, steady)
		for m, calls := p.NewMemory(lane.Width), 0; calls < 50; calls++ {
			r.run(m)
		}
	}
	if r.kernel == nil {
		t.Error("the last run was interpreted too")
	}
}

func TestALongProgramIsInterpretedWhileItIsCompiled(t *testing.T) {
	p := counting(t, mostToWaitFor)
	emptyTheCache()
	callsInterpreted(t, p, lane.Width, func() float64 { return 1000 })
}

func TestAModuleThatCannotBeCompiledLeavesTheInterpreter(t *testing.T) {
	p := counting(t, 3)
	r, m := newRunner(p, steady), p.NewMemory(2*compileCost*overheadInstructions)
	r.entry = new(cache).find([]byte("no module"))
	if r.run(m); r.kernel != nil || m.Get(0, 0) != 3 {
		t.Errorf("got %v", m.Get(0, 0))
	}
}

func TestOneRunnerServesManyMemories(t *testing.T) {
	p := counting(t, 2)
	run := mustCompile(t, p)
	var memories []*lane.Memory
	for i := range 2 * bindingsKept {
		memories = append(memories, p.NewMemory(1+i*lane.PageWords/2))
		if isCopied := i%2 == 1; isCopied {
			memories[i].Words = slices.Clip(memories[i].Words)
		}
		for _, m := range memories {
			run(m)
		}
	}
	for i, m := range memories {
		if got, want := m.Sum(0), float64(2*m.Lanes*(len(memories)-i)); got != want {
			t.Errorf("memory %d sums to %v, want %v", i, got, want)
		}
	}
}

func TestConcurrentRunnersShareKernels(t *testing.T) {
	programs := []*lane.Program{counting(t, 30), counting(t, 31)}
	var group sync.WaitGroup
	for i := range 16 {
		group.Go(func() {
			if callsInterpreted(t, programs[i%2], 1000, steady); i%5 == 0 {
				emptyTheCache()
				runtime.GC()
			}
		})
	}
	group.Wait()
}

func TestAnAbandonedMemoryIsFreedByTheNextCollection(t *testing.T) {
	p := counting(t, 5)
	var words []weak.Pointer[uint64]
	for range 50 {
		r, m := newRunner(p, func() float64 { return 1e9 }), p.NewMemory(1000)
		for r.kernel == nil {
			r.run(m)
		}
		words = append(words, weak.Make(&m.Words[0]))
	}
	runtime.GC()
	if i := slices.IndexFunc(words, func(w weak.Pointer[uint64]) bool { return w.Value() != nil }); i >= 0 {
		t.Errorf("memory %d is still held", i)
	}
}

// executablePages counts those of the process that belong to no file.
func executablePages(t *testing.T) (pages int) {
	maps, err := os.ReadFile("/proc/self/maps")
	if err != nil {
		t.Skip("this system does not list a process's memory")
	}
	for line := range bytes.Lines(maps) {
		var from, to int
		if _, err := fmt.Sscanf(string(line), "%x-%x r-xp", &from, &to); err == nil && len(bytes.Fields(line)) == 5 {
			pages += (to - from) / os.Getpagesize()
		}
	}
	return pages
}

func TestMachineCodeIsFreedOnceTheCacheDropsIt(t *testing.T) {
	counting(t, 0)
	before := executablePages(t)
	for count := range 2 * modulesKept {
		callsInterpreted(t, counting(t, count+1), 1, func() float64 { return 1e9 })
	}
	if kept, pages := len(shared.recent), executablePages(t); kept != modulesKept || pages < modulesKept {
		t.Fatalf("%d modules are kept, in %d pages", kept, pages)
	}
	emptyTheCache()
	// Cleanups and finalizers run on goroutines of their own, some time after a collection.
	for tries := 0; executablePages(t) > min(before, 8); tries++ {
		if tries == 10_000 {
			t.Fatalf("%d pages remain", executablePages(t))
		}
		runtime.GC()
		time.Sleep(time.Millisecond)
	}
}

func TestTheCacheIsBoundedInBytes(t *testing.T) {
	var c cache
	for i := range 5 {
		c.find(make([]byte, bytesKept/3-i))
	}
	if len(c.recent) != 3 {
		t.Errorf("it keeps %d modules", len(c.recent))
	}
}

// Each kernel would loop for minutes, but is told to stop once a collection has ended beside it.
func TestGarbageIsCollectedWhileAKernelRuns(t *testing.T) {
	counting(t, 0)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for _, isScripted := range []bool{false, true} {
		b := new(lane.Builder)
		turns, seen := b.Setting(1e6), b.Columns(1)
		spin := func() {
			count := b.Read(turns)
			add := func(_ lane.F64, sum []lane.F64) []lane.F64 { return []lane.F64{sum[0].Add(lane.Const(1))} }
			b.Store(seen, b.Loop(lane.Const(1), count, []lane.F64{lane.Const(0)}, add)[0])
		}
		var m *lane.Memory
		var run func()
		if isScripted {
			var script lane.Script
			script.Add(b.Case(spin), 0)
			b.Dispatch(0)
			player := lane.NewPlayer(b.Finish(), 1, func(p *lane.Program) lane.Runner { return mustCompile(t, p) })
			player.Queue(slices.Repeat(script, 20_000))
			m, run = player.Memory, player.Flush
		} else {
			b.Pass(spin)
			p := b.Finish()
			m = p.NewMemory(200_000)
			run = func() { mustCompile(t, p)(m) }
		}

		var group sync.WaitGroup
		group.Go(run)
		for m.Get(seen, 0) == 0 {
			runtime.Gosched()
		}
		runtime.GC()
		m.SetShared(turns, 0)
		if group.Wait(); m.Get(seen, m.Lanes-1) != 0 {
			t.Errorf("the collection waited for the kernel to end (with a script: %v)", isScripted)
		}
	}
}
