version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - dupl
    - durationcheck
    - errname
    - errorlint
    - exptostd
    - gocheckcompilerdirectives
    - gochecknoinits
    - gocognit
    - gocritic
    - godot
    - intrange
    - makezero
    - mirror
    - misspell
    - modernize
    - nakedret
    - nilerr
    - nolintlint
    - predeclared
    - reassign
    - revive
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
    - whitespace
  settings:
    errcheck:
      exclude-functions:
        - os.RemoveAll # only ever of a temporary folder
    gocognit:
      min-complexity: 20
    nolintlint:
      require-explanation: true
      require-specific: true
    thelper:
      test:
        begin: false # a closure that is the body of a subtest is no helper
  exclusions:
    rules:
      - path: engine/exercises/ # a fault and a failure are verdicts first, and errors only on their way there
        linters: [errname]

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [robotworld]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
