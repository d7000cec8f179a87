# shellcheck shell=sh
# shellcheck source=tests/system/oversized.sh
. "$ROOT/tests/system/oversized.sh"

# Half a gibibyte of address space, where the shell and the sanitizers allow that limit.
confined() (
  # shellcheck disable=SC3045 # dash, bash and ash all have it
  [ -n "${COZYC_SANITIZED-}" ] || ulimit -v 524288 2>/dev/null || true
  cozyc "$@"
)

refuses() {
  "make_$1" 1
  exits 1 confined check in.spec
  said "$2"
}

bounds() {
  "make_$1" 0
  exits 0 confined check in.spec
  refuses "$1" "$2"
}

test_file_size() {
  bounds bytes 'past the limit of 16777216 bytes'
}

test_values_in_a_file() {
  bounds values 'past the limit of 1000000 values'
}

test_alias_expansion() {
  bounds aliases 'with its aliases expanded'
  refuses alias_bomb 'with its aliases expanded'
}

test_depth() {
  bounds depth 'past the limit of 128 levels'
  refuses open_brackets 'past the limit of 128 levels'
}

test_nodes() {
  bounds nodes 'past the limit of 10000 nodes'
  refuses endless_range 'past the limit of 10000 nodes'
  refuses heavy_defaults 'with its ranges and defaults expanded'
}

test_extends() {
  bounds chain 'past the limit of 32 files'
  bounds layers 'past the limit of 256 files'
}

test_packages() {
  bounds packages 'more than 2000 packages'
}

test_policy() {
  bounds instructions 'did not finish within'
  bounds memory 'more than 64 MiB'
  refuses endless_loop 'did not finish within'
}

# Short specs whose locks are past a spec's limits: in bytes and values, and in depth.
test_a_lock_that_was_written_can_be_read() {
  spec large.spec '  w1..999: {address: 10.1.0.1..10.1.3.231}' 'network: {pods: 10.128.0.0/10}' \
    "defaults: {all: {ssh: {keyPath: $(repeated k 17000)}}}"
  spec deep.spec 'postInstall: [m.yaml]'
  echo "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: $(repeated '[' 127)$(repeated ']' 127)}" >m.yaml
  for name in deep large; do
    exits 0 cozyc build $name.spec
    exits 0 cozyc build $name.spec
    said 'up to date'
    exits 0 sh -c 'cat out/demo/cozyc.lock | cozyc check -'
  done
  [ "$(wc -c <out/demo/cozyc.lock)" -gt 16777216 ]
}

test_a_file_without_end() {
  refuses endless_file 'past the limit of 16777216 bytes'
}

# Past the limits of a file, in a part that cozyc does not read.
test_a_large_dump() {
  spec in.spec
  {
    printf '%s\n' 'apiVersion: v1' 'kind: List' 'items:' '- apiVersion: v1' '  kind: Node' '  status:' '    images:'
    yes "    - names: [$(repeated a 4000), $(repeated b, 130)]" | head -n 4000
    echo '  metadata: {name: stranger}'
  } >dump.yaml
  exits 1 confined drift in.spec dump.yaml
  said 'Node stranger'
  exits 0 sh -c 'cat dump.yaml | cozyc import -'
  said 'stranger'
  dd if=/dev/null of=dump.yaml bs=1 seek=536870913 2>/dev/null
  exits 1 confined drift in.spec dump.yaml
  said 'past the limit of 536870912 bytes'
  said 'scripts/dump.sh'
}

test_values_in_an_ini_file() {
  { echo '[server]' && repeated 'a ' 1000001; } >hosts.ini
  exits 1 confined check hosts.ini
  said 'past the limit of 1000000 values'
}

test_lines_of_a_file_that_is_read_as_text() {
  { echo 'vrrp_instance a {' && head -c 1000000 /dev/zero | tr '\0' '\n'; } >keepalived.conf
  exits 1 confined check keepalived.conf
  said 'past the limit of 1000000 lines'
}

# written_file NAME TEXT is an item of a cloud-config's write_files.
written_file() { printf '%s\n' "- path: /etc/rancher/k3s/config.yaml.d/$1" '  content: |' "    $2"; }

test_yaml_within_strings() {
  printf '%s\n' '#cloud-config' 'write_files:' | tee deep.yaml >heavy.yaml
  written_file a.yaml "node-label: $(repeated '[' 129)" >>deep.yaml
  exits 1 confined import deep.yaml
  said 'past the limit of 128 levels'
  # Each is far within the limit, and is passed over for its open bracket.
  aliases="a: [&a [$(repeated 0, 999)], $(repeated '*a,' 400)"
  for name in a b c; do written_file $name.yaml "$aliases"; done >>heavy.yaml
  exits 1 confined check heavy.yaml
  [ "$(grep -c 'past the limit of 1000000 values' said)" = 1 ]
}

test_a_patch_that_names_a_folder_reads_nothing_in_it() {
  mkdir more && echo '[' >more/broken.yaml
  printf '%s\n' 'clusterName: a' 'endpoint: https://10.0.0.5:6443' 'patches: ["@more", "@more/"]' \
    'nodes: [{hostname: a, ipAddress: 10.0.0.10, controlPlane: true, installDisk: /dev/sda}]' >talconfig.yaml
  exits 0 confined check talconfig.yaml
  [ "$(grep -c 'its file is not there' said)" = 2 ]
}

test_findings_stop_at_the_limit_and_still_fail() {
  spec in.spec
  seq -f 'key%g: 1' 20100 >>in.spec
  exits 1 confined check in.spec
  [ "$(grep -c '^error' said)" = 20000 ]
}
