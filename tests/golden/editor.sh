# shellcheck shell=sh
# A client for `cozyc lsp`, whose messages are piped into `serve`. In a TEXT, `\n` is JSON's.

frame() { printf 'Content-Length: %s\r\n\r\n%s' "${#1}" "$1"; }

# notify METHOD [PARAMS]; request METHOD [PARAMS]
notify() { frame "{\"jsonrpc\":\"2.0\",\"method\":\"$1\",\"params\":${2:-null}}"; }
request() { frame "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"$1\",\"params\":${2:-null}}"; }

# about FILE [MEMBERS]
about() { printf '"textDocument":{"uri":"file://%s/%s"%s}' "$PWD" "$1" "${2:+,$2}"; }
place() { printf '{"line":%s,"character":%s}' "$1" "$2"; }

# opens FILE TEXT; changes FILE VERSION TEXT; closes FILE
opens() { notify textDocument/didOpen "{$(about "$1" "\"version\":1,\"text\":\"$2\"")}"; }
changes() {
  notify textDocument/didChange "{$(about "$1" "\"version\":$2"),\"contentChanges\":[{\"text\":\"$3\"}]}"
}
closes() { notify textDocument/didClose "{$(about "$1")}"; }

# asks METHOD FILE LINE CHARACTER
asks() { request "textDocument/$1" "{$(about "$2"),\"position\":$(place "$3" "$4")}"; }

# Puts each message on a line, with ranges as `LINE:CHARACTER-LINE:CHARACTER`, and without quotes.
shorten() {
  position='{"line":\([0-9]*\),"character":\([0-9]*\)}'
  tr -d '\r' | sed -e 's/Content-Length: [0-9]*$//' -e 's/,"jsonrpc":"2.0"}$/}/' -e '/^$/d' \
    -e "s|{\"start\":$position,\"end\":$position}|\1:\2-\3:\4|g" \
    -e "s|file://$PWD/||g" -e "s|file://$(pwd -P)/||g" -e 's/"source":"cozyc",//g' \
    -e 's/^{"method":"textDocument.publishDiagnostics","params":\(.*\)}$/\1/' | tr -d '"' | awk 1
}

# Sends its input and no more, and prints the answers and the exit status.
serve_raw() {
  cozyc lsp --stdio >answers
  status=$?
  shorten <answers
  return "$status"
}

# life CAPABILITIES puts a whole life cycle around its input.
life() {
  request initialize "{\"capabilities\":{$1}}" && notify initialized
  cat
  request shutdown && notify exit
}

# Sends such a life all at once, and prints the answers to its input.
serve() {
  life '' >messages
  serve_raw <messages >served || echo "the server ended with $?"
  sed '1d;$d' served
}

# at_cursor METHOD LINE... prints the answer for the place of the `|` in a.spec, which has those lines.
at_cursor() {
  method=$1
  shift
  cursor=$(printf '%s\n' "$@" | awk 'index($0, "|") { print NR - 1, index($0, "|") - 1 }')
  text=$(printf '%s\\n' "$@" | sed 's/|//;s/"/\\"/g')
  { opens a.spec "$text" && asks "$method" a.spec "${cursor% *}" "${cursor#* }"; } | serve |
    sed -n 's/^{id:1,result:\(.*\)}$/\1/p;/^{id:1,error/p;/^the server/p'
}

# offers LINE... prints what each completion would insert, one a line.
offers() { at_cursor completion "$@" | tr '{' '\n' | sed -n 's/^range:.*,newText:\([^}]*\)}.*/\1/p;/code:/p'; }

# offered 'WORD...' LINE...: each word must be among the offers, or with a `!` before it, must not.
offered() {
  wanted=$1
  shift
  offers "$@" | sed 's/: $//' >offered
  for word in $wanted; do
    if grep -qxF -- "${word#!}" offered; then found=${word#!}; else found=!${word#!}; fi
    [ "$found" = "$word" ] || expected "$*: $word"
  done
}
