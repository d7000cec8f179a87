# The findings about reading files and writing the folder. lua/core/codes.lua has the form.
bad-address:
  is: An address, range, endpoint or URL is malformed.
  breaks: The platform chart checks none of these, so the CNI or the kubelet fails later. Cozystack's networking is IPv4 only.
  mend: Write `10.0.0.10`, `10.42.0.0/16`, `10.0.0.200-10.0.0.220` or `https://host:6443`, as the field asks.
  fixed: true
bad-encoding:
  is: A file is not text that cozyc can read.
  breaks: Other tools would refuse it, or read other characters.
  mend: Save it as UTF-8 or UTF-16, with no control characters.
  fixed: true
bad-label:
  is: A label's key or value is malformed.
  breaks: The kubelet refuses to start with it.
  mend: Use at most 63 letters, digits and `._-`, with a letter or digit at each end. A key may have a `dns.prefix/`.
  fixed: true
bad-lock:
  is: "`cozyc.lock` is damaged."
  breaks: cozyc cannot tell its own files from yours, or what the cluster was built from.
  mend: Restore it from version control, or move the folder aside and build again.
  fixed: true
bad-name:
  is: A name has characters or a length that its consumer refuses.
  breaks: The object or Node is refused, or registered under another name than other files use.
  mend: Use lower-case letters, digits and inner hyphens.
  fixed: true
bad-range:
  is: A range of names or addresses cannot be counted out.
  breaks: Nodes would be missing, or have addresses that do not exist.
  mend: Count upwards, as in `w01..20`, `10.0.0.20..39` or `10.0.0.250..10.0.1.13`.
  fixed: true
bad-rule:
  is: An entry of `rules` has no effect.
  breaks: A finding that you meant to raise or lower keeps its severity.
  mend: Use a code from `cozyc explain` that is not fixed.
bad-setting:
  is: Passthrough has a value, or a combination of values, that the program which reads it refuses.
  breaks: That program does not start, or refuses the whole file.
  mend: Follow the finding's help. If your version does take it, lower the finding in `rules`.
bad-taint:
  is: A taint is malformed.
  breaks: The kubelet refuses to start with it.
  mend: Write `key[=value]:Effect`, with NoSchedule, PreferNoSchedule or NoExecute.
  fixed: true
bad-text:
  is: A path or other text has a form that is not safe to pass on.
  breaks: A command could take it for an option, or for several lines.
  mend: Use one line that does not start with a dash. A disk is a path under `/dev`.
  fixed: true
bad-version:
  is: A version lacks some of its three numbers.
  breaks: Installers look up a partial version online, so two nodes can get different ones.
  mend: Write it in full, as in `1.34.3`.
  fixed: true
duplicate-cluster:
  is: Two inputs describe a cluster of one name.
  breaks: Both would write one folder, and the last would win.
  mend: "Give each its own `name`, and mark a base with `abstract: true`."
  fixed: true
duplicate-key:
  is: A map has a key twice.
  breaks: Most YAML readers keep the last and drop the first in silence.
  mend: Merge the two.
  fixed: true
extends-cycle:
  is: Specs extend each other in a circle.
  breaks: There is no order in which to apply them.
  mend: Remove one `extends`.
  fixed: true
hand-edited:
  is: A file that cozyc wrote has been edited since.
  breaks: The edit is in no spec, so no rule has seen it and no build repeats it.
  mend: Make the change in the spec, as passthrough if it has no field.
internal-error:
  is: cozyc itself has failed.
  breaks: Nothing was written.
  mend: Report it, with the input.
  fixed: true
io-error:
  is: A file cannot be read or written.
  breaks: The command stops. No file is left half written, and the next build completes the folder.
  mend: Check the path, its permissions and the free space.
  fixed: true
limit-exceeded:
  is: An input is larger than cozyc accepts.
  breaks: The limits lie well above real use, so this is usually a slip in a range or an alias.
  mend: Check the place that the finding names. docs/limits.md lists the limits.
  fixed: true
missing-field:
  is: A required field is absent.
  breaks: There is no default that is right for every cluster.
  mend: Add it. `cozyc explain FIELD` describes it.
  fixed: true
