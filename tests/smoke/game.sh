#!/usr/bin/env bash
# Installs a build, and builds and plays the example game against that alone. Usage: game.sh BUILD_FOLDER
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

# The tree must not depend on where it was installed.
cmake --install "$1" --prefix "$work/first" >/dev/null
prefix="$work/moved here"
mv "$work/first" "$prefix"
sconce=$prefix/bin/sconce
dungeon=$prefix/share/sconce/projects/dungeon/dungeon.sconce.json

[[ $(ls "$prefix/include") == sconce ]] || fail "headers were installed outside include/sconce"
if grep -rE '^#include ("|<.*[./])' "$prefix/include" | grep -vE '"sconce/|<nlohmann/'; then
  fail "the installed headers may need no other library's but nlohmann's"
fi

cmake -S "$prefix/share/doc/sconce/examples/game" -B "$work/game" -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build "$work/game"

# Succeeds if the game shows, after these moves, what the command draws for that view.
# Usage: plays_as MOVES [VIEW]...
plays_as() {
  "$work/game/game" "$dungeon" "$work/played.png" <<<"$1" || fail "the game failed"
  "$sconce" render "$dungeon" -o "$work/rendered.png" "${@:2}" || fail "the command failed"
  # The same pixels can be stored in more than one way.
  for picture in played rendered; do
    "$sconce" render "$work/$picture.png" --mode none -o "$work/$picture-pixels.png" || fail "$picture.png is bad"
  done
  cmp -s "$work/played-pixels.png" "$work/rendered-pixels.png"
}

# A full stop only passes the time.
plays_as sa. --input 0-15:down,16-31:left --tick 48 || fail "the game's picture differs from the command's"
if plays_as sat --input 0-15:down,16-31:left --tick 48; then fail "the torch changed nothing"; fi
