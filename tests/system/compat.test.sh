# shellcheck shell=sh
# What the first release wrote, and what was written for it, still works.

start() { cp -R "$ROOT/tests/compat/." .; }

# plan_json OLD NEW leaves the plan in `said`, without blanks.
plan_json() {
  cozyc plan "$1" "$2" --format json >plan.json
  tr -d ' \n' <plan.json >said
}

# The other changes are files that this release writes differently.
changed_fields() { grep '"path":' plan.json | grep -vc / || true; }

test_what_this_release_mends_is_planned() {
  start
  plan_json released/kubeadm kubeadm.spec
  said '"path":"platform/package.yaml"'
  said '"description":"Applyplatform/"'
  said '"description":"Bringlabelsandtaintstothespec"'
}

test_a_new_remark_in_a_file_restarts_no_node() {
  start
  plan_json released/talos talos.spec
  [ "$(grep -c '"action":"restart"' said)" = 0 ]
}

test_each_lock_is_read_as_the_spec_that_it_came_from() {
  start
  for name in k3s k0s kubeadm talos hosted fork; do
    exits 0 cozyc check "released/$name/cozyc.lock"
    exits 0 cozyc show "released/$name" publishing.host
    said cozy.example.com
    plan_json "released/$name" "$name.spec"
    [ "$(changed_fields)" = 0 ]
  done
}

test_a_plan_starts_from_each_lock() {
  start
  for name in k3s k0s kubeadm talos; do
    printf '%s\n' "extends: $name.spec" 'nodes: {w1: {labels: {zone: b}}}' >new.spec
    plan_json "released/$name/cozyc.lock" new.spec
    said '"path":"nodes.w1.labels.zone","old":"a","new":"b"'
    [ "$(changed_fields)" = 1 ]
  done
}

test_a_lock_is_held_to_its_shape_and_not_to_todays_bounds() {
  start
  sed 's/maxPods: 220/maxPods: 5/' released/k3s/cozyc.lock >old.lock
  plan_json old.lock k3s.spec
  said '"path":"kubernetes.maxPods","old":5,"new":220'
  sed 's/maxPods: 220/maxPods: many/' released/k3s/cozyc.lock >old.lock
  exits 1 cozyc plan old.lock k3s.spec
  said 'error[wrong-type]'
}

test_a_build_takes_over_each_folder() {
  start
  for name in k3s k0s kubeadm talos hosted; do
    printf '%s\n' "extends: $name.spec" 'publishing: {host: new.example.com}' >new.spec
    exits 0 cozyc build new.spec -o released
    [ "$(grep -c 'hand-edited\|duplicate-cluster' said)" = 0 ]
    grep -F new.example.com "released/$name/platform/package.yaml"
    exits 0 cozyc diff new.spec -o released
  done
}

test_each_lock_builds_the_paths_that_it_lists() {
  start
  for name in k3s k0s kubeadm talos hosted fork; do
    exits 0 cozyc build "released/$name/cozyc.lock"
    sed -n '/^files:/,$s/^  \(.*\): .*/\1/p' "released/$name/cozyc.lock" | tr -d '"' >paths
    grep -x platform/package.yaml paths
    (cd "out/$name" && xargs ls) <paths
  done
  grep -rF 'mode: "0644"' out/k3s/post-install
}

test_a_catalog_gives_its_packages_and_values() {
  start
  exits 0 cozyc build fork.spec
  grep -x "  name: cozystack.mesh" out/fork/platform/cozystack.mesh.yaml
  exits 0 cozyc graph fork.spec --why mesh
  said networking
  printf '%s\n' 'extends: fork.spec' 'cozystack: {values: {mesh: {enabled: [a]}}}' >wrong.spec
  exits 1 cozyc check wrong.spec
  said 'error[wrong-type]'
}

test_a_policy_gets_the_same_values_and_gives_the_same_findings() {
  start
  exits 1 cozyc check policy.spec
  awk -v RS= -v ORS='\n\n' '/^[a-z]+\[(compat|policy)/' said | diff released/policy.txt -
}
