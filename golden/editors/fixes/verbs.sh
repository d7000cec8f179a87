# shellcheck shell=sh
# shellcheck source=tests/golden/editor.sh
. "${here:?}/editor.sh"

# Prints the edits of the quick fixes for a.spec as `LINE FROM TO TEXT`, the last first.
edits() {
  range="{\"start\":$(place 0 0),\"end\":$(place 99 0)}"
  {
    opens a.spec "$(sed 's/"/\\"/g;s/$/\\n/' a.spec | tr -d '\n')"
    request textDocument/codeAction "{$(about a.spec),\"range\":$range,\"context\":{}}"
  } | serve >/dev/null
  grep '"isPreferred"' answers | sed 's/\\"/"/g' | tr '{' '\n' | awk -F '[:,}]' '
    /^"line"/ { line = $2; from = to; to = $4 }
    sub(/.*"newText":"/, "") && sub(/"}]}}.*/, "") { print line + 1, from, to, $0 }' |
    sort -u | sort -k 1,1nr -k 2,2nr
}

# mends LINE... lays the lines over base.spec and applies each fix. No finding may be left.
mends() {
  vary "$@"
  edits | while read -r line from to text; do
    awk -v line="$line" -v from="$from" -v to="$to" -v text="$text" '
      NR == line { $0 = substr($0, 1, from) text substr($0, to + 1) } 1' a.spec >b.spec
    mv b.spec a.spec
  done
  sed 1d a.spec
  cozyc check --strict a.spec >said 2>&1 || expected "$*: a sound spec, not: $(cat said)"
}

# leaves LINE...: there must be a finding, and no fix.
leaves() {
  vary "$@"
  if cozyc check --strict a.spec 2>/dev/null; then expected "$*: a finding"; fi
  [ -z "$(edits)" ] || expected "$*: no fix"
}
