#!/bin/sh
# Holds the tree in the current folder to the rules of docs/architecture.md, and prints each breach.
set -eu

# A module may require those of its own layer, and of the layers before it.
layers='native core model cozystack distros live desired rules outputs lifecycle drift readers compile import docs editor commands'
distros=$(for traits in lua/distros/*/traits.lua; do basename "${traits%/*}"; done | paste -sd '|' -)

# shellcheck disable=SC2016 # awk programs
breaches=$(
  find lua -name '*.lua' | sort | xargs awk -v layers="$layers" -v distros="$distros" '
    function layer_of(module) { sub(/[.\/].*/, "", module); return module }

    # Without the comment, and without messages, which are the strings that have a space.
    function logic_of(line,    kept, literal) {
      while (match(line, /--|"([^"\\]|\\.)*"|\047([^\047\\]|\\.)*\047/)) {
        literal = substr(line, RSTART, RLENGTH)
        kept = kept substr(line, 1, RSTART - 1)
        if (literal == "--") return kept
        if (literal !~ / / && literal != "\"variant-needs-talos\"") kept = kept literal
        line = substr(line, RSTART + RLENGTH)
      }
      return kept line
    }

    BEGIN { for (count = split(layers, names); count > 0; count--) rank[names[count]] = count }
    FNR == 1 {
      own = layer_of(substr(FILENAME, 5))
      if (!(own in rank)) print FILENAME ": its folder is no layer"
    }
    {
      logic = logic_of($0)
      for (rest = logic; match(rest, /require[ (]*"[^"]*/); rest = substr(rest, RSTART + RLENGTH)) {
        wanted = substr(rest, RSTART, RLENGTH)
        sub(/.*"/, "", wanted)
        if (rank[layer_of(wanted)] > rank[own])
          print FILENAME ":" FNR ": " own " may not require " wanted ", which comes after it"
      }
      # Cozystack has variants and chart values of its own that are named for Talos and for hosting.
      if (FILENAME ~ /^lua\/cozystack\/(variants|child_values)\.lua$/ && logic !~ /distro[^-]/)
        gsub(/talos|hosted|HOSTED/, "", logic)
      if (own != "distros" && match(tolower(logic), "(^|[^a-z])(" distros ")"))
        print FILENAME ":" FNR ": only lua/distros/ may name a distro"
    }'
  grep -rnE "<%[#^]($distros)%>" templates | sed 's/:<%.*//;s/$/: only a distro'\''s own templates may be for one distro/'
)
[ -z "$breaches" ] || { printf '%s\n' "$breaches" && exit 1; }
