#!/usr/bin/env bash
# Runs clang-tidy on every unit of a build, less those that passed before with the same text, headers and rules.
# Most of its time goes on library headers, so the build is a unity one, with a unit for each folder.
# Usage: tidy.sh BUILD_FOLDER
set -euo pipefail
cd "$(dirname "$0")/.."
export build=$1 passed=${XDG_CACHE_HOME:-$HOME/.cache}/sconce/tidy
mkdir -p "$passed"

tidy() {
  local files stamp
  # The example game reaches core's headers through a link, by their installed names.
  mapfile -t files < <(g++ -std=c++20 -MM -MG -nostdinc -I. -I"$build/tests/include" "$1" |
    sed 's|[^ ]*/include/sconce/||g' | grep -oE '(core|app|tests|examples)/[a-z0-9_/]+\.[ch]pp')
  stamp=$passed/$(cat .clang-tidy "${files[@]}" | sha256sum | cut -c1-40)
  [[ -e $stamp ]] && return
  if ! output=$(clang-tidy-19 -p "$build" --config-file=.clang-tidy --quiet --extra-arg=-Wno-unknown-warning-option "$1" 2>&1); then
    echo "$output"
    return 1
  fi
  touch "$stamp"
}
export -f tidy

# Embedded files and the OpenGL loader are generated.
sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' "$build/compile_commands.json" | grep -vE '/(embedded|glad)/' |
  xargs -d '\n' -P "$(nproc)" -I{} bash -c 'tidy "$@"' _ {}
echo "clang-tidy: no findings"
