#!/bin/sh
# Runs golden cases: run.sh [--refresh] FOLDER...
#
# A case is a folder with its inputs, a file `session`, and in `out/` the files that it must write.
# In a session, `$ ` starts a command, `> ` continues it, and `# ` starts a comment. Each command is
# followed by its output, indented, and by its exit status in brackets unless that is 0.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
# shellcheck source=tests/harness.sh
. "$here/../harness.sh"

refresh=''
if [ "${1-}" = --refresh ]; then refresh=yes && shift; fi

run_case() {
  work=$scratch/case
  rm -rf "$work" "$scratch/broken"
  cp -R "$1" "$work"
  rm -rf "$work/out"
  # A case can have verbs of its own.
  { [ ! -f "$1/verbs.sh" ] || cat "$1/verbs.sh"; } >"$scratch/script"
  awk -f "$here/session.awk" "$1/session" >>"$scratch/script"
  (cd "$work" && here=$here broken=$scratch/broken sh -c '. "$here/verbs.sh" && . "$1"' sh "$scratch/script") \
    >"$scratch/session" </dev/null
  # The runner is the same in each, and the bed runs it. The lock's digest still shows a change.
  for script in "$work"/out/*/scripts/bootstrap.sh; do
    [ ! -e "$script" ] || { awk -f "$here/commands.awk" "$script" >"${script%.sh}.steps" && rm "$script"; }
  done
  # So is all of dump.sh but the cluster's name, and `make interop` runs it.
  rm -f "$work"/out/*/scripts/dump.sh
  if [ -e "$scratch/broken" ]; then
    cat "$scratch/broken"
    return 1
  elif [ -n "$refresh" ]; then
    rm -rf "$1/out"
    cp "$scratch/session" "$1/session"
    [ ! -d "$work/out" ] || cp -R "$work/out" "$1/out"
  fi
  diff -u "$1/session" "$scratch/session" || return 1
  if [ -d "$1/out" ] || [ -d "$work/out" ]; then diff -ru "$1/out" "$work/out"; fi
}

for folder; do
  outcome=0
  run_case "${folder%/}" || outcome=1
  record "${folder%/}" "$outcome"
done
summarise
