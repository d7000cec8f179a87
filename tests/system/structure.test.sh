# shellcheck shell=sh
# The layers of lua/, the distros' names, and the generated types.

check_with() {
  rm -rf lua templates
  cp -R "$ROOT/lua" "$ROOT/templates" .
  printf '%s\n' "$3" >>"$2"
  exits "$1" sh "$ROOT/tools/check-structure.sh"
}

test_the_tree_keeps_to_its_structure() {
  cd "$ROOT" || return
  sh tools/check-structure.sh
}

test_a_require_that_goes_up_is_caught() {
  check_with 1 lua/model/nodes.lua 'local a, b = require("core.net"), require("distros.registry")'
  said 'model may not require distros.registry'
  check_with 1 lua/desired.lua 'require("outputs." .. name)'
  check_with 0 lua/desired.lua 'require("distros.registry") -- not require("compile")'
  check_with 1 lua/stray.lua 'return {}'
}

test_a_distros_name_in_logic_is_caught() {
  for line in 'if facts.distro.name == "k0s" then end' "local t = { k3s = true }" \
    "x = y ~= 'hosted'" 'x = cluster.kubernetes.talosVersion' 'x = "a b" .. KUBEADM_FILE .. "c d"'; do
    check_with 1 lua/rules/ranges.lua "$line"
    said 'only lua/distros/ may name a distro'
  done
  check_with 1 lua/cozystack/variants.lua 'x = facts.distro.name == "talos"'
  check_with 1 templates/scripts/install.sh '<%#kubeadm%>'
  check_with 0 lua/rules/ranges.lua 'x = "this works on Talos" -- and k3s'
}

test_the_types_are_those_of_the_schema() {
  "${COZYC%/*}/run-lua" "$ROOT/tools/make-types.lua" | diff "$ROOT/tools/cluster.d.lua" -
}
