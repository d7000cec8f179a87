#!/bin/sh
# Prints schemas/examples.yaml: for each finding, the best of what its `finds` lines in the golden
# sessions print. That is the shortest, of those that show their input whole and fit a terminal.
set -eu
export LC_ALL=C
cd "$(dirname -- "$0")/.."
echo "# Made by \`make docs\` from the sessions in golden/."
# An example is one line until it is sorted.
awk -v width=98 -v joint='\001' '
  function add(line) {
    text = text joint "  " line
    if (length(line) > width) flaws += 20 * (length(line) - width)
    if (line ~ /^\| \.\.\.|\.\.\.$/) flaws += 500
  }
  function finish(cost) {
    cost = (shows_input ? 0 : 100000) + flaws + length(text)
    if (code != "" && (!(code in least) || cost < least[code])) {
      least[code] = cost
      best[code] = text
    }
    code = text = ""
    flaws = shows_input = 0
  }
  FILENAME ~ /yaml$/ { explained[$0]; next }
  /^[$#]/ { finish(); command = "" }
  /^[$>] / { command = command $0 " "; next }
  /^  (error|warning|note)\[/ {
    finish()
    split($0, parts, /[][]/)
    if ((parts[2] ":") in explained && index(command, "finds " parts[2] " ")) {
      code = parts[2]
      add(substr($0, 3))
    }
    next
  }
  code != "" && /^ +[0-9]* \| / {
    shows_input = 1
    add(substr($0, index($0, "|")))
    next
  }
  !/^ +(-->|:::|\|)/ { finish() }
  END {
    finish()
    for (code in best) print code ": |-" best[code]
  }
' schemas/findings/*.yaml golden/*/*/session | sort | tr '\001' '\n'
