# shellcheck shell=sh
# No C module depends on itself through others, nor does any folder of them.

# Reads "user used" pairs. tsort names a circle on its standard error.
has_no_circle() {
  tsort >order 2>circle || true
  cat circle
  [ -s order ] && [ ! -s circle ]
}

# Prints "user used" for each #include, as modules: diag/diag value/value.
includes() {
  (cd "$ROOT/compiler" && grep '^#include "' -- */*.[ch]) |
    sed 's/\.[ch]:#include "/ /; s/\.h"$//'
}

test_no_circle_of_includes() {
  includes | has_no_circle
}

test_no_circle_of_folders() {
  includes | sed 's|/[^ ]*||g' | has_no_circle
}

# Several modules may share a header, so ask the object files too.
test_no_circle_of_calls() {
  (cd "$ROOT" && ls compiler/*/*.c) | sed 's/c$/o/' | (cd "${COZYC%/*}" && xargs nm -A -P -g) >symbols
  awk 'NR == FNR { if ($3 != "U") home[$2] = $1; next } $3 == "U" && $2 in home { print $1, home[$2] }' \
    symbols symbols | has_no_circle
}

test_a_circle_is_noticed() {
  printf '%s\n' 'a b' 'b c' 'c a' >pairs
  exits 1 has_no_circle <pairs
}
