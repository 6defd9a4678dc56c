module github.com/anneal/anneal

go 1.26

require (
	github.com/klauspost/compress v1.21.0
	github.com/tetratelabs/wazero v1.12.0
	golang.org/x/sys v0.44.0
	golang.org/x/text v0.41.0
	gonum.org/v1/gonum v0.17.0
	pgregory.net/rapid v1.3.0
)

ignore ./web/node_modules