missing-file:
  is: A spec names a file that does not exist.
  breaks: The cluster would be built without a base, a policy or manifests.
  mend: Restore the file, or mend the path, which is relative to the spec that holds it.
  fixed: true
newer-format:
  is: A lock or catalog was written by a newer cozyc.
  breaks: This one might misread it.
  mend: Upgrade cozyc.
  fixed: true
not-compared:
  is: A run has specs and other tools' files, and checks each side alone.
  breaks: They may describe different clusters, and still pass.
  mend: Compare a spec with a cluster's objects by `cozyc drift`, and with other files by building it.
not-imported:
  is: "`import` could not carry something over."
  breaks: The spec's output differs from your files there.
  mend: Follow the finding's help, then compare the built files with yours.
not-knowable:
  is: A value comes from Jinja, the vault or the environment.
  breaks: Rules that need it stay silent, so a fault in it goes unseen.
  mend: Nothing, or write the value out.
nothing-checked:
  is: cozyc passed over every file of a run.
  breaks: A CI job passes without having checked anything.
  mend: Check the paths. docs/existing-files.md lists what cozyc reads.
out-of-range:
  is: A number is outside what its field takes.
  breaks: Its consumer refuses it.
  mend: Use a number within the bounds that the finding gives.
  fixed: true
output-conflict:
  is: Something that cozyc did not write is in the way.
  breaks: Writing would destroy your file, or follow a link out of the folder.
  mend: Move it away, or choose another folder.
  fixed: true
policy-failed:
  is: A policy file failed, or used too much.
  breaks: Its rules did not run, so the cluster is not known to meet them.
  mend: Mend the line that the finding shows. A policy returns `function(cluster, report, facts)`, or a table of such functions. It has Lua's string, table, math and utf8, and no files, clock or `require`.
range-mismatch:
  is: A range of nodes has more or fewer addresses than names.
  breaks: Editing one side alone would renumber live nodes.
  mend: Make the two the same length.
  fixed: true
retyped-scalar:
  is: A bare scalar changes as YAML reads it.
  breaks: k3s reads `0644` as 420, and sets the wrong mode.
  mend: Put it in quotes.
secret-in-spec:
  is: Passthrough holds a secret.
  breaks: It would be copied into files that are meant for Git.
  mend: Remove it, change it if it was committed, and deliver it as a file or a Secret.
unanswered:
  is: A field still holds the `<fill in>` that `import` wrote.
  breaks: The imported files do not give the value, and a guess could change a live cluster.
  mend: Answer the question at the top of the spec.
  fixed: true
unchecked:
  is: cozyc passed something over, because it has no table for it or cannot know its value.
  breaks: A fault in it goes unseen.
  mend: "Check it by other means. `cozyc check --format json` lists each. With `rules: {unchecked: error}` each is an error."
unknown-field:
  is: There is no such field.
  breaks: What you meant to set would keep its default.
  mend: Use the suggested spelling. `cozyc explain FIELD` lists a section's fields.
  fixed: true
unknown-file:
  is: cozyc has no rules for this file.
  breaks: Nothing in it is checked.
  mend: Give a spec, or a file of a kind that docs/existing-files.md lists.
  fixed: true
unknown-value:
  is: A field does not take this value.
  breaks: Its consumer would refuse it.
  mend: Use one of those that the finding lists.
  fixed: true
unused-field:
  is: A field has no effect with this distro or variant.
  breaks: Nothing. It is allowed so that one base can serve several distros.
  mend: Remove it, if no other cluster needs it.
wrong-type:
  is: A value is of the wrong type.
  breaks: Charts take the text "false" for true, and fail on a list in place of text.
  mend: Write the type that the finding names.
  fixed: true
yaml-syntax:
  is: A file is not valid YAML.
  breaks: No tool can read it.
  mend: Check the indentation, quotes and brackets at that place.
  fixed: true
yaml-unsupported:
  is: A file uses YAML that has no clear meaning here.
  breaks: Readers differ on tags, several documents and keys that are not text.
  mend: Write plain maps, lists and scalars.
  fixed: true
stale-output:
  is: A built folder belongs to none of the specs.
  breaks: GitOps goes on applying a cluster that nothing checks or rebuilds.
  mend: Restore its spec, or remove the folder once nothing applies it. cozyc never removes it.
