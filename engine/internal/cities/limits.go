package cities

// The limits on cities, and on cities whose distances are all listed.
const (
	Most         = 20_000
	MostInMatrix = 2_000
)
