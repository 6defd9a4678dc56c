version: "2"

linters:
  default: standard
  # Never add unconvert: float64(a*b) stops the compiler fusing a*b+c, which would change a run's bits.
  enable:
    - errorlint
    - gocritic
    - nolintlint
    - revive
  settings:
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
      # Arithmetic on lanes, such as Add and Floor, says all there is to say in its name.
      - path: engine/internal/lane/value\.go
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
