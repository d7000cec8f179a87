# shellcheck shell=sh
# The manual against the program.

test_reference_pages_are_current() {
  for page in commands fields findings; do
    cozyc manual "$page" | diff "$ROOT/docs/$page.md" -
  done
}

test_examples_of_findings_are_current() {
  sh "$ROOT/tools/make-examples.sh" | diff "$ROOT/schemas/examples.yaml" -
}

# A fence names the file that it shows, as in ```yaml cluster.spec. A page's files share a folder.
extract() {
  awk '/^```/ { if (inside) close(file); inside = !inside; file = inside ? $2 : ""; next }
    file { print >file }' "$1"
}

check_examples() (
  cd "$(mktemp -d ./page.XXXXXX)" || exit
  extract "$1"
  for example in *.spec; do
    case $example in
    '*.spec') ;;
    wrong*)
      exits 1 cozyc check "$example"
      grep . said | diff "${example%.spec}.txt" -
      ;;
    *) exits 0 cozyc build --strict "$example" ;;
    esac
  done
)

test_examples_build() {
  for page in "$ROOT/README.md" "$ROOT"/docs/*.md; do check_examples "$page"; done
  [ "$(find . -name cozyc.lock | wc -l)" -ge 5 ]
}

test_every_yaml_example_names_its_file() {
  exits 1 grep -x '```yaml' "$ROOT/README.md" "$ROOT"/docs/*.md
}

anchors() { sed -n 's/^##* //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9\n-'; }

test_links_lead_somewhere() {
  for page in "$ROOT/README.md" "$ROOT"/docs/*.md; do
    grep -oE '\]\([^:)]+\)' "$page" | tr -d ']()' | while IFS='#' read -r target anchor; do
      target=${page%/*}/${target:-${page##*/}}
      ls -d "$target"
      [ -z "$anchor" ] || anchors "$target" | grep -x "$anchor"
    done
  done
}

test_the_readme_leads_to_each_page() {
  for page in "$ROOT"/docs/*.md; do grep -F "(docs/${page##*/})" "$ROOT/README.md"; done
}
