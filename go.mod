module github.com/anneal/anneal

go 1.26
