//go:build ignore

// This program exercises the parts of Go's runtime that read the function tables or resume a function, for shrink.test.mjs.
// Its argument chooses a case, which prints what it computed.
package main

import (
	"fmt"
	"os"
	"runtime"
	"unsafe"
	"weak"
)

const depth = 20_000

func main() {
	cases := map[string]func(){"caller": caller, "panics": panics, "stack": stack, "collection": collection, "jumps": jumps}
	cases[os.Args[1]]()
}

func caller() {
	pc, _, line, _ := runtime.Caller(0)
	fmt.Println(runtime.FuncForPC(pc).Name(), line)
}

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

// item is small enough to be inlined, so its panic unwinds through an inlined frame.
func item(list []int, i int) int { return list[i] }

// unwind panics below n frames, each with a deferred call.
func unwind(n int, count *int) {
	defer func() { *count++ }()
	if n == 1 {
		panic("deep")
	}
	unwind(n-1, count)
}

func panics() {
	var zero, count int
	var pointer *int
	try(func() { panic("plain") })
	try(func() { count = item([]int{1}, 3) })
	try(func() { count = 1 / zero })
	try(func() { count = *pointer })
	try(func() { count = any("text").(int) })
	try(func() {
		for i := range 2 { // defers in a loop are kept in a list, and the others are compiled inline
			defer func() { panic(fmt.Sprint(recover(), " then ", i)) }()
		}
		defer try(func() { panic("inner") })
		panic("outer")
	})
	try(func() { unwind(depth, &count) })
	fmt.Println(count)
}

// descend adds 1 to n to the total, through a chain of pointers into its callers' frames.
func descend(n int, total *int) {
	local := n
	if n > 1 {
		descend(n-1, &local)
	}
	*total += local
}

func stack() {
	total := 0
	before := uintptr(unsafe.Pointer(&total))
	descend(depth, &total)
	fmt.Println(total, "moved:", uintptr(unsafe.Pointer(&total)) != before)
}

var (
	objects []weak.Pointer[[4]int]
	garbage *[4]int
)

//go:noinline
func allocate(n int) *[4]int {
	object := &[4]int{n}
	objects = append(objects, weak.Make(object))
	return object
}

// collect frees what is unreachable, overwrites the freed memory, and counts the objects that are left.
func collect() (alive int) {
	runtime.GC()
	for range 2 * depth {
		garbage = &[4]int{-1}
	}
	for _, object := range objects {
		if object.Value() != nil {
			alive++
		}
	}
	return alive
}

// hold sums 1 to n from objects that only its frames point to during a collection.
func hold(n int) (total, alive int) {
	if n == 0 {
		return 0, collect()
	}
	object := allocate(n)
	total, alive = hold(n - 1)
	return total + object[0], alive
}

func collection() {
	total, alive := hold(depth)
	fmt.Println(total, "alive:", alive, "then:", collect())
}

// jumps lets three goroutines take turns in the middle of their loops.
func jumps() {
	var sums [3]uint32
	done := make(chan bool)
	for i := range sums {
		go func() {
			sums[i] = recoverInLoop(wander(uint32(i) + 1))
			done <- true
		}()
	}
	for range sums {
		<-done
	}
	fmt.Println(sums[0], sums[1], sums[2])
}

// wander has nested loops with early exits, a loop without calls, and a cycle that can be entered at two places.
func wander(x uint32) uint32 {
outer:
	for i := range uint32(200) {
		for j := range uint32(20) {
			for x = x*1664525 + 1013904223; x%4 == 0; {
				x = x/4 + j
			}
			switch x >> 28 {
			case 0:
				continue outer
			case 1, 2:
				runtime.Gosched()
			case 3:
				x += i
			}
		}
	}
	left := 100
	if x%2 == 0 {
		goto even
	}
odd:
	x = 3*x + 1
even:
	x ^= x >> 7
	if left--; left > 0 && x%2 == 0 {
		goto even
	} else if left > 0 {
		goto odd
	}
	return x
}

// recoverInLoop is resumed at its call of deferreturn, which follows no other call.
func recoverInLoop(x uint32) (sum uint32) {
	for i := range x%3 + 1 {
		defer func() {
			if recover() != nil {
				sum += i
			}
		}()
	}
	for i := range x%5 + 2 {
		sum += x / (1 - i)
	}
	return sum
}
