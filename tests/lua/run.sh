#!/bin/sh
# Runs each function of the tables that the given Lua files return, in the compiler's own host.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
# shellcheck source=tests/harness.sh
. "$here/../harness.sh"

for file; do
  for name in $(sed -n 's/^function tests\.\([a-z0-9_]*\)()$/\1/p' "$file" | tr '\n' ' '); do
    sed "s/^return tests\$/tests.$name()/" "$file" >"$scratch/${file##*/}"
    outcome=0
    "${COZYC%/*}/run-lua" "$scratch/${file##*/}" || outcome=1
    record "${file##*/} $name" "$outcome"
  done
done
summarise
