module github.com/anneal/anneal

go 1.26

require github.com/klauspost/compress v1.21.0

ignore ./web/node_modules
