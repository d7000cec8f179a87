# shellcheck shell=sh
# The output folder and standard output, against what the system itself can do to them.

test_the_same_bytes_whatever_the_locale_and_the_folder() {
  cp -R "$ROOT/golden/clusters/k3s-everything" case
  exits 0 cozyc build case/cluster.spec -o first
  (cd case && LC_ALL=tr_TR.UTF-8 TZ=Asia/Tokyo cozyc build ./cluster.spec -o ../second)
  diff -r first second
}

test_a_file_size_limit_changes_nothing() {
  spec old.spec
  spec new.spec '  w1: {address: 10.0.0.20}'
  exits 0 cozyc build old.spec
  cp -R out before
  status=0
  # The limit would also tear the counts of a coverage build, so they go elsewhere.
  message=$(set +x && ulimit -f 1 && export GCOV_PREFIX="$PWD" && cozyc build new.spec 2>&1) || status=$?
  [ "$status" = 2 ]
  case $message in *'cannot write out/demo/'*) ;; *) return 1 ;; esac
  diff -r before out
}

test_a_folder_that_cannot_be_made() {
  spec a.spec
  touch file
  exits 2 cozyc build a.spec -o file/below
  said 'cannot create file/below/demo'
  exits 2 cozyc build a.spec --depfile file/a.d
  said 'cannot write file/a.d'
  exits 2 cozyc plan a.spec a.spec --script file/rollout.sh
  said 'cannot write file/rollout.sh'
  exits 2 cozyc init file/below
}

test_a_closed_pipe_is_no_success() {
  spec a.spec
  mkfifo closed
  { read -r _ <closed && exits 2 sh -c 'cozyc build a.spec --stdout >&3' 3>&1 && touch noticed; } |
    { exec <&- && echo >closed; }
  [ -e noticed ]
  exits 2 sh -c 'cozyc build a.spec --stdout 1</dev/null'
  said 'cannot write to standard output'
}

test_builds_into_one_folder_take_turns() {
  for name in a b; do
    spec "$name.spec" "  ${name}1..40: {address: 10.0.1.1..40}"
    exits 0 cozyc build "$name.spec" -o "$name"
  done
  for _ in $(seq 15); do
    cozyc build a.spec >/dev/null 2>&1 &
    exits 0 cozyc build b.spec
    wait $!
    diff -r a out >/dev/null || diff -r b out
  done
}

test_no_link_leads_out_of_the_folder() {
  spec a.spec '  w1: {address: 10.0.0.20}'
  spec b.spec
  mkdir outside
  for link in demo demo/k3s demo/k3s/cp1/config.yaml demo/cozyc.lock demo/.cozyc-staging; do
    rm -rf out
    mkdir -p "out/$(dirname "$link")"
    ln -s "$PWD/outside" "out/$link"
    cozyc build a.spec && return 1
    [ -z "$(ls -A outside)" ]
  done
  # A stale file is not removed through a link either.
  rm -rf out
  exits 0 cozyc build a.spec
  mv out/demo/k3s/w1 outside
  ln -s "$PWD/outside/w1" out/demo/k3s/w1
  exits 0 cozyc build b.spec
  [ -f outside/w1/config.yaml ]
}

test_no_name_leads_out_of_the_folder() {
  spec a.spec
  exits 0 cozyc build a.spec
  cp out/demo/README.md victim
  cp out/demo/cozyc.lock lock
  for path in ../../victim "$PWD/victim" k3s/../../../victim .git/config; do
    sed "s|^  README.md:|  $path:|" lock >out/demo/cozyc.lock
    exits 1 cozyc build a.spec
    said bad-lock
  done
  digest=$(sed -n 's/^  README.md: "*\([0-9a-f]*\).*/\1/p' lock)
  cp lock out/demo/cozyc.lock
  mkdir out/demo/.cozyc-staging
  echo "../../victim $digest" >out/demo/.cozyc-staging/journal
  exits 0 cozyc build a.spec
  [ -f victim ]
  for line in '  ../../x: {address: 10.0.0.20}' 'registries: {../x: []}' 'packages: {../x.y: {}}'; do
    spec b.spec "$line"
    exits 1 cozyc build b.spec
  done
  sed 's|name: demo|name: ../x|' a.spec >b.spec
  exits 1 cozyc build b.spec
}

test_findings_keep_their_order_whatever_the_jobs() {
  for number in $(seq 60); do
    spec "$number.spec" "colour$number: red"
    sed "s/name: demo/name: c$number/" "$number.spec" >"c$number.spec"
  done
  exits 1 cozyc check c*.spec
  mv said serial
  exits 1 cozyc check c*.spec -j 7
  cmp serial said
  said '60 specs, 60 failed'
}

