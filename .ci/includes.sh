#!/usr/bin/env bash
# Holds includes to one direction: each folder may include itself and those before it in its chain.
set -euo pipefail
cd "$(dirname "$0")/.."
status=0

# Usage: forbid FOLDER PATTERN
forbid() {
  if grep -rnE "^#include [\"<]($2)" "$1"; then
    echo "$1 may not include the above" >&2
    status=1
  fi
}

chain=(core/{base,color,paint,formats,project,scene,modes,pipeline} app/{editor,ui,platform})
for i in "${!chain[@]}"; do
  for later in "${chain[@]:i+1}" app/cli tests; do forbid "${chain[i]}" "$later/"; done
done
forbid app/cli 'app/(editor|ui|platform)/|tests/'
for folder in core app/editor app/cli; do forbid "$folder" 'imgui|GLFW|glad'; done
forbid app/ui 'GLFW|glad'

for mode in core/modes/*/; do
  for other in core/modes/*/; do [[ $mode == "$other" ]] || forbid "$mode" "$other"; done
  # Outside a mode, only the list of modes and the mode's own editor extras know of it.
  if grep -rnF "#include \"$mode" core app | grep -vE "^($mode|core/modes/modes\.cpp|app/ui/modes/)"; then
    echo "only app/ui/modes and the list of modes may include $mode" >&2
    status=1
  fi
done
exit "$status"
