#!/usr/bin/env bash
# Works the real editor in a real window. Usage, under an X server: window.sh BIN_FOLDER
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"
bin=$1
export XDG_CONFIG_HOME=$work/config XDG_STATE_HOME=$work/state XDG_RUNTIME_DIR=$work

# Waits until the editor's title matches.
window_titled() {
  timeout 40 xdotool search --sync --onlyvisible --name "$1" || fail "no window is titled $1"
}

if message=$(env -u DISPLAY -u WAYLAND_DISPLAY "$bin/sconce-editor" 2>&1); then fail "it started with no display"; fi
[[ $message == *"no display"* && $message != *$'\n'* ]] || fail "with no display it said: $message"

"$bin/sconce-editor" &
editor=$!
xdotool windowfocus --sync "$(window_titled '^Dungeon example - Sconce$')"

# Add a light in the middle of the canvas, save under a new name, and quit.
xdotool key t mousemove 680 650 click 1
window_titled '^\*Dungeon example' >/dev/null
xdotool key ctrl+s sleep 1 type "$work/smoke"
xdotool key Return
window_titled '^smoke - Sconce$' >/dev/null
xdotool key ctrl+q
wait "$editor"

grep -q '"name": "Light 1"' "$work/smoke.sconce.json" || fail "the new light was not saved"
"$bin/sconce" check "$work/smoke.sconce.json"
