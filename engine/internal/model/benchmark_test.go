package model

import "testing"

// BenchmarkRead times models of about 2,000 unknowns and 200,000 terms.
func BenchmarkRead(b *testing.B) {
	for _, c := range []struct{ name, text string }{
		{"products", "unknown s[1..2000] in {-1, 1}⏎sum(i=1..2000, j=1..100, (mod(i*j, 7) + 1)*s[i]*s[mod(i + j, 2000) + 1])"},
		{"constraints", "unknown c[1..2000] in 1..9⏎subject to c[i] != c[mod(i + j, 2000) + 1] for i=1..2000, j=1..100"},
		{"picks", "unknown p in permutation(1000)⏎unknown a[1..1000] in [0, 1]⏎sum(i=1..1000, j=1..200, abs(a[p[i]] - a[p[j]]))"},
		{"atoms", "unknown r[1..632, 1..3] in [-2, 2]⏎pair(s) = 4*(s^-6 - s^-3)⏎sum(i=1..632, j=i+1..632, pair(sum(k=1..3, (r[i, k] - r[j, k])^2)))"},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				latest.Store(nil)
				mustRead(b, c.text)
			}
		})
	}
}
