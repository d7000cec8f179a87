# shellcheck shell=sh
# What cozyc builds, it can import.

# The lock holds the spec itself, so it is taken away first.
test_each_golden_cluster_imports_to_a_spec_that_builds_the_same_files() {
  for spec in "$ROOT"/golden/clusters/*/cluster.spec "$ROOT"/golden/files/hosts/cluster.spec; do
    rm -rf first second
    exits 0 cozyc build "$spec" -o first
    rm first/*/cozyc.lock
    cozyc import first/* >imported.spec 2>warnings
    diff /dev/null warnings
    exits 0 cozyc build imported.spec -o second
    diff -r -x cozyc.lock first second
  done
}
