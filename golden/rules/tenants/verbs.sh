# shellcheck shell=sh

# app APPS prints the line of a spec that gives them to the tenant acme.
app() { echo "tenants: {acme: {apps: {$1}}}"; }

# object KIND NAME NAMESPACE [FIELDS]
object() {
  printf '%s\n' '---' 'apiVersion: apps.cozystack.io/v1alpha1' "kind: $1" \
    "metadata: {name: $2, namespace: $3}" "spec: {$4}"
}

# x LENGTH prints a name.
x() { printf "%$1s" '' | tr ' ' x; }

# Leaves out the excerpts, and the notes about the release.
brief() { grep '^error\|^warning\|^note\[app\|^ *= \|^ *--> .*`' | grep -v 'help: move to 1'; }
