# shellcheck shell=sh

# imports FILE... writes a.spec with its questions answered, and builds it. `said` has the findings.
imports() {
  cozyc import "$@" --cozystack 1.7.3 >asked.spec 2>said || expected "$*: an import, not: $(cat said)"
  sed 's/host: "<fill in>"/host: example.com/; s|installDisk: "<fill in>"|installDisk: /dev/sda|' asked.spec >a.spec
  rm -rf made
  cozyc build a.spec -o made >made.log 2>&1 || expected "$*: a build, not: $(cat made.log)"
  for output in a.spec said; do lacks "$output" hush aHVza; done
}

# warned prints the warnings of the last import, without their excerpts.
warned() { sed -n 's/^warning\[not-imported\]: //p' said; }

# edited FOLDER FILE SCRIPT copies a folder to v/, and runs sed on one of its files.
edited() {
  rm -rf v
  cp -R "$1" v
  sed "$3" "$1/$2" >"v/$2"
}
