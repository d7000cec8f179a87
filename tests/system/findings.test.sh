# shellcheck shell=sh
# Every finding has an explanation, a case that gives it, and a near miss that does not.

explained() { cozyc explain | cut -d' ' -f1; }

in_sessions() { cat "$ROOT"/golden/*/*/session | grep '^[$>] ' | grep -oE "$1 [a-z-]+" | cut -d' ' -f2 | sort -u; }

test_each_code_in_the_source_is_explained_and_no_other() {
  explained >known
  {
    find "$ROOT/compiler" -name '*.c' -exec cat {} + | tr '\n' ' ' |
      grep -oE 'diag_(error|report)\([^"]*"[a-z-]+"' | grep -oE '"[a-z-]+"'
    find "$ROOT/lua" -name '*.lua' -exec cat {} + | tr '\n' ' ' | tr -s ' ' |
      grep -oE '(code = [^,]*|code, finding\.[a-z]+ = "[a-z-]+"| format\( ?"[a-z-]+")' |
      grep -oE '"[a-z]+(-[a-z]+)*"'
    grep -rhoE '(^|[ {])code: "?[a-z-]+' "$ROOT/schemas" | sed 's/.*code: //'
  } | tr -d '"' | grep -vx -e policy -e code | sort -u >used
  diff known used
}

test_each_explanation_says_what_breaks_and_how_to_mend_it() {
  for code in $(explained); do
    exits 0 cozyc explain "$code"
    [ "$(grep -A1 -E '^(What breaks|How to mend it)$' said | grep -c '^  [^ ]')" = 2 ]
  done
}

# No input is known to give internal-error. tests/unit/host.c provokes it.
test_each_code_has_a_case_and_a_near_miss() {
  explained | grep -vx internal-error >known
  for verb in finds spares; do
    in_sessions "$verb" | comm -23 known - >lacking
    diff /dev/null lacking
  done
}
