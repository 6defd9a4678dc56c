version: "2"

linters:
  default: standard
  # Never add unconvert: float64(a*b) stops the compiler fusing a*b+c, which would change a run's bits.
  enable:
    - depguard
    - errorlint
    - gocritic
    - nolintlint
    - revive
  settings:
    # Imports run one way. docs/architecture.md has the diagram.
    depguard:
      rules:
        # Only wasm/ knows of JavaScript.
        engine:
          list-mode: lax
          files:
            - "**/engine/**"
            - "!**/engine/internal/kerneltest/**"
            - "!$test"
          deny:
            - pkg: syscall/js
        # wazero is for native Go alone, so only package engine chooses it, and no wasm build imports that.
        native:
          list-mode: lax
          files:
            - "**/engine/internal/**"
            - "**/engine/protocol/**"
            - "**/wasm/**"
            - "!**/engine/internal/{native,kerneltest}/**"
            - "!$test"
          deny:
            - pkg: github.com/anneal/anneal/engine/internal/native
            - pkg: github.com/tetratelabs/wazero
        # The numerical packages and the file readers know nothing of scenes or runs.
        algorithms:
          list-mode: lax
          files:
            - "**/engine/internal/{check,fault,formats,formula,graph,interval,penalty,polish,lane,limit,native,numeric,sampler,schedule,simd,strict,table}/**"
            - "!$test"
          deny:
            - pkg: github.com/anneal/anneal/engine/internal/scene
            - pkg: github.com/anneal/anneal/engine/internal/result
            - pkg: github.com/anneal/anneal/engine/internal/diagnose
            - pkg: github.com/anneal/anneal/engine/internal/problem
            - pkg: github.com/anneal/anneal/engine/internal/autotune
            - pkg: github.com/anneal/anneal/engine/internal/discrete
            - pkg: github.com/anneal/anneal/engine/internal/kinds
            - pkg: github.com/anneal/anneal/engine/internal/run
            - pkg: github.com/anneal/anneal/engine/internal/race
            - pkg: github.com/anneal/anneal/engine/internal/solve
            - pkg: github.com/anneal/anneal/engine/internal/importer
        # What runs a problem knows it only through package problem.
        core:
          list-mode: lax
          files:
            - "**/engine/internal/{scene,result,diagnose,problem,autotune,run,race,solve}/**"
            - "!$test"
          deny:
            - pkg: github.com/anneal/anneal/engine/internal/kinds
            - pkg: github.com/anneal/anneal/engine/internal/discrete
            - pkg: github.com/anneal/anneal/engine/internal/formats
            - pkg: github.com/anneal/anneal/engine/internal/table
            - pkg: github.com/anneal/anneal/engine/internal/importer
        # A kind is run, and runs nothing itself.
        kinds:
          list-mode: lax
          files:
            - "**/engine/internal/kinds/*/**"
            - "**/engine/internal/discrete/**"
            - "!$test"
          deny:
            - pkg: github.com/anneal/anneal/engine/internal/run
            - pkg: github.com/anneal/anneal/engine/internal/race
            - pkg: github.com/anneal/anneal/engine/internal/solve
            - pkg: github.com/anneal/anneal/engine/internal/importer
        # The build that a page loads first links no other kind, no file reader and no race.
        formulas:
          list-mode: lax
          files:
            - "**/engine/internal/kinds/continuous/**"
            - "**/engine/protocol/*.go"
            - "!$test"
          allow:
            - github.com/anneal/anneal/engine/internal/kinds/continuous
          deny:
            - pkg: github.com/anneal/anneal/engine/internal/kinds
            - pkg: github.com/anneal/anneal/engine/internal/discrete
            - pkg: github.com/anneal/anneal/engine/internal/formats
            - pkg: github.com/anneal/anneal/engine/internal/table
            - pkg: github.com/anneal/anneal/engine/internal/race
            - pkg: github.com/anneal/anneal/engine/internal/solve
            - pkg: github.com/anneal/anneal/engine/internal/importer
    gocritic:
      disabled-checks:
        - captLocal # T is the temperature, as in the equations.
        - ifElseChain
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
    rules:
      # Lane arithmetic and checks, such as Add and Finite, say it all in their names. Package problem documents a kind's methods.
      - path: engine/internal/(lane/value|check/check|kinds/custom/custom|kinds/continuous/(box|exact|landscape))\.go
        text: should have comment

formatters:
  enable:
    - gofmt
    - goimports
  exclusions:
    paths:
      - ^web/node_modules/

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
