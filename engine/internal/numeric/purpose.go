package numeric

// The jobs that draw random numbers beside the chains. Changing a value changes every run that has the job.
const (
	ForInspection Purpose = iota + 16
	ForMixing

	ForRaces      Purpose = 32
	ForCandidates Purpose = 33
)
