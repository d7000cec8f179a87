#!/bin/sh
# run.sh FOLDER SECONDS [TARGET...] runs FOLDER/fuzzer on each target, for that many seconds in all.
# Each case of golden/files/ is a target, whose files are its seeds.
set -eu
folder=$1 seconds=$2
shift 2
# shellcheck disable=SC2046 # one word for each case
[ $# -gt 0 ] || set -- spec lock dump lsp $(ls golden/files)
seconds=$((seconds > $# ? seconds / $# : 1))

# archive PATH prints a file, or all below a folder, as target.c unpacks them.
archive() (
  cd "${1%/*}"
  find "${1##*/}" -type f | sort | while read -r file; do echo "@@ $file" && cat "$file"; done
)

copy() { for file; do cp "$file" "$corpus/$(echo "$file" | tr / -)"; done; }

seed() {
  case $1 in
  spec) copy golden/clusters/*/cluster.spec ;;
  lock) copy golden/clusters/*/out/*/cozyc.lock ;;
  dump) copy golden/commands/drift/*.yaml ;;
  lsp) copy golden/clusters/*/cluster.spec tests/fuzz/messages.jsonl ;;
  *)
    for sample in "golden/files/$1"/*; do
      case $sample in */out | */session | *.spec | *.sh) ;; *) archive "$sample" >"$corpus/${sample##*/}" ;; esac
    done
    ;;
  esac
}

# The dictionary is the words of the sessions, which hold every field and many wrong values.
{
  cat golden/*/*/session | grep '^\$' | grep -oE '[A-Za-z0-9][A-Za-z0-9_./+=-]{2,30}(: )?' | sort -u
  printf '%s\n' null '{}' '[]' '{{ x }}' '!vault ' '&a ' '*a' '<<: ' '..' '+: ' '---' '- ' true 0
} | sed 's/.*/"&"/' >"$folder/words"

for target; do
  corpus=$folder/corpus/$target
  rm -rf "$folder/files" && mkdir -p "$folder/files" "$corpus"
  seed "$target"
  FUZZ_TARGET=$target FUZZ_FOLDER=$folder/files \
    "$folder/fuzzer" -seed=1 -max_total_time="$seconds" -timeout=20 -max_len=32768 \
    -dict="$folder/words" -artifact_prefix="$folder/$target-" "$corpus" \
    >"$folder/$target.log" 2>&1 || { tail -n 40 "$folder/$target.log" && exit 1; }
  echo "$target: $(tail -n 1 "$folder/$target.log")"
done
