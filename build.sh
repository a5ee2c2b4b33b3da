#!/usr/bin/env bash
# Builds, serves, tests, lints and measures RobotWorld, writes its starters and checks students' code.
# See docs/hosting.md.
set -euo pipefail
called_from=$PWD
cd "$(dirname "$0")"

GOLANGCI_LINT_VERSION=2.12.2
ACTIONLINT_VERSION=1.7.12
RUFF_VERSION=0.16.9
MYPY_VERSION=2.3.0

# Spending memory on rarer garbage collections takes a fifth off a first lint.
RELAXED_GC=${GOGC:-400}

has() { command -v "$1" >/dev/null; }
say() { echo "build.sh: $*" >&2; }
fail() { say "$@"; exit 1; }

install_go_tool() { GOBIN=$1/bin go install "$2@v$3"; }
install_python_tool() { python3 -m venv "$1" && "$1/bin/pip" install -q "$2==$3"; }

# Prints the path of a pinned tool of Go's or Python's, which it installs in .tools/ if need be.
pinned_tool() {
  local language=$1 package=$2 version=$3 name=${2##*/}
  local prefix=$PWD/.tools/$name-$version
  if has "$name" && [[ $("$name" --version) == *"$version"* ]]; then
    command -v "$name"
    return
  fi
  if [[ ! -x $prefix/bin/$name ]]; then
    say "installing $name $version"
    # A ready-made binary saves minutes of compiling.
    local channel=(--override-channels -c conda-forge)
    { has micromamba && micromamba create -qy -p "$prefix" "${channel[@]}" "$name==$version" >&2; } ||
      "install_${language}_tool" "$prefix" "$package" "$version" >&2 || return
  fi
  echo "$prefix/bin/$name"
}

install_node_tools() {
  [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] && return
  npm ci --prefix web --ignore-scripts --no-audit --no-fund >&2
}

# Go alone builds the site. With the npm packages it has the workshop, and is packed with xz, not with gzip.
try_node_tools() {
  has npm || return 0
  # With no network, npm would otherwise try again for a minute.
  npm_config_fetch_retries=0 install_node_tools || say "the npm packages could not be installed"
}

# Without a browser the driver fails and says how to get one; this only saves the trip.
install_browser() {
  [[ -n ${CHROME:-} ]] && return
  for name in chromium chromium-browser google-chrome google-chrome-stable chrome; do
    has "$name" && return
  done
  try_debian_package chromium
}

# The same holds for the tests of Java.
install_java() { has javac || [[ -n ${JAVA_HOME:-} ]] || try_debian_package default-jdk-headless; }

try_debian_package() {
  [[ $EUID == 0 ]] && has apt-get || return 0
  say "installing $1"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends "$1" ||
    say "$1 could not be installed"
}

run_tests() {
  install_browser
  install_java
  if has npm; then install_node_tools; fi
  # go test hides a skip, so the browser tests write theirs here.
  ROBOTWORLD_SKIPS=$(mktemp)
  export ROBOTWORLD_SKIPS
  trap 'sort -u "$ROBOTWORLD_SKIPS" >&2; rm "$ROBOTWORLD_SKIPS"' EXIT
  say "testing; the results come after the browser tests, which take a few minutes"
  # The browser tests take longest, so they begin first; and they often wait, so one more runs than there are cores.
  # On a slow machine they outlast the default timeout. Vetting is lint's job.
  GOGC=$RELAXED_GC go test -vet=off -timeout 30m -parallel $(($(getconf _NPROCESSORS_ONLN) + 1)) "$@" ./web/e2e ./...
}

run_linters() {
  local unformatted golangci_lint actionlint ruff mypy
  local -x GOGC=$RELAXED_GC
  unformatted=$(gofmt -l ./*/)
  [[ -z $unformatted ]] || fail "gofmt would change:"$'\n'"$unformatted"

  golangci_lint=$(pinned_tool go github.com/golangci/golangci-lint/v2/cmd/golangci-lint $GOLANGCI_LINT_VERSION)
  say "linting Go for this machine"
  go vet ./...
  "$golangci_lint" run ./...
  say "linting Go for the browser"
  local in_browser=(./app/... ./engine/... ./web/bench/bare)
  # With the build's own -trimpath, what is compiled here serves the starter's page too.
  local wasm=(env GOOS=js GOARCH=wasm GOFLAGS="${GOFLAGS:-} -trimpath")
  "${wasm[@]}" go vet "${in_browser[@]}"
  "${wasm[@]}" "$golangci_lint" run "${in_browser[@]}"

  say "linting the workflow"
  actionlint=$(pinned_tool go github.com/rhysd/actionlint/cmd/actionlint $ACTIONLINT_VERSION)
  "$actionlint" .github/workflows/*.yml

  say "linting Python"
  ruff=$(pinned_tool python ruff $RUFF_VERSION)
  mypy=$(pinned_tool python mypy $MYPY_VERSION)
  "$ruff" check --no-cache --quiet --config web/python/pyproject.toml .
  (cd web/python && "$mypy" --cache-dir=../../.tools/mypy-cache --no-error-summary .)

  say "linting JavaScript"
  has npm || fail "checking JavaScript needs Node.js 20 or later, with npm: https://nodejs.org"
  install_node_tools
  npm run --prefix web --silent lint
}

run_benchmarks() {
  install_browser
  try_node_tools
  go run ./web/bench "$@"
}

write_starter() {
  local usage="usage: ./build.sh starter FOLDER [go | python | java] [-site ADDRESS]"
  [[ $# -ge 1 && -n $1 && $1 != -* ]] || fail "$usage"
  local folder=$1
  [[ $folder == /* ]] || folder=$called_from/$folder
  case "${2:-go}" in
    go) [[ $# -le 2 ]] || fail "$usage"; go run ./web/internal/starter "$folder" ;;
    python | java) go run ./web/internal/handout "${@:3}" "$folder" "$2" ;;
    *) fail "$usage" ;;
  esac
}

# The checker takes this script's place, so that it gets Ctrl+C, and no process is left with a secret in its arguments.
run_checker() {
  local checker=$PWD/.tools/check.exe # Windows needs the ending, and no other system minds it
  go build -o "$checker" ./web/check || exit 2
  cd "$called_from"
  exec "$checker" "$@"
}

case "${1:-}" in
  "" | -*) try_node_tools; go run ./web/pack "$@" ;;
  serve) try_node_tools; exec go run ./web/pack -serve "${@:2}" ;;
  test) run_tests "${@:2}" ;;
  lint) run_linters ;;
  bench) run_benchmarks "${@:2}" ;;
  starter) write_starter "${@:2}" ;;
  check) run_checker "${@:2}" ;;
  *) fail "usage: ./build.sh [serve | test | lint | bench | check] [flags], or ./build.sh starter FOLDER [LANGUAGE]" ;;
esac
