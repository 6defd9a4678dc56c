# Needs Go, Node 20+ with npm, and GNU make 3.81 or later. Everything else is fetched on first use.

GOLANGCI_VERSION := v2.12.2
GOLANGCI := .build/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
# npm writes this file last, so it dates a complete install.
NODE_MODULES := web/node_modules/.package-lock.json
DIST ?= .build/dist
WASM := GOOS=js GOARCH=wasm
SLOW_FILES := firefox.test.mjs go-module.test.mjs package.test.mjs publishing.test.mjs server.test.mjs site.test.mjs

# With the flags of the site and the server, every target shares their compiled packages.
export GOFLAGS += -trimpath
export CGO_ENABLED := 0

# Go's wasm runtime has 8 kB for its arguments and environment together, so tests get an empty one.
WASM_EXEC = env -i 'PATH=$(dir $(shell node -p process.execPath)):/usr/bin:/bin' \
	node '$(CURDIR)/web/scripts/run-go-test.mjs' '$(shell go env GOROOT)/lib/wasm/go_js_wasm_exec'

.PHONY: help run build dist test test-all test-go test-race test-wasm test-web lint generate format bench screenshot clean browser tools

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-11s %s\n", $$1, $$2 }' Makefile

run: build ## Build the site and serve it; ADDR=host:port chooses where
	go build -o .build/anneal .
	@.build/anneal $(if $(ADDR),-addr '$(ADDR)')

build: $(NODE_MODULES) ## Build the site into web/dist
	node web/scripts/build.mjs

dist: build ## Make the site archive, npm tarball and server binary; DIST=folder chooses where
	node web/scripts/dist.mjs '$(DIST)'

test: test-web test-go ## Run the engine's and the bridge's tests, and the page's chief ones

test-all: export THOROUGH := 1
test-all: test test-wasm ## Also the rest of the page's tests, the distribution, Firefox and Go as wasm

test-go: tools ## Test the Go code natively
	go test -timeout 25m ./...

test-race: tools ## Test the concurrent Go code under the race detector, which needs a C compiler
	CGO_ENABLED=1 go test -race .
	CGO_ENABLED=1 go test -race -run 'Concurrent|OnOneCore' ./engine

test-wasm: tools ## Test the engine as wasm, under Node
	$(WASM) go test -timeout 25m -short -exec "$(WASM_EXEC)" ./engine/...

# Node 20 expands no globs, and given no files at all it would run every script under test/.
test-web: build browser ## Test the bridge and the page; CHROMIUM=path and FIREFOX=path choose browsers
	cd web && files=$$(find test -name '*.test.mjs' $(if $(THOROUGH),,$(SLOW_FILES:%=! -name %)) | sort) && test -n "$$files" && \
		node --test --test-concurrency=2 $$files

# The tag only adds a file, so one native pass covers both builds. That file embeds the built site.
lint: build $(GOLANGCI) ## Check formatting, lint rules and types
	$(GOLANGCI) run --build-tags site ./...
	$(WASM) $(GOLANGCI) run ./wasm/...
	cd web && node_modules/.bin/biome ci --error-on-warnings --colors=off
	cd web && node_modules/.bin/tsc

generate: tools ## Rewrite the bridge's TypeScript types and the JSON Schema from the engine's
	go run ./engine/internal/generate

format: $(GOLANGCI) $(NODE_MODULES) ## Format the sources in place
	$(GOLANGCI) fmt
	cd web && node_modules/.bin/biome check --write --linter-enabled=false

bench: build browser ## Measure speed, memory and size; ONLY='formulas page' chooses parts
	node web/bench/main.mjs $(ONLY)

screenshot: build browser ## Retake the README's pictures
	node web/scripts/screenshot.mjs

clean: ## Remove everything that was built or installed in this folder
	rm -rf .build web/dist web/node_modules

browser: $(NODE_MODULES)
	@node web/scripts/get-chromium.mjs

# Names everything that is missing, not only the first.
tools:
	@status=0; missing() { echo "Anneal needs $$1" >&2; status=1; }; \
	command -v go >/dev/null || missing "Go, which is not on the PATH: https://go.dev/dl/"; \
	if ! command -v node >/dev/null; then \
		missing "Node 20 or later, which is not on the PATH: https://nodejs.org/"; \
	elif [ "$$(node -p 'parseInt(process.versions.node)')" -lt 20 ]; then \
		missing "Node 20 or later, but this is $$(node --version): https://nodejs.org/"; \
	fi; \
	command -v npm >/dev/null || missing "npm, which is not on the PATH. It comes with Node."; \
	exit $$status

$(NODE_MODULES): web/package-lock.json | tools
	cd web && npm ci --include=dev --no-audit --no-fund

$(GOLANGCI): | tools
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)
