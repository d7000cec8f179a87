#!/bin/sh
# Installs what `make` and `make test` need, if anything is missing.
set -eu

has() { command -v "$1" >/dev/null 2>&1; }

has_lua() {
  for name in lua5.4 lua-5.4 lua54 lua; do
    pkg-config --exists "$name >= 5.4" "$name < 5.5" && return
  done
}

has_unistring() {
  echo '#include <unistr.h>' | "${CC:-cc}" ${HOMEBREW_PREFIX:+"-I$HOMEBREW_PREFIX/include"} -E - >/dev/null 2>&1
}

is_complete() {
  has "${CC:-cc}" && has diff && has find && has awk && has pkg-config &&
    pkg-config --exists yaml-0.1 libpcre2-8 jansson liblz4 zlib cmocka && has_lua && has_unistring
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

if is_complete; then
  exit
elif has apt-get; then
  as_root apt-get update -q
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends \
    gcc libc6-dev pkg-config libyaml-dev libpcre2-dev liblz4-dev zlib1g-dev libunistring-dev libjansson-dev liblua5.4-dev libcmocka-dev
elif has dnf; then
  as_root dnf install -y gcc pkgconf-pkg-config libyaml-devel pcre2-devel lz4-devel zlib-devel lua-devel \
    libunistring-devel jansson-devel libcmocka-devel diffutils findutils gawk
elif has apk; then
  as_root apk add gcc musl-dev pkgconf yaml-dev pcre2-dev lz4-dev zlib-dev libunistring-dev jansson-dev lua5.4-dev \
    cmocka-dev diffutils
elif has brew; then
  brew install pkgconf libyaml pcre2 lz4 libunistring jansson lua@5.4 cmocka
  is_complete || brew link --force lua@5.4
fi

is_complete || {
  echo 'Install a C compiler, pkg-config, and the headers of libyaml, PCRE2, LZ4, zlib, libunistring, Jansson, Lua 5.4 and cmocka.' >&2
  exit 1
}
