#!/usr/bin/env bash
# Checks what `./run package` made, and works the editor from the archive. Usage: packages.sh PACKAGES_FOLDER
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

# Usage: holds FOLDER FILE...
holds() {
  for file in "${@:2}"; do [[ -s $1/$file ]] || fail "$1 lacks $file"; done
}

dpkg-deb --extract "$1"/*.deb "$work/deb"
archive="$work/unpacked here"
mkdir "$archive"
tar -xf "$1"/*.tar.gz -C "$archive" --strip-components=1
chmod -R a-w "$archive"

for tree in "$work/deb/usr" "$archive"; do
  holds "$tree" bin/sconce-editor share/{applications/sconce.desktop,icons/hicolor/64x64/apps/sconce.png} \
    share/doc/sconce/{copyright,licences/{fonts-inter,fonts-fork-awesome,libimgui-dev,libtinygltf-dev}.txt}
  "$tree/bin/sconce" export "$tree/share/sconce/projects/dungeon/dungeon.sconce.json" --to pce-rom -o "$work/game.pce"
  holds "$work" game.pce
  rm "$work/game.pce"
done

if { dpkg-deb --contents "$1"/*.deb && tar -tvf "$1"/*.tar.gz; } | grep -vE '^(-.{6}r|[dl].{6}r.x)'; then
  fail "other users cannot read the above"
fi

depends=$(dpkg-deb --field "$1"/*.deb Depends)
[[ $depends == *libglfw3* && $depends == *libgl1* && $depends != *-dev* ]] || fail "the .deb depends on $depends"
[[ ! -e $work/deb/usr/lib ]] || fail "the .deb holds libraries"

holds "$archive" share/doc/sconce/licences/libglfw3.txt
if ldd "$archive"/bin/* | grep -F '=>' | grep -vF "=> $archive/" |
  grep -vE '^\s*lib(c|m|dl|pthread|stdc\+\+|gcc_s|z|zstd|X11|Xau|Xdmcp|xcb|bsd|md)\.so'; then
  fail "the archive takes the above from the system"
fi
xvfb-run -a -s '-noreset -screen 0 1440x900x24' bash "$(dirname "$0")/window.sh" "$archive/bin"
echo "packages: no faults"
