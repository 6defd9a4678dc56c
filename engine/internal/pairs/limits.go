package pairs

// Limits. They have no build tag, so that an engine without discrete kinds can state them too.
const (
	MaxSize   = 50_000
	MaxTerms  = 1_000_000
	MaxWeight = 1e100
)
