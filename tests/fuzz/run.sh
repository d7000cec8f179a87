#!/bin/sh
# run.sh FOLDER SECONDS [TARGET...] runs FOLDER/fuzzer on each target, from the golden files.
set -eu
folder=$1 seconds=$2
shift 2
[ $# -gt 0 ] || set -- spec lock lsp packages k0sctl k3s inventory ini

seeds() {
  case $1 in
  spec) ls golden/clusters/*/cluster.spec ;;
  lsp) ls golden/clusters/*/cluster.spec tests/fuzz/messages.jsonl ;;
  lock) ls golden/clusters/*/out/*/cozyc.lock ;;
  packages) ls golden/files/packages/*.yaml golden/clusters/*/out/*/platform/*.yaml ;;
  k0sctl) ls golden/files/k0sctl/*.yaml golden/clusters/*/out/*/k0s/*.yaml ;;
  k3s) ls golden/files/k3s/*/config.yaml golden/files/k3s/agent.yaml golden/clusters/*/out/shop/k3s/*/*.yaml ;;
  inventory) ls golden/files/inventory/*.yaml golden/clusters/k*-*/out/*/ansible/inventory.yaml ;;
  ini) ls golden/files/inventory/site/*.ini ;;
  esac
}

# The dictionary is the words of the sessions, which hold every field and many wrong values.
{
  cat golden/*/*/session | grep '^\$' | grep -oE '[A-Za-z0-9][A-Za-z0-9_./+=-]{2,30}(: )?' | sort -u
  printf '%s\n' null '{}' '[]' '{{ x }}' '!vault ' '&a ' '*a' '<<: ' '..' '+: ' '---' '- ' true 0
} | sed 's/.*/"&"/' >"$folder/words"

for target; do
  mkdir -p "$folder/corpus/$target"
  seeds "$target" | while read -r seed; do cp "$seed" "$folder/corpus/$target/$(echo "$seed" | tr / -)"; done
  FUZZ_TARGET=$target "$folder/fuzzer" -seed=1 -max_total_time="$seconds" -timeout=20 -max_len=8192 \
    -dict="$folder/words" -artifact_prefix="$folder/$target-" "$folder/corpus/$target" \
    >"$folder/$target.log" 2>&1 || { tail -n 40 "$folder/$target.log" && exit 1; }
  echo "$target: $(tail -n 1 "$folder/$target.log")"
done
