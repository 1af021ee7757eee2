#!/usr/bin/env bash
# Runs clang-tidy on every source, less those that passed before with the same text, headers and rules.
# Usage: tidy.sh BUILD_FOLDER
set -euo pipefail
cd "$(dirname "$0")/.."
export build=$1 passed=${XDG_CACHE_HOME:-$HOME/.cache}/sconce/tidy
mkdir -p "$passed"

tidy() {
  local files stamp
  mapfile -t files < <(g++ -std=c++20 -MM -MG -nostdinc -I. "$1" | grep -oE '(core|app|tests)/[a-z0-9_/]+\.[ch]pp')
  stamp=$passed/$(cat .clang-tidy "${files[@]}" | sha256sum | cut -c1-40)
  [[ -e $stamp ]] && return
  if ! output=$(clang-tidy-19 -p "$build" --quiet --extra-arg=-Wno-unknown-warning-option "$1" 2>&1); then
    echo "$output"
    return 1
  fi
  touch "$stamp"
}
export -f tidy

find core app tests -name '*.cpp' -print0 | xargs -0 -P "$(nproc)" -I{} bash -c 'tidy "$@"' _ {}
echo "clang-tidy: no findings"
