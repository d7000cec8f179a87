# shellcheck shell=sh
# shellcheck source=tests/golden/editor.sh
. "${here:?}/editor.sh"

# actions LINE [CONTEXT] asks for the code actions on a line of a.spec.
actions() {
  range="{\"start\":$(place "$1" 0),\"end\":$(place "$1" 0)}"
  request textDocument/codeAction "{$(about a.spec),\"range\":$range,\"context\":{${2-}}}"
}
