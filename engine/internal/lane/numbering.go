package lane

// expression identifies a result: its operation, its operands and, for a load, the number of stores before it.
type expression struct {
	op, imm, stores int32
	args            [MaxArgs]Reg
}

func (e *expression) hash() uint32 {
	const multiplier = 0x9e3779b1 // 2^32 divided by the golden ratio
	h := uint32(e.op)
	for _, part := range [...]int32{e.imm, e.stores, int32(e.args[0]), int32(e.args[1]), int32(e.args[2])} {
		h = h*multiplier + uint32(part)
	}
	h *= multiplier
	return h ^ h>>16
}

// valueTable is a scoped hash table from expressions to registers, with chaining. A map takes most of the time
// of recording a program in WebAssembly, where Go hashes in software. The zero value is empty.
type valueTable struct {
	entries []valueEntry // oldest first
	// Each bucket links to its newest entry. A link is an index plus 1, and 0 ends a chain.
	buckets []int32
}

type valueEntry struct {
	expression
	reg   Reg
	older int32
}

func (t *valueTable) bucket(key *expression) *int32 {
	return &t.buckets[key.hash()&uint32(len(t.buckets)-1)]
}

func (t *valueTable) find(key *expression) (reg Reg, found bool) {
	if len(t.entries) == 0 {
		return 0, false
	}
	for link := *t.bucket(key); link != 0; link = t.entries[link-1].older {
		if entry := &t.entries[link-1]; entry.op == key.op && entry.expression == *key {
			return entry.reg, true
		}
	}
	return 0, false
}

func (t *valueTable) add(key *expression, reg Reg) {
	if len(t.entries) == len(t.buckets) {
		t.grow()
	}
	t.entries = append(t.entries, valueEntry{expression: *key, reg: reg})
	t.link(len(t.entries) - 1)
}

func (t *valueTable) link(index int) {
	entry := &t.entries[index]
	bucket := t.bucket(&entry.expression)
	entry.older, *bucket = *bucket, int32(index+1)
}

// grow keeps the number of buckets a power of 2.
func (t *valueTable) grow() {
	const fewestBuckets, factor = 64, 4
	t.buckets = make([]int32, max(fewestBuckets, factor*len(t.buckets)))
	for index := range t.entries {
		t.link(index)
	}
}

// truncate forgets all but the oldest count entries.
func (t *valueTable) truncate(count int) {
	for index := len(t.entries) - 1; index >= count; index-- {
		entry := &t.entries[index]
		*t.bucket(&entry.expression) = entry.older
	}
	t.entries = t.entries[:count]
}
