# shellcheck shell=bash
# What the scripts here start with. `work` is a folder that goes when the script ends, as do its jobs.
set -euo pipefail
work=$(mktemp -d)
trap 'jobs -p | xargs -r kill; chmod -R u+w "$work"; rm -rf "$work"' EXIT

fail() {
  echo "$1" >&2
  exit 1
}
