# shellcheck shell=sh
# The language server at its limits, and the schema for editors without it.
# shellcheck source=tests/golden/editor.sh
. "$ROOT/tests/golden/editor.sh"

# A request that is so many bytes long.
padded() {
  message='{"jsonrpc":"2.0","id":1,"method":"long"}'
  printf 'Content-Length: %s\r\n\r\n%s' "$1" "$message"
  head -c $(($1 - ${#message})) /dev/zero | tr '\0' ' '
}

test_the_limit_of_a_message() {
  { padded 50331648 && printf 'Content-Length: 50331649\r\n\r\n{}' && request next; } | serve >said
  said "no method \`long"
  said 'this message is past the limit of 50331648 bytes'
  said "no method \`next"
}

test_the_limit_of_lines_that_completion_mends() {
  for count in 16 17; do
    { opens a.spec "na$(seq "$count" | sed 's/.*/\\n@/' | tr -d '\n')" && asks completion a.spec 0 2; } | serve >"after$count"
  done
  grep -q label:name after16
  grep -qF 'result:[]' after17
}

test_the_schema_has_releases_packages_and_codes() {
  cozyc schema >said
  said '"1.4.0"'
  said '"external-dns"'
  said '"range-overlap"'
}
