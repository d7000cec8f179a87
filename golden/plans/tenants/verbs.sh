# shellcheck shell=sh

# new LINE... writes new.spec, which lays the lines over old.spec.
new() { write new.spec 'extends: old.spec' "$@"; }

brief() { grep '^error\|^warning\|^note\[data\|^ *= '; }
