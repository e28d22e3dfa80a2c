#!/usr/bin/env bash
# ./build.sh        writes dist/site/ and dist/sous-le-capot.zip
# ./build.sh play   builds, and serves on this computer
# ./build.sh test   runs every check
# ./build.sh bench  measures speed and size in Chromium
# ./build.sh lock   pins the latest release of each library in requirements.txt
set -euo pipefail
cd "$(dirname "$0")"
version=$(cat .python-version)

say() { printf '\033[1m== %s\033[0m\n' "$*" >&2; }
fail() { printf 'build.sh: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }
is_right() { "$1" -c "import sys; sys.exit(not sys.version.startswith('$version.'))" 2>/dev/null; }

# Prints the path of the Python that the browser runs too, installing it if need be.
find_python() {
  local candidate own=$PWD/.python
  for candidate in "python$version" python3 "$own/bin/python" \
    "${PYENV_ROOT:-$HOME/.pyenv}/versions/$version"*/bin/python; do
    if is_right "$candidate"; then echo "$candidate"; return; fi
  done
  say "Installing Python $version"
  if has micromamba; then
    micromamba create -y -q -p "$own" -c conda-forge "python=$version" pip >&2
    echo "$own/bin/python"
    return
  fi
  if ! has uv; then
    python3 -m pip install -q --target "$own" uv >&2 ||
      fail "Python $version is missing. Install it, or install uv, which can fetch it."
    PATH=$own/bin:$PATH
  fi
  uv python install --no-bin "$version" >&2 && uv python find "$version"
}

set_up() {
  if ! is_right .venv/bin/python; then
    local python
    python=$(find_python)
    "$python" -m venv --clear .venv || fail "Python's venv module is missing: install python$version-venv."
  fi
  if ! cmp -s requirements.txt .venv/requirements.txt; then
    say "Installing the libraries"
    .venv/bin/python -m pip install --require-hashes -r requirements.txt | grep -E '^(Collecting|Successfully)' ||
      [ "${PIPESTATUS[0]}" = 0 ]
    cp requirements.txt .venv/
  fi
  PATH=$PWD/.venv/bin:$PATH
}

# need COMMAND... installs the Debian packages of the same names, where they are missing.
need() {
  local tool missing=() as_root=()
  for tool in "$@"; do has "$tool" || missing+=("${tool/Xvfb/xvfb}"); done
  [ ${#missing[@]} = 0 ] && return
  has apt-get || fail "Please install ${missing[*]} with your system's package manager."
  say "Installing ${missing[*]}"
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

task=${1:-build}
shift || true
case $task in
  build) set_up; python -m web.build build "$@" ;;
  play) set_up; exec python -m web.build serve "$@" ;;
  test)
    set_up
    need npm git chromium firefox-esr Xvfb xdotool
    say "Style, types and layers"
    ruff check .
    ruff format --check .
    mypy --num-workers 2
    lint-imports
    python -m web.build build
    say "Tests"
    pytest -q -n 2 --ignore tests/browser "$@"
    pytest -q tests/browser
    ;;
  bench) set_up; need npm chromium; python -m benchmark "$@" ;;
  lock)
    set_up
    uv pip compile -q --upgrade --universal --generate-hashes --no-header --no-annotate \
      --extra web --group dev pyproject.toml -o requirements.txt
    ;;
  *) fail "Unknown task '$task'. Use none, play, test, bench or lock." ;;
esac
