# shellcheck shell=sh
# shellcheck source=tests/golden/editor.sh
. "${here:?}/editor.sh"
