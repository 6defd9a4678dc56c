package kerneltest

import "testing"

// Load skips the test, which then links no wazero.
func Load(t testing.TB, _ []byte) func(words []uint64, lanes int) {
	SkipInWasm(t)
	return nil
}
