# shellcheck shell=sh
# The repository that `cozyc init --fleet` writes.

unset COZYC # which the fleet's Makefile reads too

start() {
  exits 0 cozyc init --fleet fleet
  cd fleet || return
  builds 3
}

# Inputs are dated before the stamps, so that a later touch is newer without a wait.
builds() {
  exits 0 make
  [ "$(grep -c '^cozyc build' said)" = "$1" ]
  touch -t 202001010000 base.spec policy.lua clusters/*
  touch -t 202101010000 .deps/*
}

test_make_builds_only_what_changed() {
  start
  builds 0
  touch clusters/edge.spec
  builds 1
  said clusters/edge.spec
  touch base.spec
  builds 3
  touch policy.lua
  builds 3
  builds 0
}

test_a_deleted_input_is_named() {
  start
  rm policy.lua
  exits 2 make
  said 'error[missing-file]: cannot read clusters/../policy.lua'
}

test_two_specs_of_one_name_stop_make_before_it_builds() {
  start
  cp -R out before
  echo 'extends: prod.spec' >clusters/copy.spec
  echo 'publishing: {host: copy.example.com}' >>clusters/copy.spec
  exits 2 make
  said 'clusters/copy.spec is also named'
  diff -r before out
}

test_make_check_fails_on_findings_and_on_old_output() {
  start
  exits 0 make check
  echo '# by hand' >>out/prod/platform/package.yaml
  exits 2 make check
  said '-# by hand'
  touch clusters/prod.spec
  builds 1
  exits 0 make check
  echo 'cozystack: {version: 1.6.5}' >>clusters/edge.spec
  exits 2 make check
  said release-not-allowed
}

test_the_output_of_a_deleted_spec_is_named_and_kept() {
  start
  cp -R out before
  mv clusters/edge.spec .
  builds 0
  said 'out/edge/ has no spec'
  exits 2 make check
  said 'warning[stale-output]: out/edge '
  diff -r before out
  rm -r out/edge
  builds 0
  [ "$(grep -c 'has no spec' said)" = 0 ]
  exits 0 make -q
  exits 0 make check
}

test_make_shows_what_two_clusters_share() {
  start
  sed 's/name: edge/name: copy/' clusters/edge.spec >clusters/copy.spec
  builds 1
  said 'warning[shared-domain]'
}

test_each_distro_has_a_fleet_that_builds() {
  for distro in k0s kubeadm talos hosted; do
    exits 0 cozyc init --fleet --distro "$distro" "$distro"
    exits 0 make -C "$distro" all check
  done
}
