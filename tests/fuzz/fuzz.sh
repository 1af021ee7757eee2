#!/usr/bin/env bash
# Builds the fuzz targets with clang, ASan and UBSan, and runs one of them, or each in turn.
# The inputs that reached new code are kept for the next run, and so is each input that broke something.
# Usage: fuzz.sh [TARGET] [SECONDS]
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
build=$root/build/fuzz
fuzzer=$build/bin/sconce_fuzz

if [[ ${1:-} =~ ^[0-9]+$ ]]; then set -- "" "$@"; fi
seconds=${2:-600}
if (($# > 2)) || [[ ! $seconds =~ ^[1-9][0-9]*$ ]]; then
  echo "Usage: ./run fuzz [TARGET] [SECONDS]" >&2
  exit 2
fi

cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING -DCMAKE_UNITY_BUILD=ON -DCMAKE_C_COMPILER=clang-19 \
  -DCMAKE_CXX_COMPILER=clang++-19 -DSCONCE_TESTS=ON -DSCONCE_EDITOR=OFF -DSCONCE_SANITIZE=ON -DCMAKE_BUILD_TYPE=Debug \
  "-DCMAKE_CXX_FLAGS_DEBUG=-O1 -gline-tables-only -fsanitize=fuzzer-no-link -DHWY_COMPILE_ONLY_STATIC" >/dev/null
cmake --build "$build" --target sconce_fuzz

known=$(env -u SCONCE_FUZZ_TARGET "$fuzzer")
if [[ -n ${1:-} ]] && ! grep -qxF -e "$1" <<<"$known"; then
  echo "$1 is not a target; give one of: ${known//$'\n'/, }" >&2
  exit 2
fi

status=0
for target in ${1:-$known}; do
  export SCONCE_FUZZ_TARGET=$target
  work=$build/runs/$target
  rm -rf "$work/finds"
  mkdir -p "$work"/{corpus,finds}
  SCONCE_FUZZ_SEEDS=$work/corpus "$fuzzer"
  echo "Fuzzing $target for $seconds s; the log is $work/log"
  # Forking lets the run go on after a find, but passes over any kept input that fails, so those are tried first.
  options=(-artifact_prefix="$work/finds/" -timeout=60 -rss_limit_mb=3000 -max_len=8192)
  "$fuzzer" "${options[@]}" -runs=0 "$work/corpus" >"$work/log" 2>&1 || status=1
  "$fuzzer" "${options[@]}" -fork=1 -ignore_crashes=1 -max_total_time="$seconds" "$work/corpus" >>"$work/log" 2>&1 || status=1
  grep -a '^#[0-9]*: cov' "$work/log" | tail -n 1 || true
  for find in "$work"/finds/{crash,leak,oom,timeout}-*; do
    [[ -e $find ]] || continue
    echo "Found: SCONCE_FUZZ_TARGET=$target '$fuzzer' '$find'"
    status=1
  done
done
exit "$status"