test_svg_without_graphviz_says_so() {
  spec a.spec
  exits 2 env PATH=/nowhere "$COZYC" graph a.spec --format svg
  said 'SVG needs Graphviz'
}

test_an_option_overwrites_no_input_spec_or_lock() {
  spec a.spec 'policy: [rules.lua]'
  spec other.yaml
  echo 'return function() end' >rules.lua
  ln -s a.spec link
  exits 0 cozyc build a.spec
  for file in a.spec ./link rules.lua other.yaml out/demo/cozyc.lock; do
    cp "$file" before
    exits 1 cozyc plan a.spec a.spec --script "$file"
    said 'would be overwritten'
    exits 1 cozyc build a.spec --depfile "$file"
    said 'would be overwritten'
    cmp before "$file"
  done
  for _ in first again; do
    exits 0 cozyc plan a.spec a.spec --script rollout.sh
    exits 0 cozyc build a.spec --depfile a.d
  done
}

test_a_folder_that_held_another_cluster_is_noted() {
  spec a.spec
  spec grown.spec '  w1: {address: 10.0.0.20}'
  sed 's/10.0.0.10/10.9.0.10/' a.spec >other.spec
  exits 0 cozyc build a.spec
  exits 0 cozyc build grown.spec
  [ "$(grep -c duplicate-cluster said)" = 0 ]
  exits 0 cozyc build other.spec
  said 'note[duplicate-cluster]: out/demo held a cluster that has no address in common'
}

test_a_lost_execute_bit_is_seen_and_restored() {
  spec a.spec
  exits 0 cozyc build a.spec
  chmod -x out/demo/scripts/install.sh
  exits 1 cozyc diff a.spec
  said 'new mode 100755'
  exits 0 cozyc build a.spec
  said '1 file changed'
  [ -x out/demo/scripts/install.sh ]
  exits 0 cozyc diff a.spec
}

test_no_command_lets_its_input_drive_a_terminal() {
  esc=$(printf '\033')
  spec a.spec
  spec "b$esc.spec" 'defaults: {all: {config: {kubelet-arg: ["provider-id=\e[2J\x9b\x7f"]}}}'
  sed 's/^cozystack: {/&overrides: {networking: {cilium: {values: {"k\\e[2J\\x9b": "\\e]0;"}}}}, /' "b$esc.spec" >c.spec
  exits 0 cozyc build c.spec -o "o$esc"
  mv said all
  echo "${esc}[2J" >>"o$esc/demo/README.md"
  for command in 'plan a.spec c.spec' 'plan a.spec c.spec --format markdown' 'show c.spec' \
    'plan a.spec c.spec --format json' 'build c.spec --stdout' "diff c.spec -o o$esc" \
    "check b$esc.spec c.spec" "graph c.spec --why $esc" "explain $esc" "show c.spec $esc"; do
    # shellcheck disable=SC2086 # words
    cozyc $command >>all 2>&1 || true
  done
  grep -F 'k?[2J' all
  grep -F 'k\u001b[2J\u009b' all
  exits 1 grep "[$(printf '\033\177\233')]" all
}

test_a_file_that_is_no_yaml_is_a_fault_for_every_command() {
  spec a.spec
  echo 'a: [' | tee bad.yaml >bad.spec
  for file in bad.yaml bad.spec; do
    for command in check build diff graph show 'plan a.spec'; do
      # shellcheck disable=SC2086 # words
      exits 1 cozyc $command $file
      said yaml-syntax
    done
  done
  exits 1 cozyc import bad.yaml
}

test_a_note_on_what_specs_share_prints_once_whatever_the_jobs() {
  spec base.spec 'defaults: {all: {installDisk: /dev/sda}}'
  for number in 1 2 3 4 5; do
    printf '%s\n' 'extends: base.spec' "name: c$number" >"c$number.spec"
  done
  for command in check build; do
    for jobs in 1 3; do
      exits 0 cozyc "$command" c?.spec -j "$jobs"
      [ "$(grep -c 'note.unused-field' said)" = 1 ]
    done
  done
}

# A rollout goes on from the progress that is recorded under its id.
test_rollouts_have_one_id_only_if_they_do_the_same() {
  spec a.spec '  w1..2: {address: 10.0.0.21..22}'
  for node in w1 w2 w1; do
    exits 0 cozyc plan a.spec a.spec --replace "$node" --script rollout.sh
    grep -o '"plan":"[0-9a-f]\{16\}"' rollout.sh >>ids
  done
  [ "$(sed -n 1p ids)" = "$(sed -n 3p ids)" ] && [ "$(sed -n 1p ids)" != "$(sed -n 2p ids)" ]
}
