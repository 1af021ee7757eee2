#!/usr/bin/env bash
# Times whole programs. Usage, under an X server: processes.sh BIN_FOLDER
set -euo pipefail
bin=$1
art=$(dirname "$0")/../../projects/dungeon/art
work=$(mktemp -d)
export XDG_CONFIG_HOME=$work/config XDG_STATE_HOME=$work/state QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$work
trap 'jobs -p | xargs -r kill; rm -rf "$work"' EXIT

# The editor names its project in the title once the first frame has been shown.
start_editor() {
  "$bin/sconce-editor" &
  editor=$!
  until window=$(xdotool search --name 'example - Sconce' 2>/dev/null); do
    kill -0 "$editor" # An editor that has died would be waited on for ever.
    sleep 0.005
  done
}

stop_editor() {
  kill "$editor"
  wait "$editor" || true
}

cpu_ticks() { awk '{ print $14 + $15 }' "/proc/$editor/stat"; }

times=()
for _ in 1 2 3 4 5; do
  began=$(date +%s%N)
  start_editor
  times+=($((($(date +%s%N) - began) / 1000000)))
  stop_editor
done
echo "Editor, launch to first frame: ${times[*]} ms"

start_editor
xdotool windowfocus --sync "$window" mousemove 600 400 key Return sleep 2
before=$(cpu_ticks)
sleep 5
echo "Editor, paused and untouched for 5 s: $((($(cpu_ticks) - before) * 1000 / $(getconf CLK_TCK))) ms of CPU"
stop_editor

cp "$art"/tiles.* "$art/hall.tmx" "$work"
awk 'BEGIN {
  srand(1)
  print "<map orientation=\"orthogonal\" width=\"256\" height=\"256\" tilewidth=\"16\" tileheight=\"16\">"
  print "<tileset firstgid=\"1\" source=\"tiles.tsx\"/><layer width=\"256\" height=\"256\"><data encoding=\"csv\">"
  for (i = 1; i <= 65536; i++) printf "%d%s", 1 + int(rand() * 150), i < 65536 ? "," : ""
  print "</data></layer></map>"
}' >"$work/large.tmx"
for map in hall large; do
  hyperfine --shell=none --style=none --warmup 1 --min-runs 5 --export-csv "$work/times.csv" \
    -n ours "'$bin/sconce' render '$work/$map.tmx' --mode none -o '$work/ours.png'" \
    -n theirs "tmxrasterizer --no-smoothing '$work/$map.tmx' '$work/theirs.png'"
  # The fourth column is the median, in seconds.
  awk -F, -v map="$map" -v ours="$(stat -c %s "$work/ours.png")" -v theirs="$(stat -c %s "$work/theirs.png")" '
    { ms[$1] = 1000 * $4 }
    END { printf "Map to PNG, %s: %.1f ms and %d bytes; tmxrasterizer %.1f ms and %d bytes\n", map, ms["ours"], ours, ms["theirs"], theirs }
  ' "$work/times.csv"
done
