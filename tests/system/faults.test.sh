# shellcheck shell=sh
# Whatever fails while a folder goes from one spec to another, no file is torn or lost, success
# means success, and the next build heals the folder. inject.c makes the faults.

prepare() {
  spec old.spec '  gone: {address: 10.0.0.20}'
  spec new.spec '  added: {address: 10.0.0.21}'
  spec third.spec '  third: {address: 10.0.0.22}'
  for name in old new third; do
    cozyc build "$name.spec" -o "$name" >/dev/null 2>&1
    echo mine >"$name/demo/k3s/notes"
  done
  set +x
}

# Each file is whole: it is as one of the two specs gives it.
nothing_is_torn() {
  [ "$(cat out/demo/k3s/notes)" = mine ]
  (cd out && find . -type f ! -path '*/.cozyc-staging/*') | while read -r file; do
    cmp -s "out/$file" "old/$file" || cmp "out/$file" "new/$file"
  done
}

# strike FAULT NUMBER fails if there are fewer calls than that.
strike() {
  status=0
  { FAULT=$1 FAULT_AT=$2 "$COZYC-faulty" build new.spec -o out || status=$?; } >said 2>&1
  grep -q injected said
}

# The build that heals may be of any spec.
survives() {
  prepare
  number=1
  while rm -rf out && cp -R old out && strike "$1" "$number"; do
    echo "fault $number: status $status"
    nothing_is_torn
    [ "$status" != 0 ] || diff -r -x .cozyc-staging -x gone new out
    case $status in 0 | "$2") ;; *) return 1 ;; esac
    for healer in $3; do
      exits 0 cozyc build "$healer.spec" -o out
      diff -r "$healer" out
    done
    number=$((number + 1))
  done
  [ "$number" -gt 10 ]
}

test_a_kill_at_each_change() {
  survives kill 137 new
  rm -r ./*
  survives kill 137 'third old'
}

test_a_disk_that_fills_at_each_change() {
  survives full 2 new
}

test_a_disk_that_turns_read_only_at_each_change() {
  survives read-only 2 old
}

test_a_kill_at_each_change_of_a_first_build() {
  prepare
  number=1
  while rm -rf out && strike kill "$number"; do
    exits 0 cozyc build third.spec -o out
    diff -r -x notes third out
    number=$((number + 1))
  done
  [ "$number" -gt 10 ]
}

# Most allocations come before anything is written, and then the folder needs no healing.
test_each_allocation_fails_in_turn() {
  prepare
  cp -R old out
  number=1
  while strike alloc "$number"; do
    case $status in
    0) diff -r new out ;;
    2) said 'memory' ;;
    *) cat said && return 1 ;;
    esac
    if ! diff -r old out >/dev/null; then
      nothing_is_torn
      exits 0 cozyc build old.spec -o out
      diff -r old out
    fi
    number=$((number + 1))
  done
  [ "$number" -gt 100 ]
}

# Each request gets an answer of some kind, and the server ends only when it is told to. Its own
# allocations are few, and each fails in turn. The count goes on in its worker, of whose many a sample does.
test_allocations_of_the_language_server_fail() {
  # shellcheck source=tests/golden/editor.sh
  . "$ROOT/tests/golden/editor.sh"
  # The first request of each pair may be the one that is lost.
  {
    request initialize && request initialize
    opens a.spec 'abstract: true\nnetwrok: {}' && changes a.spec 2 'abstract: true\nna'
    asks completion a.spec 1 2 && closes a.spec
    request shutdown && request shutdown && notify exit
  } >messages
  set +x
  number=0 survived=0
  while number=$((number < 24 ? number + 1 : number * 5 / 4)) status=0; do
    FAULT=alloc FAULT_AT=$number "$COZYC-faulty" lsp <messages >answers 2>said || status=$?
    grep -q injected said || break
    echo "fault $number: status $status"
    # Until it has read its command line, it is no server yet.
    if [ "$survived" = 0 ] && [ "$status" = 2 ] && [ ! -s answers ]; then continue; fi
    [ "$status" = 0 ]
    [ "$(grep -c '^{"id"' answers)" -ge 5 ]
    survived=$((survived + 1))
    cat answers >>all
  done
  grep -qF '"id":null,"error":{"code":-32603,"message":"out of memory"' all
  grep -qF '"id":1,"error":{"code":-32603,"message":"out of memory"' all
  grep -qF 'the check did not finish: out of memory' all
}

# starves COMMAND... fails a few of its allocations. It must print all that it should, or nothing.
starves() {
  cozyc "$@" >whole 2>said
  number=1
  while :; do
    status=0
    FAULT=alloc FAULT_AT=$number "$COZYC-faulty" "$@" >printed 2>said || status=$?
    grep -q injected said || break
    case $status in
    0) cmp whole printed ;;
    2) said memory && diff /dev/null printed || return ;;
    *) cat said && return 1 ;;
    esac
    number=$((number * 2 + 1))
  done
  [ "$number" -gt 20 ]
}

test_readers_without_memory() {
  for sample in hosts/edge cloud-config/server.yaml kubeadm/init.yaml playbooks/spray talos/talm; do
    starves import "$ROOT/golden/files/$sample"
  done
  cp "$ROOT"/golden/commands/drift/* .
  starves drift base.spec live.yaml
  head -c 4200000 /dev/zero | tr '\0' '\n' >>live.yaml
  starves drift base.spec live.yaml
}
