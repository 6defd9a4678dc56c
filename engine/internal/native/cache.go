package native

import (
	"bytes"
	"slices"
	"sync"
	"sync/atomic"
)

// shared serves every run of the process. A race, a new seed or a new value of a parameter asks for the same modules again.
var shared cache

// The cache keeps at most so many modules, of so many bytes in all. Their machine code is about twice their size.
const (
	modulesKept = 128
	bytesKept   = 16 << 20
)

// cache holds the modules that were asked for most recently. One that it drops lasts while a runner uses it.
type cache struct {
	mutex  sync.Mutex
	recent []*entry // the latest first
}

// entry is a module, with its kernel once that is compiled.
type entry struct {
	module []byte
	// work is what all runs have spent on interpreting the module's program.
	work atomic.Int64
	// kernel stays nil if the module cannot be compiled.
	kernel    atomic.Pointer[kernel]
	isStarted atomic.Bool
	compiled  chan struct{} // closed when compiling ends
}

// find returns a module's entry, which it adds if there is none.
func (c *cache) find(module []byte) *entry {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	var found *entry
	if i := slices.IndexFunc(c.recent, func(e *entry) bool { return bytes.Equal(e.module, module) }); i >= 0 {
		found = c.recent[i]
		c.recent = slices.Delete(c.recent, i, i+1)
	} else {
		found = &entry{module: module, compiled: make(chan struct{})}
	}
	c.recent = slices.Insert(c.recent, 0, found)

	size := 0
	for i, e := range c.recent {
		if size += len(e.module); i == modulesKept || size > bytesKept {
			c.recent = slices.Delete(c.recent, i, len(c.recent))
			break
		}
	}
	return found
}

// compile starts compiling the module, unless that has been done, and may wait for the end.
func (e *entry) compile(waits bool) {
	if e.isStarted.CompareAndSwap(false, true) {
		go func() {
			defer close(e.compiled)
			if k, err := compile(e.module); err == nil {
				e.kernel.Store(k)
			}
		}()
	}
	if waits {
		<-e.compiled
	}
}
